"""A phone in a player's hand: it finds things by role and name, and counts its taps."""

import io
import re
import time
from contextlib import suppress
from datetime import timedelta
from functools import cached_property
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import Error, expect

from tests.support.languages import wording
from tests.support.serving import eventually

expect.set_options(timeout=15_000)

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
BACKGROUND = r"/pages/|/rest/|/roster|offline\.css|\?bare"  # fetched once the board is usable
KEYS = {
    "skip": "Skip",
    "reverse": "Reverse",
    "draw2": "Draw Two",
    "wild": "Wild",
    "draw4": "Wild Draw Four",
}
# Nothing moves these while the keypad is open, so a tap need not wait for them to stand still.
STEADY_KEYS = {*"0123456789", *KEYS.values(), "Save and next"}
MIDDLE_OF_A_KEY = """([key, another]) => {
    if (another || !key?.matches("#keypad :enabled")) return null;
    const box = key.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    return key.contains(document.elementFromPoint(...middle)) ? middle : null;
}"""
MIDDLE = """control => {
    control.scrollIntoViewIfNeeded();
    const box = control.getBoundingClientRect();
    return {x: box.x + box.width / 2, y: box.y + box.height / 2};
}"""
FINGER = Path(__file__).with_name("finger.js").read_text()


def decode_qr(image):
    [code] = zxingcpp.read_barcodes(
        Image.open(io.BytesIO(image)) if isinstance(image, bytes) else image
    )
    return code.text


def go_offline(wifi, *phones, fault="drop"):
    """Waits for their own boards, since a tap at a button that is then hidden would never land."""
    for phone in phones:
        phone.is_ready_to_go_offline()
    wifi.always(fault)
    for phone in phones:
        phone.sees("Offline.")


