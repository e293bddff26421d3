"""What a real browser downloads, and how soon it paints."""

from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure, percentile
from benchmarks.server import fresh_app, served
from benchmarks.tables import seat_a_table
from tests.support.chromium import launch
from tests.support.phone import Phone
from tests.support.proxy import proxying
from tests.support.serving import Running, eventually

FRAME_MS = 1000 / 60
TAPS = ["7", "Skip", "Wild", "3", "Draw Two"] * 12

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

            phone.tap("My cards")
            phone.page.evaluate(TIME_TAPS)
            phone.context.new_cdp_session(phone.page).send(
                "Emulation.setCPUThrottlingRate", {"rate": 4}
            )
            places = {name: phone.button(name).bounding_box() for name in TAPS}
            requests = len(wifi.requests)
            for name in TAPS:
                phone.page.touchscreen.tap(places[name]["x"] + 20, places[name]["y"] + 20)
                phone.page.wait_for_timeout(350)
                if name == TAPS[-1]:
                    for _ in range(5):
                        phone.page.keyboard.press("Backspace")
                    phone.page.wait_for_timeout(200)
            eventually(lambda: len(phone.page.evaluate("delays")) == len(TAPS))
            middle, slow = (percentile(phone.page.evaluate("delays"), each) for each in (50, 95))
            requests = len(wifi.requests) - requests
            measured = f"p50 {middle:.0f} ms, p95 {slow:.0f} ms, {requests} requests"
            met = slow <= 2 * FRAME_MS and not requests
            yield Figure("Key tap to paint, CPU slowed 4×", measured, "33 ms, no request", met)
