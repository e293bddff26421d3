"""What a real browser downloads, and how soon it paints."""

import re
from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from benchmarks.key_taps import time_key_taps
from benchmarks.server import fresh_app, served
from benchmarks.tables import seat_a_table
from tests.support.chromium import launch
from tests.support.phone import BACKGROUND, Phone
from tests.support.proxy import proxying
from tests.support.serving import Running


def measure() -> Iterator[Figure]:
    with fresh_app() as app:
        table = seat_a_table(app, hands_today=29)
        with (
            served(app) as server,
            proxying(Running(server.port)) as wifi,
            sync_playwright() as playwright,
            launch(playwright) as browser,
        ):
            phone, link = Phone.new(browser), f"{wifi.url}/j/{table.code}"

            def bytes_since(what: str, most: int) -> Figure:
                phone.page.wait_for_timeout(500)
                count = wifi.bytes_down.total()
                wifi.bytes_down.clear()
                return _size(what, count, most)

            phone.join(link, "Ben").tap("My cards", "New hand")
            phone.is_ready_to_go_offline()
            at_once = (n for line, n in wifi.bytes_down.items() if not re.search(BACKGROUND, line))
            yield _size("First load, from scan to keypad", sum(at_once), 44)
            yield bytes_since("With all that is then fetched in the background", 60)
            phone.page.goto(link)
            yield bytes_since("A return visit, by the QR code", 6)
            past_the_proxy = f"{Running(server.port).url}/j/{table.code}"
            Phone.new(browser).join(past_the_proxy, "Ann").enter_own("out")
            phone.sees("Ann went out.")
            yield bytes_since("One live update", 4)

            yield from time_key_taps(phone, wifi.requests)


def _size(what: str, count: int, most: int) -> Figure:
    return Figure(what, f"{count / 1000:.1f} KB", f"{most} KB", 0 < count <= most * 1000)