class Phone:
    def __init__(self, context, errors=None, language="en"):
        self.context, self.taps, self.language = context, 0, language
        self._text_size = 16
        self.errors = [] if errors is None else errors
        self.page = context.new_page()
        self.page.add_init_script(FINGER)
        self.page.set_default_timeout(15_000)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._note_blocked_content)

    @classmethod
    def new(cls, browser, language="en", **options):
        usual = {**SMALL_PHONE, "timezone_id": "UTC", "locale": language.replace("_", "-")}
        return cls(browser.new_context(**usual | options), language=language)

    def named(self, english):
        """A whole name, in this phone's language."""
        return wording(self.language, english)

    def saying(self, english):
        """A part of a text, in this phone's language."""
        return wording(self.language, english, whole=False)

    def put_away(self):
        # Chromium can hang for good when it is closed in the middle of a navigation.
        for page in self.context.pages:
            with suppress(Error):
                page.goto("about:blank", timeout=5000)
        self.context.close()

    def another_tab(self):
        tab = Phone(self.context, self.errors, self.language)
        tab.page.goto(self.page.url)
        return tab

    def start(self, url, players, preset=None):
        self.page.goto(url)
        self.page.get_by_role("textbox", name=self.named("Players")).fill(players)
        if preset:
            self.page.get_by_label("Rules").select_option(preset)
        self.tap("Start")
        expect(self.standings).to_be_visible()
        return self

    def scan_invite(self):
        """The link in the QR code, as a camera would read it."""
        self.tap("Invite")
        image = self.page.get_by_role("img", name="QR code to join")
        expect(image).to_have_js_property("complete", True)
        link = decode_qr(image.screenshot())
        self.tap("Close")
        return link

    def join(self, link, name):
        self.page.goto(link)
        expect(self.page.get_by_role("heading", name=self.named("Who are you?"))).to_be_visible()
        self.tap(name)
        expect(self.standings).to_be_visible()
        self.page.wait_for_load_state()
        return self

    def take_over(self, device, server):
        """Opens the board with the cookies of a device that has joined."""
        self.context.add_cookies(
            [{"name": name, "value": value, "url": server.url} for name, value in device.cookies()]
        )
        self.page.goto(f"{server.url}/t/{device.slug}/")
        expect(self.standings).to_be_visible()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=self.named(name), exact=True)

    def tap(self, *names):
        for name in names:
            self.taps += 1
            control = self._within_reach(name)
            if middle := name in STEADY_KEYS and control.evaluate_all(MIDDLE_OF_A_KEY):
                self.page.mouse.click(*middle)
            else:
                self.press(control)

    def tick(self, *names):
        """Names in a form that seats people."""
        within = self.page.locator("body, dialog[open]").last
        for name in names:
            self.taps += 1
            self.press(within.get_by_role("checkbox", name=name, exact=True))

    def choose(self, label):
        """An answer that has small print under its label."""
        self.press(self.page.get_by_role("button", name=self.saying(label)).last)

    def follow(self, name):
        """To another page. The phone may ask whether the server is there before it leaves."""
        with self.page.expect_navigation():
            self.press(self.page.get_by_role("link", name=self.named(name), exact=True).first)

    def press(self, control):
        control.click()

    def double_tap(self, control, after_ms=150, once=None):
        """Two touches in one place. As on iOS, the browser counts each as a first click.

        By the page's clock they are `after_ms` apart, however long it takes for what the first
        one brings, `once`, to be there for the second.
        """
        aim, first = control.evaluate(MIDDLE), time.time()

        def touch(moment, **manner):
            tap = {**aim, **manner, "button": "left", "clickCount": 1, "timestamp": moment}
            for stage in ("mousePressed", "mouseReleased"):
                self._devtools.send("Input.dispatchMouseEvent", tap | {"type": stage})

        touch(first)
        if once:
            expect(once).to_be_visible()
            self.page.wait_for_load_state()
        else:
            self.page.wait_for_timeout(after_ms)
        touch(first + after_ms / 1000, twist=1)

    def rush(self, *names):
        """Presses buttons with no finger, which is quicker, where only their effect matters."""
        for name in names:
            self._within_reach(name).dispatch_event("click")

    def _within_reach(self, name):
        within = self.page.locator("body, dialog[open]").last
        return within.get_by_role("button", name=self.named(name), exact=True)

    def resize(self, width, height, text_size=16):
        self.page.set_viewport_size({"width": width, "height": height})
        if text_size != self._text_size:
            sizes = {"standard": text_size, "fixed": text_size}
            self._devtools.send("Page.setFontSizes", {"fontSizes": sizes})
            self._text_size = text_size

    @cached_property
    def _devtools(self):
        return self.context.new_cdp_session(self.page)

    def keypad(self, name):
        return self.page.get_by_role("dialog", name=self.named(f"{name}'s cards"))

    def tap_cards(self, written):
        way = "Type total" if isinstance(written, int) else "Tap cards"
        expect(self.page.locator("#keypad")).to_be_visible()
        if self.button(way).count():
            self.tap(way)
        if isinstance(written, int):
            self.tap(*str(written))
        else:
            self.tap(*(KEYS.get(card, card) for card in written.split()))

    def enter(self, **hand):
        """A whole hand on this phone, as quickly as it can be done."""
        winner = next(name for name, written in hand.items() if written == "out")
        self.tap(f"{winner} went out")
        others = [name for name in hand if name != winner]
        for name in others:
            expect(self.keypad(name)).to_be_visible()
            self.tap_cards(hand[name])
            self.tap("Save" if name == others[-1] else "Save and next")

    def enter_own(self, written):
        if written == "out":
            return self.tap("I went out")
        self.tap("My cards")
        self.tap_cards(written)
        return self.tap("Save")

    @property
    def standings(self):
        return self.page.get_by_role("table", name=self.named("Standings"), exact=True)

    @property
    def status(self):
        return self.page.get_by_role("status")

    def row(self, name):
        return self.standings.get_by_role("row").filter(has=self.page.get_by_text(name, exact=True))

    def sees(self, text):
        expect(
            self.page.get_by_text(self.saying(text)).locator("visible=true").first
        ).to_be_visible()

    def does_not_see(self, text):
        expect(self.page.get_by_text(self.saying(text)).locator("visible=true")).to_have_count(0)

    def sees_status(self, text):
        expect(self.status).to_have_text(self.named(text))

    def sees_totals(self, **totals):
        for name, total in totals.items():
            expect(self.row(name).locator(".total")).to_have_text(str(total).replace("-", "−"))

    def set_clock(self, moment):
        ahead = (moment.timestamp() - time.time()) * 1000
        self.context.add_init_script(
            f"{{ const real = Date.now; Date.now = () => real() + {ahead:.0f} }}"
        )

    def pass_time(self, **span):
        """Moves the phone's clock on. The test moves the server's."""
        self.page.evaluate(
            "ms => { const before = Date.now; Date.now = () => before() + ms }",
            timedelta(**span).total_seconds() * 1000,
        )

    def pause(self, seconds):
        """A moment goes by with no word from the server. The date stays as it is."""
        self.page.evaluate("ms => stopwatch.ahead += ms", seconds * 1000)

    def is_ready_to_go_offline(self):
        if self.page.locator("[data-board]").count():
            expect(self.page.locator("body[data-ready-offline]")).to_be_attached()

    def has_run(self, script):
        """Waits for one of static/js/pages/ that the page fetches once it has loaded."""
        fetched = "performance.getEntriesByType('resource').map(each => each.name)"
        ours = re.compile(f"/pages/{script}.js$").search
        address = eventually(lambda: next(filter(ours, self.page.evaluate(fetched)), None))
        self.page.evaluate("async address => { await import(address) }", address)

    def open_tab(self, name):
        """With no server, it opens in place of the board."""
        self.press(
            self.page.get_by_role("navigation").get_by_role(
                "link", name=self.named(name), exact=True
            )
        )

    def waiting(self):
        return self.page.evaluate(
            "Object.keys(localStorage).filter(key => /waiting/.test(key)).length"
        )

    def comes_to(self, condition):
        """Asks seldom, since each answer is work for the browser."""
        eventually(condition, every=0.1)

    def has_sent_everything(self):
        self.comes_to(lambda: self.waiting() == 0)

    def sleep(self):
        self._set_hidden(True)

    def wake(self):
        self._set_hidden(False)

    def _set_hidden(self, hidden):
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)
