import re

import pytest
from playwright.sync_api import expect

from scorekeeper.i18n import languages
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.phone import BACKGROUND
from tests.support.serving import eventually

NOTE_SCROLLING = "addEventListener('scroll', () => { window.scrolled = true }, true)"
FITS = """dialog => dialog.scrollHeight <= dialog.clientHeight
    && [...dialog.querySelectorAll(".keys > *")]
        .every(key => key.offsetHeight >= 44 && key.offsetWidth >= 44)"""


def test_the_reference_hand_takes_fifteen_taps_and_no_scrolling(scorer):
    scorer.page.evaluate(NOTE_SCROLLING)
    scorer.taps = 0
    scorer.enter(**REFERENCE_HAND)
    scorer.sees_totals(**REFERENCE_SCORES)
    scorer.sees_status("Dee goes first")
    assert scorer.taps == 15
    assert not scorer.page.evaluate("window.scrolled")


def test_scan_to_board_is_one_tap_and_your_own_cards_two_more(join):
    dee = join("Dee")
    assert dee.taps == 1
    dee.enter_own(REFERENCE_HAND["Dee"])
    dee.sees("Your 99 is saved")
    assert dee.taps == 1 + 4 + 2


def test_six_players_fit_the_board(host, join):
    host.do("players", name="Fay")
    host.enter(**REFERENCE_HAND, Fay=20)
    assert join("Ben").page.evaluate("document.documentElement.scrollHeight") == 640


@pytest.mark.parametrize("language", languages())
def test_scan_to_keypad_is_at_most_44_kb_from_this_server_alone(
    host, wifi, new_phone, clock, language
):
    host.do("players", name="Fay")
    host.enter(**REFERENCE_HAND, Fay=20)
    clock.advance(minutes=5)
    phone, hosts = new_phone(language=language), set()
    phone.page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    phone.join(f"{wifi.url}/j/{host.code()}", "Ben").tap("My cards", "New hand", "7")
    eventually(lambda: any("/stream" in line for line in wifi.bytes_down))
    assert hosts == {f"table.test:{wifi.port}"}
    phone.is_ready_to_go_offline()
    later = sum(size for line, size in wifi.bytes_down.items() if re.search(BACKGROUND, line))
    assert 20_000 < wifi.bytes_down.total() - later <= 44_000, wifi.bytes_down
    # Keeps it from growing; see docs/performance.md.
    assert later <= (22_000 if language == "en" else 23_500), wifi.bytes_down


@pytest.mark.parametrize(
    ("preset", "keys", "taps", "total"),
    [
        ("h2o", 17, ["Downpour 2", "6"], 56),
        ("flip", 15, ["Wild Draw Color", "Skip Everyone", "Wild"], 130),
        ("no-mercy", 20, ["Wild Draw Ten", "Discard All"], 70),
        ("all-wild", 8, ["Wild", "Forced Swap"], 70),
        ("classic-112", 17, ["Wild Customizable", "1"], 41),
        ("attack", 17, ["Trade Hands", "Wild Hit-Fire"], 80),
        ("flex", 16, ["Flex Wild", "Skip"], 70),
        ("party", 18, ["Point Taken", "Wild Pile Up"], 70),
        ("dos", 11, ["10", "Wild DOS", "Wild #"], 70),
    ],
)
def test_the_keypad_shows_the_decks_own_cards_without_scrolling(
    host, join, preset, keys, taps, total
):
    host.start("Ann, Ben, Cy", preset=preset)
    phone = join()
    phone.tap("Ann went out", *(["Dark side"] if preset == "flip" else []), *taps)
    expect(phone.keypad("Ben").locator(".sum")).to_have_text(str(total))
    expect(phone.keypad("Ben").locator(".keys > *")).to_have_count(keys)
    assert phone.keypad("Ben").evaluate(FITS)
    phone.tap("Left for today")
    phone.sees("Cy's cards")
    eventually(lambda: "Ben" not in host.board.totals)


def test_a_card_taken_off_the_keypad_still_counts_where_it_was_entered(three, join):
    three.enter(Ann="out", Ben="0 skip")
    three.do("rules", **{"keypad-skip": "off", "keypad-0": "off"})
    phone = join()
    phone.tap("Cy's cards", "7")
    expect(phone.keypad("Cy").locator(".keys > *")).to_have_count(13)
    expect(phone.button("Skip")).to_have_count(0)
    phone.tap("Save")
    phone.sees_totals(Ben=20, Cy=7)


def test_so_does_the_fullest_deck_that_a_table_can_make(host, join):
    own = {f"own_{part}-{n}": f"{n}0" for n in range(1, 6) for part in ("card", "points")}
    host.do("rules", preset="no-mercy", **own)
    phone = join()
    phone.tap("Ann went out", "50", "1")
    expect(phone.keypad("Ben").locator(".sum")).to_have_text("51")
    assert phone.keypad("Ben").evaluate(FITS)
