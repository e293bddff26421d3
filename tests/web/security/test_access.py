import logging

import pytest

from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND


def test_a_link_sets_a_guarded_cookie_and_leaves_the_secret_behind(app, host):
    response = Device(app).client.get(f"/j/{host.code()}")
    cookie = response.headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=Lax" in cookie
    assert "Secure" not in cookie
    assert host.code() not in cookie + response.location


def test_a_device_keeps_its_highest_role(host):
    host.client.get(f"/j/{host.code('watch')}")
    assert host.code("host") in host.get("settings").text


def test_a_member_never_sees_the_host_code_and_cannot_replace_codes(host):
    member = host.invite("Ben")
    assert host.code("host") not in member.get("settings").text
    assert member.post("codes", role="join").status_code == 403


def test_a_role_cannot_be_raised_by_editing_the_cookie(host):
    watcher = host.invite(role="watch")
    name = f"table-{host.slug}"
    watcher.client.set_cookie(name, watcher.client.get_cookie(name).value.replace("watch", "host"))
    assert watcher.get().status_code == 403


def test_replacing_a_code_ends_its_cookies_and_rejoining_keeps_the_name(host):
    member, watcher, old_code = host.invite("Ben"), host.invite(role="watch"), host.code()
    host.do("codes", role="join")
    assert [each.get().status_code for each in (member, watcher, host)] == [403, 200, 200]
    assert member.client.get(f"/j/{old_code}").status_code == 404
    assert member.client.get(f"/j/{host.code()}").location == f"/t/{host.slug}/"


def test_the_host_who_replaces_the_host_code_stays_the_only_host(host):
    other = host.invite(role="host")
    host.do("codes", role="host")
    assert (host.get().status_code, other.get().status_code) == (200, 403)


def test_what_is_pushed_is_the_same_for_all_and_holds_no_secret(host):
    host.enter(**REFERENCE_HAND)
    frames = {
        each.get("frame").text for each in (host, host.invite("Ben"), host.invite(role="watch"))
    }
    [frame] = frames
    assert not any(host.code(role) in frame for role in ("watch", "join", "host"))


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://localhost", 303),
        ("https://uno.example", 303),
        ("http://localhost:81", 403),
        ("http://elsewhere.example", 403),
        ("null", 403),
    ],
)
def test_writes_come_from_this_host_or_the_public_url(make_app, origin, status):
    client = make_app(public_url="https://uno.example").test_client()
    response = client.post("/tables", data={"players": "Ann, Ben"}, headers={"Origin": origin})
    assert response.status_code == status


def test_pages_allow_nothing_from_elsewhere(host):
    assert host.get().headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_a_request_past_the_limit_is_refused_by_name(host):
    response = host.post("players", name="x" * 65_536)
    assert response.status_code == 413
    assert "64 KB" in response.text


def test_a_failure_is_friendly_and_logs_no_secret(host, monkeypatch, caplog):
    code = host.code()
    monkeypatch.setattr("scorekeeper.ledger.tables.by_code", lambda _: 1 / 0)
    response = host.client.get(f"/j/{code}")
    logging.getLogger("werkzeug").warning('"%s" 500', f"GET /j/{code} HTTP/1.1")
    assert response.status_code == 500
    assert "Back to the table" in response.text
    assert "ZeroDivisionError" in caplog.text
    assert code not in caplog.text


def test_polling_is_answered_with_nothing_until_something_changes(host):
    unchanged = {"If-None-Match": host.get("frame").headers["ETag"]}
    assert host.get("frame", headers=unchanged).status_code == 304
    host.enter(Ann="out")
    assert "Waiting for" in host.get("frame", headers=unchanged).json["html"]
