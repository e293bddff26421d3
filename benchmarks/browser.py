"""What a real browser downloads, and how soon it paints."""

from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure, percentile
from benchmarks.server import fresh_app, served
from benchmarks.tables import seat_a_table
from tests.support.chromium import launch
from tests.support.phone import Phone
from tests.support.proxy import proxying
from tests.support.serving import Running

FRAME_MS = 1000 / 60
CARDS = ["7", "Skip", "Wild", "3", "Draw Two"]

# From the finger lifting until a task that runs once the next frame has been drawn.
TIME_TAPS = """() => {
    window.delays = [];
    addEventListener("pointerup", ({timeStamp}) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => delays.push(performance.now() - timeStamp);
        channel.port2.postMessage(0);
    }));
}"""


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

            phone.join(link, "Ben").tap("My cards")
            yield bytes_since("First load, from scan to keypad", 40)
            phone.page.goto(link)
            yield bytes_since("A return visit, by the QR code", 6)
            Phone.new(browser).join(f"{Running(server.port).url}/j/{table.code}", "Ann").enter_own(
                "out"
            )
            phone.sees("Ann went out.")
            yield bytes_since("One live update", 4)

            yield from _key_taps(phone, wifi.requests)


def _key_taps(phone: Phone, requests: list[str]) -> Iterator[Figure]:
    page = phone.page
    phone.tap("My cards")
    page.evaluate(TIME_TAPS)
    phone.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    blank = page.locator(".sum").bounding_box()
    keys = [phone.button(name).bounding_box() for name in CARDS]
    requests_before = len(requests)

    def delay_of_tap(place: dict[str, float]) -> float:
        page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
        page.wait_for_timeout(350)
        return float(page.wait_for_function("() => delays.pop()").json_value())

    on_keys: list[float] = []
    on_nothing: list[float] = []
    for _ in range(12):
        on_keys += map(delay_of_tap, keys)
        for _ in keys:
            page.keyboard.press("Backspace")
        page.wait_for_timeout(200)
        on_nothing += map(delay_of_tap, [blank] * 2)

    def spread(delays: list[float]) -> str:
        return f"p50 {percentile(delays, 50):.0f} ms, p95 {percentile(delays, 95):.0f} ms"

    made = len(requests) - requests_before
    met = percentile(on_keys, 95) <= 2 * FRAME_MS and not made
    measured = f"{spread(on_keys)}, {made} requests"
    yield Figure("Key tap to paint, CPU slowed 4×", measured, "33 ms, no request", met)
    yield Figure("… a tap that changes nothing", spread(on_nothing))
