"""A key that moves between two taps enters the wrong card, and so does one that cannot be read."""

import re

import pytest
from playwright.sync_api import expect

from scorekeeper.rules.house.preset import PRESETS
from tests.support.lettering import cut_off
from tests.support.variants import variants

NAMES = re.compile("Christopher|Annabel")  # a name may be cut short
PLACE_OF_KEYS = "([keys]) => [keys.offsetTop, keys.offsetHeight]"
FITS = """dialog => dialog.scrollHeight <= dialog.clientHeight
    && [...dialog.querySelectorAll(".keys > *")]
        .every(key => key.offsetHeight >= 44 && key.offsetWidth >= 44)"""
UNDER_A_BADGE = """keys => keys.filter(key => {
    const letters = new Range();
    letters.selectNode(key.firstChild);
    const face = letters.getBoundingClientRect();
    const badge = key.querySelector("i").getBoundingClientRect();
    const baseline = face.bottom - face.height / 4;
    return badge.left < face.right && badge.top < baseline && badge.bottom > face.top;
}).map(key => key.firstChild.data)"""
PRESS_EACH = """keys => { for (const at of [...keys.children].keys()) keys.children[at].click() }"""
TAKE_ALL_BACK = """keypad => {
    for (let card; (card = keypad.querySelector(".strip button")); ) card.click();
}"""
# The app brings no font of its own, so its lettering must fit in the widest common one.
USE_WIDE_FONT = "document.body.style.fontFamily = 'DejaVu Sans, Verdana'"

# Width, height and the size of text.
SCREENS = [(360, 640, 16), (320, 568, 16), (320, 568, 20), (360, 640, 32), (640, 360, 16)]
SCREENS += [(640, 360, 24)]
# How many keys a preset has, some of them, and what those add up to.
DECKS = {
    "h2o": (17, ["Downpour 2", "6"], 56),
    "flip": (15, ["Wild Draw Color", "Skip Everyone", "Wild"], 130),
    "no-mercy": (20, ["Wild Draw Ten", "Discard All"], 70),
    "all-wild": (8, ["Wild", "Forced Swap"], 70),
    "classic-112": (17, ["Wild Customizable", "1"], 41),
    "attack": (17, ["Trade Hands", "Wild Hit-Fire"], 80),
    "flex": (16, ["Flex Wild", "Skip"], 70),
    "party": (18, ["Point Taken", "Wild Pile Up"], 70),
    "dos": (11, ["10", "Wild DOS", "Wild #"], 70),
}


def at_a_keypad_of_nine(host, join, preset):
    others = [f"Christopher {letter}" for letter in "ABCDEFGH"]
    host.start(", ".join(["Annabel", *others]), preset=preset, arrangement="together")
    phone = join()
    phone.tap("Annabel went out")
    return phone


@pytest.mark.parametrize("preset", variants("no-mercy", "hanford"))
@pytest.mark.long
def test_nothing_said_above_the_keys_moves_them_on_any_screen(host, join, preset):
    phone = at_a_keypad_of_nine(host, join, preset)
    keypad, keys = phone.page.locator("#keypad"), phone.page.locator(".keys")
    words = keypad.locator(".tally .hint, .links > *, .keys > *", has_not_text=NAMES)
    expect(keys).to_be_visible()

    def tap(*names):
        place = keys.evaluate_all(PLACE_OF_KEYS)
        for name in names:
            phone.rush(name)
            assert (keys.evaluate_all(PLACE_OF_KEYS), cut_off(words)) == (place, []), (screen, name)

    for screen in SCREENS:
        phone.resize(*screen)
        tap("Save", "1", "2", "0")
        phone.button("Save and next").scroll_into_view_if_needed()
        tap("Save and next")
        assert keypad.evaluate("dialog => dialog.scrollTop") == 0  # so the name is in sight
        tap(*["Skip"] * 11)
        phone.rush("Type total")
        tap("Save", "7", "Delete")
        phone.rush("Tap cards")
        keypad.evaluate(TAKE_ALL_BACK)


def test_the_whole_keypad_shows_on_any_screen_however_many_cards_it_holds(host, join):
    phone = at_a_keypad_of_nine(host, join, "hanford")
    for size in [(640, 360), (844, 390), (820, 1180), (320, 568), (360, 640)]:
        phone.resize(*size)
        for name in ("0", "Wild Draw Four", "Save", "Close"):
            expect(phone.button(name)).to_be_in_viewport(ratio=1)
    place = phone.button("5").bounding_box()
    phone.page.keyboard.type("123456789s" * 4)
    phone.sees("40 cards")
    assert phone.button("5").bounding_box() == place
    expect(phone.page.locator("#keypad .sum")).to_have_text(str(4 * 65))


@pytest.mark.long
def test_every_deck_has_its_own_cards_and_each_can_be_read(host, join):
    host.enter(Ann="out")
    phone = join()
    keypad, keys = phone.keypad("Ben"), phone.page.locator(".keys > *")

    def open_keypad(*side, **rules):
        host.do("rules", **rules)
        phone.resize(360, 640)
        phone.page.evaluate("localStorage.clear(); sessionStorage.clear()")  # the cards so far
        phone.page.reload()
        phone.rush("Ben's cards", *side)
        expect(keypad).to_be_visible()

    def adds_up(count, taps, total):
        phone.rush(*taps)
        expect(keypad.locator(".sum")).to_have_text(str(total))
        assert (keys.count(), keypad.evaluate(FITS)) == (count, True), taps

    for preset, *side in [(each,) for each in PRESETS if each not in ("flip", "wins")] + [
        ("flip", "Light side"),
        ("flip", "Dark side"),
    ]:
        open_keypad(*side, preset=preset)
        if preset in DECKS and side != ["Light side"]:
            adds_up(*DECKS[preset])
        phone.resize(320, 568)
        phone.page.evaluate(USE_WIDE_FONT)
        keypad.locator(".keys").evaluate(PRESS_EACH)
        assert keypad.locator(".strip .card").count() >= keys.count() > 0
        assert cut_off(keypad.locator(".links > *, .card")) == [], preset
        assert keys.evaluate_all(UNDER_A_BADGE) == [], preset

    own = {f"own_{part}-{n}": f"{n}0" for n in range(1, 6) for part in ("card", "points")}
    open_keypad(preset="no-mercy", **own)
    adds_up(20 + 5, ["50", "1"], 51)  # the fullest deck that a table can make

    host.do("rules", preset="hanford")
    host.enter(Cy="0 skip")
    open_keypad(**{"keypad-skip": "off", "keypad-0": "off"})
    expect(phone.button("Skip")).to_have_count(0)
    adds_up(13, ["Wild"] * 4, 200)
    phone.tap("Save", "Dee's cards", "Sat out", "Close")
    entered = phone.page.locator(".entered")
    expect(entered).to_have_text(["✓ +200", "✓ +20", "✓ sat out"])  # Cy's Skip still counts
    phone.tap("Eli's cards", "Left for today")
    phone.sees_totals(Cy=20)
