"""A Spanish and a German phone at one table."""

import re

from playwright.sync_api import expect

from tests.support.phone import go_offline
from tests.support.serving import eventually, serving
from tests.support.tls import https, is_ready_for_offline


def test_they_play_a_hand_live_and_another_offline(host, join, wifi):
    host.start("Ana, Bernd")
    ana, bernd = join("Ana", wifi, language="es"), join("Bernd", wifi, language="de")
    ana.enter_own("out")
    expect(bernd.status).to_have_text(re.compile("Warte.* auf .?Bernd"))
    bernd.tap("My cards", "7", "Aussetzen", "Speichern")
    for phone, starts in ((ana, "Empieza Bernd"), (bernd, "Bernd beginnt")):
        phone.sees_totals(Ana=-25, Bernd=27)
        expect(phone.status).to_have_text(starts)

    go_offline(wifi, ana, bernd)
    for phone, starts in ((ana, "Empieza Ana"), (bernd, "Ana beginnt")):
        phone.enter(Bernd="out", Ana="wild 3")
        phone.sees_totals(Ana=28, Bernd=2)
        expect(phone.status).to_have_text(starts)
    wifi.mend()
    for phone in (ana, bernd):
        phone.has_sent_everything()
    assert host.hands() == [{"Ana": "out", "Bernd": "7 skip"}, {"Ana": "wild 3", "Bernd": "out"}]


def test_the_switch_is_remembered_and_reaches_another_open_tab(host, join):
    phone = join("Ann", language="es")
    board = phone.another_tab()
    phone.follow("Table")
    phone.tap("Deutsch")
    expect(phone.page.get_by_role("link", name="Regeln", exact=True)).to_be_visible()
    assert phone.page.url.endswith("/players")
    board.sleep()
    board.wake()
    expect(board.page.get_by_role("link", name="Regeln", exact=True)).to_be_visible()


def test_an_installed_app_opens_offline_in_the_language_last_chosen(
    app, clock, phone_with_profile, tls
):
    with phone_with_profile(tls.flag) as phone:
        phone.set_clock(clock.now())
        with serving(app, tls=tls.certificate) as server:
            phone.start(https(server), "Ann, Ben")
            is_ready_for_offline(phone)
            phone.follow("Table")
            phone.tap("Français")
            phone.language = "fr"
            phone.follow("Board")
            eventually(
                lambda: all(name.endswith(".fr") for name in phone.page.evaluate("caches.keys()"))
            )
            is_ready_for_offline(phone)
        phone.page.goto(f"{https(server)}/app")
        expect(phone.page.locator("html")).to_have_attribute("lang", "fr")
        phone.enter(Ann="out", Ben="7")
        phone.sees_totals(Ann=-25, Ben=7)
        expect(phone.status).to_have_text("Ben commence")


def test_choosing_a_language_with_no_server_leaves_the_page_open(host, join, wifi):
    phone = join("Ann", wifi)
    phone.follow("Table")
    go_offline(wifi, phone)
    phone.does_not_see("Entries will wait")  # none can be made on this page
    phone.tap("Deutsch")
    phone.sees("That needs the server")
