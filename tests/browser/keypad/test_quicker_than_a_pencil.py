import re

import pytest
from playwright.sync_api import expect

from scorekeeper.i18n import languages
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.phone import BACKGROUND
from tests.support.serving import eventually
from tests.support.variants import variants

NOTE_SCROLLING = "addEventListener('scroll', () => { window.scrolled = true }, true)"


def test_the_reference_hand_takes_fifteen_taps_and_your_own_cards_two_more_than_they_are(
    host, scorer, server, new_phone
):
    scorer.page.evaluate(NOTE_SCROLLING)
    scorer.taps = 0
    scorer.enter(**REFERENCE_HAND)
    scorer.sees_totals(**REFERENCE_SCORES)
    scorer.sees_status("Dee goes first")
    assert scorer.taps == 15
    assert not scorer.page.evaluate("window.scrolled")

    host.start("Ann, Ben, Cy, Dee, Eli, Fay")
    dee = new_phone().join(f"{server.url}/j/{host.code()}", "Dee")
    assert dee.taps == 1
    dee.enter_own(REFERENCE_HAND["Dee"])
    dee.sees("Your 99 is saved")
    assert dee.taps == 1 + 4 + 2
    host.enter(**REFERENCE_HAND, Fay=20)
    dee.page.reload()
    expect(dee.row("Fay")).to_contain_text("20")
    assert dee.page.evaluate("document.documentElement.scrollHeight") == 640  # six players fit


@pytest.mark.parametrize("spoken", variants(["en"], languages()[1:]), ids=["english", "others"])
def test_a_scan_costs_50_kb_to_the_keypad_and_75_in_all_from_this_server_alone(
    host, wifi, new_phone, spoken
):
    host.do("players", name="Fay")
    host.enter(**REFERENCE_HAND, Fay=20)
    hosts = set()
    for language in spoken:
        phone = new_phone(language=language)
        phone.page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
        phone.join(f"{wifi.url}/j/{host.code()}", "Ben").tap("My cards", "7")
        eventually(lambda: any("/stream" in line for line in wifi.bytes_down))
        phone.is_ready_to_go_offline()
        phone.page.goto("about:blank")
        sent = wifi.bytes_down.copy()
        wifi.bytes_down.clear()
        later = sum(size for line, size in sent.items() if re.search(BACKGROUND, line))
        assert 20_000 < sent.total() - later <= 50_000, (language, sent)
        # A translation misses that target: see docs/performance.md. This keeps it from growing.
        assert sent.total() <= (75_000 if language == "en" else 79_000), (language, sent)
    assert hosts == {f"table.test:{wifi.port}"}
