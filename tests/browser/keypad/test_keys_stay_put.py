"""A key that moves between two taps enters the wrong card."""

import re

import pytest

from tests.support.lettering import cut_off

NAMES = re.compile("Christopher|Annabel")  # a name may be cut short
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
    words = keypad.locator(".tally .hint, .links > *, .keys > *", has_not_text=NAMES)

    def tap(*names):
        place = keys.evaluate(PLACE_OF_KEYS)
        for name in names:
            phone.tap(name)
            assert (keys.evaluate(PLACE_OF_KEYS), cut_off(words)) == (place, []), name

    tap("Save", "1", "2", "0", "Save and next")
    assert keypad.evaluate("dialog => dialog.scrollTop") == 0  # whose cards these are is in sight
    tap(*["Skip"] * 11)
    phone.tap("Type total")
    tap("Save", "7", "Delete")
