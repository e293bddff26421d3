"""The app brings no font of its own, so its lettering must fit in the widest common one."""

import pytest
from playwright.sync_api import expect

from scorekeeper.rules.house.preset import PRESETS
from tests.support.lettering import cut_off

UNDER_A_BADGE = """keys => keys.filter(key => {
    const letters = new Range();
    letters.selectNode(key.firstChild);
    const face = letters.getBoundingClientRect();
    const badge = key.querySelector("i").getBoundingClientRect();
    const baseline = face.bottom - face.height / 4;
    return badge.left < face.right && badge.top < baseline && badge.bottom > face.top;
}).map(key => key.firstChild.data)"""
USE_WIDE_FONT = "document.body.style.fontFamily = 'DejaVu Sans, Verdana'"


@pytest.mark.parametrize(
    ("preset", "sides"),
    [(preset, []) for preset in PRESETS if preset != "flip"]
    + [("flip", ["Light side"]), ("flip", ["Dark side"])],
)
def test_every_card_can_be_read_on_a_small_phone(host, join, preset, sides):
    host.start("Ann, Ben", preset=preset)
    phone = join(viewport={"width": 320, "height": 568})
    phone.tap("Ann went out", *sides)
    keypad = phone.page.locator("#keypad")
    phone.page.evaluate(USE_WIDE_FONT)
    assert cut_off(keypad.locator(".links > *")) == []
    keys = phone.page.locator(".keys > *")
    for place in range(keys.count()):
        keys.nth(place).tap()
    assert keypad.locator(".strip .card").count() == keys.count() > 0
    assert cut_off(keypad.locator(".card")) == []
    assert keys.evaluate_all(UNDER_A_BADGE) == []


def test_the_boards_buttons_say_all_of_what_was_entered(scorer):
    scorer.page.evaluate(USE_WIDE_FONT)
    scorer.tap("Ann went out", "Sat out", *["Wild"] * 4, "Save")
    entered = scorer.page.locator(".acts .done")
    expect(entered).to_have_text(["Out", "sat out", "+200"])
    assert cut_off(entered) == []
