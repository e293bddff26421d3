import io
from ipaddress import ip_network

from sqlalchemy import text

from scorekeeper.db.session import begin_writing, db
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
