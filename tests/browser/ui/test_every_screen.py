"""Set SCREENSHOTS to a folder to keep a picture of each screen."""

import os
import re
from pathlib import Path

import pytest

from tests.support.axe import violations
from tests.support.lettering import clipped, misfits, overlaps
from tests.support.tour import EVERYDAY, LONG, SHORT, tour

LEAKED_VALUES = r"\b(?:None|null|undefined|NaN|Mean)\b"

OVERFLOWS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .filter(box => box.scrollWidth > box.clientWidth).map(box => {
        const wide = [...box.querySelectorAll("*")]
            .find(each => each.getBoundingClientRect().right > box.clientWidth + 1);
        return `scrolls sideways: ${wide?.outerHTML.slice(0, 90)}`;
    })"""

# A link within a sentence is exempt, and a tick's target is its label.
SMALL_TARGETS = """() =>
    [...document.querySelectorAll("a, button, input, select, summary, textarea")]
    .filter(each => each.checkVisibility({visibilityProperty: true}))
    .filter(each => !each.matches(".skip"))
    .filter(each => !(each.tagName === "A" && getComputedStyle(each).display === "inline"))
    .filter(each => {
        const box = (each.closest("label") ?? each).getBoundingClientRect();
        return Math.min(box.width, box.height) < 43.9;
    }).map(each => `too small: ${each.outerHTML.slice(0, 90)}`)"""


SIZES = [(360, 640), (320, 568), (740, 360), (1024, 768)]
# Width, height, the size of text, and theme. The tour is walked in the first of a list.
PHONE, NARROW_DARK = (360, 640, 16, "light"), (320, 568, 16, "dark")
SIDEWAYS, LARGE_TEXT = (740, 360, 16, "light"), (360, 640, 32, "light")

KEYPAD_FAULTS = """() => {
    const keypad = document.querySelector("#keypad[open]");
    if (!keypad) return [];
    const isLarge = parseFloat(getComputedStyle(document.body).fontSize) >= 32;
    const save = keypad.querySelector(".thumb").getBoundingClientRect();
    const key = keypad.querySelector(".keys button").getBoundingClientRect();
    return [
        !isLarge && keypad.scrollHeight > keypad.clientHeight && "the keypad scrolls",
        (save.top < 0 || save.bottom > innerHeight + 1) && "Save is off the screen",
        isLarge && Math.min(key.width, key.height) < 66 && "the keys have not grown",
    ].filter(Boolean);
}"""
ALWAYS = (OVERFLOWS, SMALL_TARGETS, KEYPAD_FAULTS)


def leaked_values(page):
    return re.findall(LEAKED_VALUES, page.inner_text("body"))


def every_look():
    """A theme changes only colours, so each layout is measured once, and axe sees both themes."""
    looks = {}
    for number, size in enumerate(SIZES):
        looks[*size, 16, "dark" if number % 2 else "light"] = [misfits, overlaps, violations]
        looks[*size, 32, "light" if number % 2 else "dark"] = [clipped, overlaps]
    return looks


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "names", "looks"),
    [
        pytest.param(
            "en",
            SHORT,
            {PHONE: [violations, leaked_values], SIDEWAYS: [], LARGE_TEXT: []},
            id="english",
        ),
        pytest.param("en", LONG, {NARROW_DARK: [clipped, overlaps]}, id="long-names"),
        pytest.param("de", EVERYDAY, every_look(), id="german"),
        *(
            pytest.param(each, EVERYDAY, {NARROW_DARK: [misfits]}, id=each)
            for each in ("es", "fr", "pt_BR")
        ),
    ],
)
def test_every_screen(new_phone, host, wifi, request, language, names, looks):
    phone = new_phone(language=language)
    page, faults = phone.page, {}

    def put_on(look):
        phone.resize(*look[:3])
        page.emulate_media(color_scheme=look[3])

    put_on(usual := next(iter(looks)))
    for number, screen in enumerate(tour(phone, host, wifi, names)):
        for look, checks in looks.items():
            put_on(look)
            name = "-".join(map(str, look))
            if folder := os.environ.get("SCREENSHOTS"):
                file = Path(folder, request.node.callspec.id, name, f"{number:02}-{screen}.png")
                page.screenshot(path=file, caret="initial")
            found = [fault for script in ALWAYS for fault in page.evaluate(script)]
            if found := found + [fault for check in checks for fault in check(page)]:
                faults[f"{screen} at {name}"] = found
        put_on(usual)
    assert not faults, "\n".join(f"{screen}: {found[:9]}" for screen, found in faults.items())
    assert number > 35
