"""Phones anywhere, by way of a tunnel: a TLS proxy on loopback."""

import os

import pytest
from playwright.sync_api import expect

from tests.support.postgres import free_port
from tests.support.proxy import proxying
from tests.support.serving import command_serving, eventually
from tests.support.tailscale import StandIn
from tests.support.tls import https, is_ready_for_offline


@pytest.mark.skipif(os.name != "posix", reason="The stand-in is a shell script.")
def test_a_shared_table_is_scanned_played_installed_and_reopened_with_the_server_down(
    new_phone, phone_with_profile, tls, tmp_path
):
    tailscale = StandIn(tmp_path, free_port())
    with phone_with_profile(tls.flag) as ann:
        with command_serving("--data", tmp_path, "--share", env=tailscale.env) as server:
            link = new_phone().start(server.url, "Ann, Ben").scan_invite()
            assert link.startswith(f"{tailscale.url}/j/")

            ben = new_phone(ignore_https_errors=True, service_workers="block")
            forged = {"For": "127.0.0.1", "Host": "localhost", "Proto": "http"}
            ben.context.set_extra_http_headers({f"X-Forwarded-{k}": v for k, v in forged.items()})
            ben.page.goto(tailscale.url)
            ben.page.get_by_role("textbox", name="Players").fill("Yan, Zed")
            ben.tap("Start")
            expect(ben.page.get_by_role("alert").first).to_contain_text("made on the computer")

            ann.join(link, "Ann")
            ben.join(link, "Ben")
            ben.context.route("**/frame", lambda route: route.abort())  # so only the stream tells
            ann.enter_own("out")
            ben.sees("Ann went out.")
            ben.enter_own("7 skip")
            for phone in (ann, ben):
                phone.sees_totals(Ann=-25, Ben=27)
                assert {cookie["secure"] for cookie in phone.context.cookies()} == {True}
            is_ready_for_offline(ann)
            devtools = ann.context.new_cdp_session(ann.page)
            assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []

        assert not tailscale.is_running
        ann.page.goto(f"{tailscale.url}/app")
        ann.sees("Offline.")
        ann.sees_totals(Ann=-25, Ben=27)


@pytest.mark.long
def test_a_tunnel_that_holds_streams_back_and_shows_pages_of_its_own(
    three, server, phone_with_profile, tls
):
    files = (tls.certificate.chain, tls.certificate.key)
    with phone_with_profile(tls.flag) as phone, proxying(server, tls=files) as tunnel:
        tunnel.fault = lambda line: ("slow", 600) if "/stream" in line else None
        phone.join(f"{https(tunnel)}/j/{three.code()}", "Ann")
        is_ready_for_offline(phone)
        since = len(tunnel.requests)
        eventually(lambda: sum("/frame" in line for line in tunnel.requests[since:]) >= 4)
        assert not any("/stream" in line for line in tunnel.requests[since:])  # it only polls

        tv = phone.another_tab()
        tv.page.goto(phone.page.url + "tv")
        three.enter(Ann="out", Ben=7, Cy=1)
        for screen in (phone, tv):
            screen.sees_totals(Ben=7)
        tv.page.close()

        way_through = phone.button("Open the page that is in the way")
        for fault, offers in (("login", 1), ("502", 0), ("portal", 1)):
            tunnel.always(fault)
            phone.wake()
            phone.sees("Offline.")
            expect(way_through).to_have_count(offers)
        phone.page.goto(f"{https(tunnel)}/app")  # the copy opens, and not the tunnel's page
        phone.press(way_through)
        phone.sees("Sign in here")
        tunnel.mend()
        phone.page.reload()
        phone.sees_totals(Ben=7)
        phone.does_not_see("Offline.")
