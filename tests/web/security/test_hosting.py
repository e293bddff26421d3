import io
from ipaddress import ip_network

import pytest
from sqlalchemy import text

from scorekeeper import create_app
from scorekeeper.db.session import begin_writing, db
from tests.support.damage import empty
from tests.support.device import Device

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "uno.example"}


def start(app, address="127.0.0.1", headers=None, **fields):
    form = {"players": "Ann, Ben", **fields}
    return app.test_client().post(
        "/tables", data=form, headers=headers, environ_base={"REMOTE_ADDR": address}
    )


def test_forwarded_headers_count_only_from_a_named_proxy(make_app):
    app = make_app(trusted_proxies=(ip_network("127.0.0.2"),))
    assert "Secure" in start(app, "127.0.0.2", FORWARDED).headers["Set-Cookie"]
    assert "Secure" not in start(app, "127.0.0.3", FORWARDED).headers["Set-Cookie"]
    assert "Secure" not in start(make_app(), "127.0.0.2", FORWARDED).headers["Set-Cookie"]


def test_making_tables_is_limited_for_each_address_and_play_is_not(make_app, clock):
    app = make_app(tables_per_hour=2)
    host = Device(app).start("Ann, Ben")
    assert [start(app).status_code for _ in range(2)] == [303, 429]
    assert (
        "limit of 2 new tables an hour" in start(app, headers={"X-Forwarded-For": "127.9.9.9"}).text
    )
    assert start(app, "127.0.0.2").status_code == 303
    host.enter(Ann="out", Ben=1)
    host.end()
    host.start_next("Ann Ben")
    clock.advance(minutes=61)
    assert start(app).status_code == 303


def test_behind_a_named_proxy_the_limit_is_each_visitors(make_app):
    app = make_app(tables_per_hour=1, trusted_proxies=(ip_network("127.0.0.1"),))
    visitors = ["127.0.0.7", "127.0.0.8", "made-up, 127.0.0.7"]
    statuses = [start(app, headers={"X-Forwarded-For": each}).status_code for each in visitors]
    assert statuses == [303, 303, 429]


def test_a_password_closes_new_tables_to_strangers_but_not_joining(make_app):
    app = make_app(new_table_password="sésame")
    for refused in (start(app), start(app, password="guess")):
        assert (refused.status_code, "need the host&#39;s password" in refused.text) == (422, True)
    host = Device(app).start("Ann, Ben", password="sésame")
    host.invite("Ben").enter(Ben="out")
    upload = {"file": (io.BytesIO(host.get("export.json").data), "table.json")}
    assert "need the host&#39;s password" in host.client.post("/import", data=upload).text


def test_healthz_checks_the_database(app):
    assert app.test_client().get("/healthz").text == "ok\n"
    with app.app_context():
        begin_writing()
        db.session.execute(text("ALTER TABLE tables RENAME TO gone"))
        db.session.commit()
    assert app.test_client().get("/healthz").status_code == 503


SHARED = {"public_url": "https://uno.example", "tunnel_port": 4242}
TUNNEL = {"base_url": "http://uno.example", "environ_overrides": {"SERVER_PORT": "4242"}}
AS_IF_LOCAL = {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Host": "localhost:8000"}


@pytest.mark.parametrize("headers", [{}, AS_IF_LOCAL, {"X-Forwarded-Port": "8000"}])
def test_through_the_tunnel_a_stranger_can_join_but_neither_make_nor_import(make_app, headers):
    app = make_app(**SHARED)
    owner, stranger = Device(app).start("Ann, Ben"), app.test_client()
    file = (io.BytesIO(owner.get("export.json").data), "table.json")
    for path, form in {"/tables": {"players": "Yan, Zed"}, "/import": {"file": file}}.items():
        refused = stranger.post(path, data=form, headers=headers, **TUNNEL)
        assert (refused.status_code, refused.text.count("made on the computer")) == (422, 1)
    assert "made on the computer" in stranger.get("/", **TUNNEL).text
    assert "made on the computer" not in owner.client.get("/").text
    joined = stranger.get(f"/j/{owner.code()}", headers=headers, **TUNNEL)
    assert (joined.status_code, "Secure" in joined.headers["Set-Cookie"]) == (303, True)


def test_the_password_opens_the_tunnel_to_new_tables_at_each_visitors_own_limit(make_app):
    client = make_app(**SHARED, new_table_password="sesame", tables_per_hour=1).test_client()

    def status(visitor, password):
        form, headers = {"players": "Ann, Ben", "password": password}, {"X-Forwarded-For": visitor}
        return client.post("/tables", data=form, headers=headers, **TUNNEL).status_code

    assert status("127.0.0.7", "guess") == 422
    assert status("127.0.0.9, 127.0.0.7", "sesame") == 429
    assert status("127.0.0.8", "sesame") == 303


def test_while_it_is_shared_forwarded_headers_from_anywhere_else_do_not_count(make_app):
    assert "Secure" not in start(make_app(**SHARED), headers=FORWARDED).headers["Set-Cookie"]


@pytest.mark.parametrize(
    ("set_up", "tells_a_host"),
    [
        ({}, True),
        (SHARED, True),
        ({"public_url": "https://uno.example", "new_table_password": "sesame"}, True),
        ({"public_url": "https://uno.example"}, False),  # where anyone can become one
    ],
)
def test_damage_shows_the_machines_paths_to_no_stranger(make_app, tmp_path, set_up, tells_a_host):
    host = Device(make_app(**set_up)).start("Ann, Ben", password="sesame")
    guest, impostor = host.invite("Ben"), Device(host.app, host.slug)
    impostor.client.set_cookie(f"table-{host.slug}", f"host.{'0' * 32}.")
    impostor.client.set_cookie("host", "é" * 32)
    empty(tmp_path / "scorekeeper.db")
    for device in (guest, impostor, host):
        as_json = device.get("notices", headers={"Accept": "application/json"})
        for answer in (health := device.client.get("/healthz"), device.get(), as_json):
            assert (answer.status_code, "is damaged" in answer.text) == (503, True)
            is_told = device is host and tells_a_host and answer is not health
            assert (str(tmp_path) in answer.text) == is_told


def test_a_wsgi_host_takes_the_daily_backup_once_an_answer_has_gone(tmp_path):
    app = create_app(data=tmp_path)
    for copies in (0, 1):
        with app.test_client().get("/"):
            assert len(list(tmp_path.glob("backups/daily-*"))) == copies
    with app.app_context():
        db.engine.dispose()
