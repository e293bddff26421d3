"""What a real browser downloads, and how soon it paints."""

import re
from collections import Counter
from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from benchmarks.key_taps import time_key_taps
from benchmarks.server import fresh_app, served
from benchmarks.tables import seat_a_table
from scorekeeper.i18n import CATALOGUES, ENGLISH, languages
from tests.support.chromium import launch
from tests.support.phone import BACKGROUND, Phone
from tests.support.proxy import proxying
from tests.support.serving import Running

LOADS = {
    "First load, from scan to keypad": 50,
    "With all that is then fetched in the background": 75,
    "A return visit, by the QR code": 6,
}


def measure() -> Iterator[Figure]:
    with fresh_app() as app:
        table = seat_a_table(app, hands_today=29)
        with (
            served(app) as server,
            proxying(Running(server.port)) as wifi,
            sync_playwright() as playwright,
            launch(playwright) as browser,
        ):
            link, past_the_proxy = (
                f"{each.url}/j/{table.code}" for each in (wifi, Running(server.port))
            )

            def downloaded() -> Counter[str]:
                phone.page.wait_for_timeout(500)
                counts = Counter(wifi.bytes_down)
                wifi.bytes_down.clear()
                return counts

            sizes: dict[str, list[int]] = {}
            for language in reversed(languages()):  # English last, for the key taps
                phone = Phone.new(browser, language)
                phone.join(link, "Ben").tap("My cards")
                phone.is_ready_to_go_offline()
                first = downloaded()
                at_once = sum(n for line, n in first.items() if not re.search(BACKGROUND, line))
                phone.page.goto(link)
                sizes[language] = [at_once, first.total(), downloaded().total()]
                if language != ENGLISH:
                    phone.put_away()
            for at, (what, most) in enumerate(LOADS.items()):
                yield _size(what, sizes[ENGLISH][at], most)
                largest = max(CATALOGUES, key=lambda language: sizes[language][at])
                yield _size(
                    f"The same in the largest language, {largest}", sizes[largest][at], most
                )

            Phone.new(browser).join(past_the_proxy, "Ann").enter_own("out")
            phone.sees("Ann went out.")
            yield _size("One live update", downloaded().total(), 4)

            yield from time_key_taps(phone, wifi.requests)


def _size(what: str, count: int, most: int) -> Figure:
    return Figure(what, f"{count / 1000:.1f} KB", f"{most} KB", 0 < count <= most * 1000)
