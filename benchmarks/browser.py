"""What a real browser downloads, and how soon it paints."""

from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from benchmarks.key_taps import time_key_taps
from benchmarks.server import fresh_app, served
from benchmarks.tables import seat_a_table
from tests.support.chromium import launch
from tests.support.phone import Phone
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
                return Figure(
                    what, f"{count / 1000:.1f} KB", f"{most} KB", 0 < count <= most * 1000
                )

            phone.join(link, "Ben").tap("My cards", "New hand")
            yield bytes_since("First load, from scan to keypad", 44)
            phone.page.goto(link)
            yield bytes_since("A return visit, by the QR code", 6)
            past_the_proxy = f"{Running(server.port).url}/j/{table.code}"
            Phone.new(browser).join(past_the_proxy, "Ann").enter_own("out")
            phone.sees("Ann went out.")
            yield bytes_since("One live update", 4)

            yield from time_key_taps(phone, wifi.requests)
