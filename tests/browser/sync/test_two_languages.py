"""A Spanish and a German phone at one table."""

import re

from playwright.sync_api import expect

from tests.support.phone import go_offline


def test_they_play_a_hand_live_and_another_offline_and_one_changes_language(host, join, wifi):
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
    ana.page.once("dialog", lambda box: box.accept("Pablo y Marta"))
    ana.tap("Deal someone in", "Someone new")
    ana.sees_totals(Pablo="–", Marta="–")
    ana.resize(320, 568, text_size=32)
    ana.page.evaluate("scrollTo(0, 0)")
    news, offline = (ana.page.locator(each).bounding_box() for each in ("#toast", "#connection"))
    assert news["y"] + news["height"] <= offline["y"]
    ana.resize(360, 640)
    wifi.mend()
    for phone in (ana, bernd):
        phone.has_sent_everything()
    assert host.hands() == [{"Ana": "out", "Bernd": "7 skip"}, {"Ana": "wild 3", "Bernd": "out"}]

    ana.does_not_see("Offline.")
    board = ana.another_tab()
    ana.follow("Table")
    ana.press(ana.page.locator("#languages summary"))
    ana.tap("Deutsch")
    expect(ana.page.get_by_role("link", name="Regeln", exact=True)).to_be_visible()
    assert ana.page.url.endswith("/players")
    board.sleep()
    board.wake()
    expect(board.page.get_by_role("link", name="Regeln", exact=True)).to_be_visible()

    ana.language = "de"
    go_offline(wifi, ana)
    ana.does_not_see("Entries will wait")  # none can be made on this page
    ana.press(ana.page.locator("#languages summary"))
    ana.tap("Español")
    ana.sees("That needs the server")
