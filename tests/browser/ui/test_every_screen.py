"""Set SCREENSHOTS to a folder to keep a picture of each screen."""

import os
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.lettering import misfits
from tests.support.tour import LONG, SHORT, tour

EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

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


@pytest.mark.parametrize(
    ("width", "theme", "names", "text_size", "language"),
    [
        (360, "light", SHORT, 16, "en"),
        (320, "dark", LONG, 16, "en"),
        (1280, "dark", SHORT, 16, "en"),
        (360, "light", SHORT, 32, "en"),
        (320, "light", SHORT, 16, "de"),
    ],
    ids=["360-light", "320-dark-long", "1280-dark", "360-double-text", "320-german"],
)
def test_every_screen(new_phone, host, wifi, request, width, theme, names, text_size, language):
    on_phone = width < 600
    viewport = {"width": width, "height": 640 if on_phone else 720}
    phone = new_phone(
        language=language,
        viewport=viewport,
        color_scheme=theme,
        is_mobile=on_phone,
        reduced_motion="reduce",
    )
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size, "fixed": text_size}})

    faults, axe = {}, Axe()
    for number, screen in enumerate(tour(phone, host, wifi, names)):
        if folder := os.environ.get("SCREENSHOTS"):
            file = Path(folder, request.node.callspec.id, f"{number:02}-{screen}.png")
            phone.page.screenshot(path=file, caret="initial")
        found = phone.page.evaluate(OVERFLOWS) + phone.page.evaluate(SMALL_TARGETS)
        if language == "en":
            found += re.findall(LEAKED_VALUES, phone.page.inner_text("body"))
        else:
            found += misfits(phone.page)
        if on_phone and text_size == 16:
            options = {"runOnly": EVERY_RULE, "resultTypes": ["violations"], "preload": False}
            violations = axe.run(phone.page, options=options).response["violations"]
            found += [f"{v['id']}: {node['html'][:90]}" for v in violations for node in v["nodes"]]
        if found:
            faults[screen] = found
    assert not faults, "\n".join(f"{screen}: {found[:9]}" for screen, found in faults.items())
    assert number > 35
