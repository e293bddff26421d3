"""Four phones play on through a proxy that drops or delays 30% of requests and answers.

Nobody tells a phone which hand it is on. Players tap their own buttons, and answer truthfully
whatever they are asked.
"""

import random
from collections import Counter
from dataclasses import dataclass

from scorekeeper.ledger.demo import deal
from tests.support.device import Device
from tests.support.notation import rules, written
from tests.support.phone import Phone
from tests.support.proxy import proxying
from tests.support.serving import eventually, serving

NAMES = ["Ann", "Ben", "Cy", "Dee"]

# One player's taps, inside the page: through Playwright, 200 hands would take half an hour.
PLAY = """async ({hand, player, cards, own}) => {
    const asked = [];
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .find((each) => each.checkVisibility({visibilityProperty: true}));
    const tap = async (element) => { element.click(); await new Promise((go) => setTimeout(go)); };
    const button = () => shown(own ? `[data-do=own-${cards ? "cards" : "out"}]`
        : `tr[data-player="${player}"] [data-do=${cards ? "cards" : "out"}]`);

    // The board still shows the last hand's winner, which is plain to see.
    if (!button()) await tap(shown("[data-do=next-hand]"));
    if (button()) await tap(button());
    const question = shown("#question[open]");
    if (question) {
        asked.push("Same hand, or a new one?");
        const same = question.textContent.includes(`in hand ${hand}.`);
        await tap(question.querySelectorAll("button")[same ? 0 : 1]);
    }
    const keypad = shown("#keypad[open]");
    if (keypad && cards && !keypad.querySelector(".strip button")) {
        for (const card of cards) keypad.querySelector(`.keys [data-card="${card}"]`).click();
    }
    if (keypad) await tap(keypad.querySelector(`[data-part=${cards ? "save" : "close"}]`));
    return asked;
}"""


@dataclass
class Soaked:
    dealt: list
    stored: list
    questions: Counter
    faults: Counter


def soak(app, clock, browser, hands, seed):
    chance, weather, faults = random.Random(seed), random.Random(seed + 1), Counter()
    host = Device(app).start(", ".join(NAMES))
    host.do("rules", ending="when-told")
    ids = {name: host.player(name) for name in NAMES}

    def fault(_line):
        bad = weather.choice(
            ["drop", "lose", ("late", weather.random()), ("slow", weather.random())]
        )
        chosen = bad if weather.random() < 0.3 else None
        faults[chosen[0] if isinstance(chosen, tuple) else chosen or "none"] += 1
        return chosen

    with serving(app) as server, proxying(server) as wifi:
        link = f"{wifi.url}/j/{host.code()}"
        phones = {name: Phone.new(browser).join(link, name) for name in NAMES}
        wifi.fault = fault
        dealt, questions = [], Counter()

        def tap_in(on, name):
            cards = None if dealt[-1][name] == "out" else dealt[-1][name].split()
            taps = {"hand": len(dealt), "player": ids[name], "cards": cards, "own": on == name}
            questions.update(phones[on].page.evaluate(PLAY, taps))

        def catch_up():
            for phone in phones.values():
                eventually(lambda phone=phone: not phone.waiting() or clashes(phone), seconds=90)
                questions.update(["Keep theirs, or use mine?"] * clashes(phone))
            for phone in phones.values():
                eventually(lambda phone=phone: shows_hand(phone, len(dealt) + 1), seconds=90)

        def play_the_next_hand():
            """Five minutes pass at once. No message may be caught halfway with the old time."""
            wifi.fault = lambda _line: "drop"
            eventually(lambda: not wifi.in_flight)
            heard = wifi.bytes_down.total()
            for phone in phones.values():
                phone.page.wait_for_timeout(10)
            clock.advance(minutes=5)
            for phone in phones.values():
                phone.pass_time(minutes=5)
            if chance.random() < 0.2 or wifi.bytes_down.total() != heard:
                wifi.cut()
            wifi.fault = fault

        for _ in range(hands):
            style = chance.choices(["each their own", "a helper", "one phone"], [7, 2, 1])[0]
            if style != "each their own":
                catch_up()  # nobody enters for others on a board that is plainly behind
            dealt.append({n: written(r) for n, r in deal(NAMES, rules(), chance).items()})
            order = chance.sample(NAMES, len(NAMES))
            if style == "one phone":
                for name in sorted(NAMES, key=lambda name: dealt[-1][name] != "out"):
                    tap_in(order[0], name)
                catch_up()
            else:
                helped = next(name for name in reversed(order) if dealt[-1][name] != "out")
                if style == "a helper":
                    tap_in(order[0], helped)
                for name in order:
                    tap_in(name, name)
            play_the_next_hand()

        catch_up()
        for phone in phones.values():
            phone.context.close()
            assert phone.errors == []
    return Soaked(dealt, host.hands(), questions, faults)


def clashes(phone):
    return phone.page.get_by_role("button", name="Keep theirs").count()


def shows_hand(phone, number):
    return f"hand {number} " in phone.page.locator(".game .top p").inner_text()
