"""A key that moves between two taps enters the wrong card."""

import pytest

from scorekeeper.rules.preset import PRESETS

CUT_OFF = """dialog => [...dialog.querySelectorAll(".tally .hint, .links > *, .card")]
    .filter(each => !/Christopher|Annabel/.test(each.textContent))  // a name may be cut short
    .filter(each => each.scrollWidth > each.clientWidth + 1
        || each.scrollHeight > each.clientHeight + 1)
    .map(each => each.textContent)"""
UNDER_A_BADGE = """keys => keys.filter(key => {
    const letters = new Range();
    letters.selectNode(key.firstChild);
    const face = letters.getBoundingClientRect();
    const badge = key.querySelector("i").getBoundingClientRect();
    const baseline = face.bottom - face.height / 4;
    return badge.left < face.right && badge.top < baseline && badge.bottom > face.top;
}).map(key => key.firstChild.data)"""
PLACE_OF_KEYS = "keys => [keys.offsetTop, keys.offsetHeight]"


@pytest.mark.parametrize(
    ("width", "height", "text_size"),
    [
        (360, 640, 16),
        (320, 568, 16),
        (320, 568, 20),
        (360, 640, 32),
        (640, 360, 16),
        (640, 360, 24),
    ],
)
@pytest.mark.parametrize("preset", ["hanford", "no-mercy"])
def test_nothing_said_above_the_keys_moves_them_or_is_cut_off(
    host, join, preset, width, height, text_size
):
    host.start("Annabel, Christopher, Dee, Eli", preset=preset)
    phone = join(viewport={"width": width, "height": height})
    sizes = {"fontSizes": {"standard": text_size, "fixed": text_size}}
    phone.context.new_cdp_session(phone.page).send("Page.setFontSizes", sizes)
    phone.tap("Annabel went out")
    keypad, keys = phone.page.locator("#keypad"), phone.page.locator(".keys")

    def tap(*names):
        place = keys.evaluate(PLACE_OF_KEYS)
        for name in names:
            phone.tap(name)
            assert (keys.evaluate(PLACE_OF_KEYS), keypad.evaluate(CUT_OFF)) == (place, []), name

    tap("Save", "1", "2", "0", "Save and next")
    assert keypad.evaluate("dialog => dialog.scrollTop") == 0  # whose cards these are is in sight
    phone.sees("Meant 120 for Christopher?")
    tap(*["Skip"] * 11)
    phone.tap("Type total")
    tap("Save", "7", "Delete")


@pytest.mark.parametrize(
    ("preset", "sides"),
    [(preset, []) for preset in PRESETS if preset != "flip"]
    + [("flip", ["Light side"]), ("flip", ["Dark side"])],
)
def test_every_card_can_be_read_on_a_small_phone_with_a_wide_font(host, join, preset, sides):
    host.start("Ann, Ben", preset=preset)
    phone = join(viewport={"width": 320, "height": 568})
    phone.tap("Ann went out", *sides)
    keypad = phone.page.locator("#keypad")
    keypad.evaluate("dialog => dialog.style.fontFamily = 'DejaVu Sans, Verdana'")
    keys = phone.page.locator(".keys > *")
    for place in range(keys.count()):
        keys.nth(place).tap()
    assert keypad.locator(".strip .card").count() == keys.count() > 0
    assert keypad.evaluate(CUT_OFF) == []
    assert keys.evaluate_all(UNDER_A_BADGE) == []
