"""Set SCREENSHOTS to a folder to keep a picture of each screen."""

import os
import re
from pathlib import Path

import pytest

from tests.support.axe import violations
from tests.support.lettering import misfits
from tests.support.tour import LONG, SHORT, tour

LEAKED_VALUES = r"\b(?:None|null|undefined|NaN|Mean)\b"

OVERFLOWS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .filter(box => box.scrollWidth > box.clientWidth).map(box => `${box.id} scrolls sideways`)"""

# A link within a sentence is exempt, and a tick's target is its label.
SMALL_TARGETS = """() =>
    [...document.querySelectorAll("a, button, input, select, summary, textarea")]
    .filter(each => each.checkVisibility({visibilityProperty: true}))
    .filter(each => !(each.tagName === "A" && getComputedStyle(each).display === "inline"))
    .filter(each => {
        const box = (each.closest("label") ?? each).getBoundingClientRect();
        return Math.min(box.width, box.height) < 43.9;
    }).map(each => `too small: ${each.outerHTML.slice(0, 90)}`)"""


# Width, height, the size of text, and theme. The tour is walked in the first of a list.
PHONE, LAPTOP, LARGE_TEXT = (
    (360, 640, 16, "light"),
    (1280, 720, 16, "dark"),
    (360, 640, 32, "light"),
)
NARROW, NARROW_DARK = (320, 640, 16, "light"), (320, 640, 16, "dark")


def leaked_values(page):
    return re.findall(LEAKED_VALUES, page.inner_text("body"))


def poor_contrast(page):
    """Of all axe's rules, the one that a theme can break."""
    return violations(page, only="color-contrast")


@pytest.mark.parametrize(
    ("language", "names", "looks"),
    [
        pytest.param(
            "en",
            SHORT,
            {PHONE: [violations, leaked_values], NARROW_DARK: [], LAPTOP: [], LARGE_TEXT: []},
            id="english",
        ),
        pytest.param(
            "en", LONG, {NARROW_DARK: [poor_contrast]}, id="long-names", marks=pytest.mark.long
        ),
        pytest.param("de", SHORT, {NARROW: [misfits]}, id="german", marks=pytest.mark.long),
    ],
)
def test_every_screen(new_phone, host, wifi, request, language, names, looks):
    phone = new_phone(language=language, reduced_motion="reduce")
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
            found = page.evaluate(OVERFLOWS) + page.evaluate(SMALL_TARGETS)
            if found := found + [fault for check in checks for fault in check(page)]:
                faults[f"{screen} at {name}"] = found
        put_on(usual)
    assert not faults, "\n".join(f"{screen}: {found[:9]}" for screen, found in faults.items())
    assert number > 35
