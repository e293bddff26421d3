"""The adapters here are made up, and nothing is ever sent to their addresses."""

import ifaddr
import pytest

from scorekeeper.server.announcer import Announcer
from scorekeeper.web.settings import Settings
from tests.support.device import Device
from tests.support.page import parse


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**addresses):
        found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    plug_in(lo="127.0.0.1", docker0="172.17.0.1", eth0="10.0.0.5", wlan0="192.168.1.9")
    return plug_in


def invite(app, query="", address="localhost:8000"):
    device = Device(app).start("Ann, Ben")
    base = f"http://{address}"
    device.client.get(f"/j/{device.code()}", base_url=base)
    page = parse(device.get(f"invite{query}", base_url=base).text)
    link = next(
        each.attributes["data-share"] for each in page.all("button") if "Share" in each.text
    )
    return link.removesuffix(f"/j/{device.code()}"), page.text


def test_opened_as_localhost_the_code_holds_the_likely_adapter_and_shows_the_others(
    make_app, adapters
):
    origin, words = invite(make_app(host="0.0.0.0"))
    assert origin == "http://192.168.1.9:8000"
    assert "10.0.0.5:8000 172.17.0.1:8000" in words


def test_another_adapter_can_be_chosen_but_not_any_address(make_app, adapters):
    app = make_app(host="0.0.0.0")
    assert invite(app, "?at=http://10.0.0.5:8000")[0] == "http://10.0.0.5:8000"
    assert invite(app, "?at=http://elsewhere.example")[0] == "http://192.168.1.9:8000"


def test_the_address_that_brought_a_phone_here_is_passed_on(make_app, adapters):
    assert invite(make_app(host="0.0.0.0"), address="pi.local:8000")[0] == "http://pi.local:8000"


def test_a_public_url_wins(make_app, adapters):
    assert invite(make_app(public_url="https://uno.example"))[0] == "https://uno.example"


def test_a_server_that_no_phone_can_reach_says_so(app, adapters):
    assert "Phones can't reach this computer" in invite(app)[1]


def test_the_note_for_phones_that_cannot_connect(app):
    words = invite(app)[1]
    assert all(
        each in words for each in ("Guest Wi-Fi", "firewall", "Mobile data", "fix the address")
    )


def test_a_changed_address_is_warned_of_at_start_and_while_running(
    make_app, adapters, tmp_path, capsys
):
    def said(action):
        action()
        return capsys.readouterr().out

    settings = Settings(data=tmp_path)
    greeting = said(Announcer(settings, 8000).greet)
    assert "On phones: http://192.168.1.9:8000" in greeting
    assert "all network interfaces" in greeting
    assert "Warning" not in greeting

    adapters(wlan0="192.168.1.20")
    running = Announcer(settings, 8000)
    assert "changed from http://192.168.1.9:8000" in said(running.greet)
    assert said(running.look_again) == ""

    adapters(lo="127.0.0.1")
    assert "left the network" in said(running.look_again)
    adapters(wlan0="192.168.1.21")
    assert "changed from http://192.168.1.20:8000" in said(running.look_again)
    assert "changed from http://192.168.1.20:8000" in invite(make_app(host="0.0.0.0"))[1]


def test_an_address_that_still_works_is_kept_when_a_likelier_one_appears(
    adapters, tmp_path, capsys
):
    adapters(eth0="10.0.0.5")
    announcer = Announcer(Settings(data=tmp_path), 8000)
    announcer.greet()
    capsys.readouterr()
    adapters(eth0="10.0.0.5", wlan0="192.168.1.9")
    announcer.look_again()
    assert capsys.readouterr().out == ""


def test_the_code_never_moves_to_docker_when_the_wifi_drops(make_app, adapters, tmp_path, capsys):
    announcer = Announcer(Settings(data=tmp_path), 8000)
    announcer.greet()
    adapters(docker0="172.17.0.1", tun0="10.8.0.2")
    announcer.look_again()
    Announcer(Settings(data=tmp_path), 8000).greet()
    origin, words = invite(make_app(host="0.0.0.0"))
    assert (origin, "Phones can't reach" in words) == ("http://192.168.1.9:8000", True)

    adapters(docker0="172.17.0.1", wlan0="192.168.1.9")
    announcer.look_again()
    said = capsys.readouterr().out
    assert {line for line in said.splitlines() if "On phones" in line} == {f"On phones: {origin}"}
    assert "has changed" not in said


def test_a_virtual_address_serves_until_there_is_a_real_one(make_app, adapters, tmp_path):
    adapters(docker0="172.17.0.1")
    Announcer(Settings(data=tmp_path), 8000).greet()
    assert invite(make_app(host="0.0.0.0"))[0] == "http://172.17.0.1:8000"
    adapters(docker0="172.17.0.1", eth0="10.0.0.5")
    assert invite(make_app(host="0.0.0.0"))[0] == "http://10.0.0.5:8000"


def test_wifi_direct_is_virtual(make_app, adapters):
    adapters(
        **{"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1", "Realtek": "10.0.0.5"}
    )
    assert invite(make_app(host="0.0.0.0"))[0] == "http://10.0.0.5:8000"


def test_a_container_gives_the_browsers_address_or_asks_for_a_public_url(
    make_app, adapters, capsys
):
    app = make_app(host="0.0.0.0", in_container=True)
    origin, words = invite(app, address="nas.test:9000")
    assert (origin, "192.168" in words) == ("http://nas.test:9000", False)
    assert "SCOREKEEPER_PUBLIC_URL" in invite(app)[1]
    Announcer(app.config["SETTINGS"], 8000).greet()
    assert "SCOREKEEPER_PUBLIC_URL" in capsys.readouterr().out
