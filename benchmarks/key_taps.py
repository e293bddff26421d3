"""From a finger leaving a key until its card has been painted."""

import random
import time
from collections.abc import Iterator
from typing import Any

from benchmarks.figures import Figure, percentile
from benchmarks.tables import RULES
from scorekeeper.ledger.demo import deal
from tests.support.phone import Phone

FRAME_MS = 1000 / 60
HANDS = 40
FINGER_DOWN_SECONDS, BETWEEN_TAPS_SECONDS = 0.06, 0.25

# Ends in a task that runs once the next frame has been drawn, and notes the sum that it showed.
TIME_TAPS = """
    const sum = document.querySelector(".sum"), taps = [];
    let ignoring = false;
    addEventListener("touchend", (event) => {
        if (ignoring) { event.preventDefault(); event.stopPropagation(); }
        requestAnimationFrame(() => {
            const channel = new MessageChannel(), shown = sum.textContent;
            channel.port1.onmessage = () => taps.push([performance.now() - event.timeStamp, shown]);
            channel.port2.postMessage(0);
        });
    }, true);
"""
OPEN_KEYPAD = """document.querySelector("[data-do=own-cards]").click()"""
TAKE_ALL_BACK = (
    """for (let card; (card = document.querySelector(".strip button")); ) card.click()"""
)


class Finger:
    """Speaks to the browser directly: Playwright's own listeners would run in every tap."""

    def __init__(self, phone: Phone) -> None:
        self.send = phone.context.new_cdp_session(phone.page).send

    def run(self, script: str) -> Any:
        answer = self.send("Runtime.evaluate", {"expression": script, "returnByValue": True})
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def tap(self, place: dict[str, float]) -> tuple[float, str]:
        """The milliseconds until the next frame was drawn, and the sum in it."""
        point = {"x": place["x"] + 20, "y": place["y"] + 20}
        self.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        time.sleep(FINGER_DOWN_SECONDS)
        self.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        for _ in range(20):  # a frame that outlasts the pause counts too
            time.sleep(BETWEEN_TAPS_SECONDS)
            if drawn := self.run("taps.splice(0)"):
                [(delay, shown)] = drawn
                return delay, shown
        raise TimeoutError("No frame followed a tap.")


def time_key_taps(phone: Phone, requests: list[str]) -> Iterator[Figure]:
    phone.tap("My cards")
    keys = {card.id: phone.button(card.name).bounding_box() for card in RULES.in_play.values()}
    phone.page.reload()
    time.sleep(1)
    finger = Finger(phone)
    finger.run(TIME_TAPS + OPEN_KEYPAD)
    requests_before = len(requests)

    finger.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    slowed, ignored = _tap_hands(finger, keys)
    finger.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    at_full_speed, _ = _tap_hands(finger, keys)

    made = len(requests) - requests_before
    for percent in (50, 95):
        delay, floor = percentile(slowed, percent), percentile(ignored, percent)
        yield Figure(
            f"Key tap to paint, CPU slowed 4×, p{percent}",
            f"{delay:.1f} ms, against {floor:.1f} ms for a tap that the page ignores",
            "within one frame, 16.7 ms",
            delay <= floor + FRAME_MS,
        )
    yield Figure(f"… requests, in {len(slowed) * 2} taps", str(made), "none", not made)
    yield Figure("… a key tap at full speed", _spread(at_full_speed))


def _tap_hands(finger: Finger, keys: dict[str, Any]) -> tuple[list[float], list[float]]:
    """The delays of seeded hands' cards, and of ignored taps between those hands."""
    chance, on_keys, ignored = random.Random(0), [], []
    for _ in range(HANDS):
        cards = max(result.cards for result in deal([1, 2], RULES, chance).values())
        for count, card in enumerate(cards, 1):
            delay, shown = finger.tap(keys[card])
            assert int(shown) == sum(RULES.points[each] for each in cards[:count])
            on_keys.append(delay)
        finger.run(f"{TAKE_ALL_BACK}; ignoring = true")
        time.sleep(BETWEEN_TAPS_SECONDS)
        ignored += [finger.tap(keys[card])[0] for card in cards]
        finger.run("ignoring = false")
    return on_keys, ignored


def _spread(delays: list[float]) -> str:
    return f"p50 {percentile(delays, 50):.1f} ms, p95 {percentile(delays, 95):.1f} ms"
