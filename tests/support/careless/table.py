"""Five people with a phone each play dealt hands as a real table does.

They pause for seconds or minutes, tap twice, enter each other's cards, come and go, and change
games. Their phones sleep and lose the signal. Nobody waits for a board to catch up, and nobody
tells a phone which hand it is on: players tap the obvious button, and answer truthfully.
"""

import random
import re
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from pathlib import Path

from flask import got_request_exception

from scorekeeper.ledger import tables
from scorekeeper.ledger.demo import deal
from tests.support.careless.truth import Truth
from tests.support.device import Device
from tests.support.notation import rules, written
from tests.support.phone import Phone
from tests.support.proxy import proxying
from tests.support.serving import eventually, serving

NAMES = ["Ann", "Ben", "Cy", "Dee", "Eve"]
STYLES = {"each their own": 5, "neighbours help": 3, "one phone": 2}
LINKS = {"good": 6, "patchy": 3, "offline": 2}
PAUSES = [0, 3, 3, 10, 10, 30, 70, 150]  # seconds
WARNINGS = ("isn't counted", "Waiting for", "Who went out?", "same throughout", "came late")


@contextmanager
def seated(app, clock, browser, seed):
    crashes = []
    with (
        got_request_exception.connected_to(lambda _, exception: crashes.append(exception), app),
        serving(app) as server,
        ExitStack() as stack,
    ):
        table = CarelessTable(Device(app).start(", ".join(NAMES)), clock, random.Random(seed))
        for name in NAMES:
            wifi, phone = stack.enter_context(proxying(server)), Phone.new(browser)
            stack.callback(phone.put_away)
            phone.context.add_init_script(path=Path(__file__).with_name("thumb.js"))
            phone.join(f"{wifi.url}/j/{table.host.code()}", name)
            eventually(lambda wifi=wifi: any("/stream" in line for line in wifi.bytes_down))
            table.phones[name], table.wifi[name] = phone, wifi
        yield table
        assert [error for phone in table.phones.values() for error in phone.errors] == []
        assert crashes == []


class CarelessTable:
    def __init__(self, host, clock, chance):
        self.host, self.clock, self.chance = host, clock, chance
        host.do("rules", ending="when-told")
        host.do("missed-hand", missed_hand="nothing")
        self.ids = {name: host.player(name) for name in NAMES}
        self.phones, self.wifi, self.links = {}, {}, dict.fromkeys(NAMES, "good")
        self.asleep, self.present, self.games = set(), list(NAMES), [host.board.id]
        self.truth, self.weather = Truth(host), random.Random(chance.random())
        self.questions, self.faults, self.happenings = Counter(), Counter(), Counter()
        self.silently_wrong = 0

    def play_an_evening(self, hands):
        """With a change of game halfway. At the end they gather, and follow the warnings."""
        for number in range(hands):
            if number == hands // 2:
                self.change_game()
            self.change_the_weather()
            joins_next = self.come_or_go()
            self.play_a_hand(self.chance.choices(list(STYLES), list(STYLES.values()))[0])
            self.present = [name for name in NAMES if name in (*self.present, joins_next)]
        self.gather()
        self.change_game()

    def play_a_hand(self, style, scorer=None):
        chance = self.chance
        self.pause(chance.randint(120, 480))
        self.silently_wrong += self.is_wrong_with_no_warning()
        hand = {name: written(each) for name, each in deal(self.present, rules(), chance).items()}
        self.truth.hand_ended(self.games[-1], hand, self.clock.now())
        if style == "one phone":
            winner = next(name for name in hand if hand[name] == "out")
            return self.tap_in(scorer or chance.choice(self.present), winner, "enterAll")
        turns = [(name, name) for name in hand]
        if style == "neighbours help":
            helper, helped = chance.sample(self.present, 2)
            turns.append((helper, helped))
            if chance.random() < 0.5:  # or else they didn't notice, and enter it too
                turns.remove((helped, helped))
        for on, name in chance.sample(turns, len(turns)):
            self.pause(chance.choice(PAUSES))
            self.tap_in(on, name, "enter")
        return None

    def tap_in(self, on, name, how):
        played = self.truth.played[-1]
        cards = {who: held.split() for who, held in played.hand.items() if held != "out"}
        entry = {
            "player": self.ids[name],
            "own": on == name and how == "enter",
            "cards": cards.get(name),
            "cardsByName": cards,
            "endedAt": played.ended_at,
            "woke": on in self.asleep,
            "doubles": self.chance.random() < 0.3,
        }
        self.happenings["double-tapped entries"] += entry["doubles"]
        self.wake(on)
        self.answer_a_question(on)
        self.questions.update(self.thumb(on, how, entry))

    def thumb(self, name, does, what=None):
        return self.phones[name].page.evaluate(f"what => thumb.{does}(what)", what)

    def answer_a_question(self, name):
        question = self.thumb(name, "question")
        label = question and self.truth.reply_to(question["answer"], question["saves"])
        if label and self.thumb(name, "answer", {"label": label, "ids": question["answer"]["ids"]}):
            asked = question["answer"].get("question", "Keep theirs, or use mine?")
            self.questions[asked.partition("?")[0] + "?"] += 1
            return True
        return False

    def pause(self, seconds):
        """The time passes at once, so no message may be caught halfway with the old time."""
        if not seconds:
            return
        self.let_good_links_deliver()
        patchy = [self.wifi[name] for name in NAMES if self.links[name] == "patchy"]
        for wifi in patchy:
            wifi.fault = lambda _line: "drop"
        eventually(lambda: not any(wifi.in_flight for wifi in patchy))
        for wifi in patchy:
            wifi.cut()
        self.clock.advance(seconds=seconds)
        for name in NAMES:
            self.thumb(name, "skip", seconds * 1000)
        for wifi in patchy:
            wifi.fault = self.spoil

    def let_good_links_deliver(self):
        """That takes milliseconds, and so is over long before any pause is."""
        good = [name for name in NAMES if self.links[name] == "good" and name not in self.asleep]

        def all_at_rest():
            revision = self.revision()
            at_rest = all(self.thumb(name, "isAtRest", revision) for name in good)
            return at_rest and revision == self.revision()

        eventually(all_at_rest)

    def revision(self):
        with self.host.app.app_context():
            return tables.by_slug(self.host.slug).revision

    def spoil(self, _line):
        delay = self.weather.random() / 4
        fault = self.weather.choice(["drop", "lose", ("late", delay), ("slow", delay)])
        fault = fault if self.weather.random() < 0.3 else None
        self.faults[fault[0] if isinstance(fault, tuple) else fault or "none"] += 1
        return fault

    def change_the_weather(self):
        for name in NAMES:
            if self.chance.random() < 0.4:
                self.connect(name, self.chance.choices(list(LINKS), list(LINKS.values()))[0])
            if self.chance.random() < 0.2:
                self.asleep.add(name)
                self.phones[name].sleep()
        self.happenings["hands with a phone asleep"] += bool(self.asleep)
        self.happenings["hands with a phone offline"] += "offline" in self.links.values()

    def connect(self, name, link):
        self.links[name], wifi = link, self.wifi[name]
        if link == "offline":
            return wifi.always("drop")
        wifi.fault = self.spoil if link == "patchy" else lambda _line: None
        return self.phones[name].page.evaluate("dispatchEvent(new Event('online'))")

    def wake(self, name):
        if name in self.asleep:
            self.asleep.remove(name)
            self.phones[name].wake()

    def come_or_go(self):
        """Returns the name of anyone who turns up during the coming hand."""
        if self.chance.random() > 0.2:
            return None
        self.pause(20)
        if self.present == NAMES:
            leaver = self.chance.choice(NAMES)
            self.host.do(f"players/{self.ids[leaver]}/leave")
            self.present.remove(leaver)
            return None
        [latecomer] = set(NAMES) - set(self.present)
        self.host.do(f"players/{self.ids[latecomer]}/arrive", hand=self.host.board.hand + 1)
        self.happenings["late arrivals"] += 1
        return latecomer

    def change_game(self):
        self.pause(20)
        self.follow_the_warnings(self.games[-1])  # End the game lists them
        self.host.do(f"games/{self.games[-1]}/end", anyway="yes")
        self.host.start_next(" ".join(self.present))
        self.games.append(self.host.board.id)

    def gather(self):
        for name in NAMES:
            self.connect(name, "good")
            self.wake(name)
        self.pause(20)
        while any([self.answer_a_question(name) for name in NAMES]):  # noqa: C419
            self.let_good_links_deliver()
        for game in self.games[-2:]:
            self.follow_the_warnings(game)
        self.let_good_links_deliver()

    def follow_the_warnings(self, game):
        """Finishes each unfinished hand, and mends or voids any that is pointed out as a copy."""
        whole = []
        by_what_they_lack = sorted(self.truth.stored(game).items(), key=lambda each: each[1][2])
        for number, (played, _, missing) in by_what_they_lack:
            is_a_copy = any(played is each for each in whole)
            whole.append(played)
            if is_a_copy and (missing or f"Void hand {number}" in self.score_sheet(game)):
                self.host.do(f"games/{game}/hands/{number}/void")
                self.happenings["hands voided after a warning"] += 1
            elif missing:
                self.mend(game, number, missing)
        warned = self.score_sheet(game)
        for name, number in re.findall(r"(\w+) has the same cards in hands (\d+)", warned):
            self.mend(game, int(number), [name])

    def mend(self, game, number, names):
        played, entries, _ = self.truth.stored(game)[number]
        right = {name: played.hand.get(name, "sat-out") for name in names}
        self.host.enter(hand=number, game=game, replaces=entries, **right)
        self.happenings["hands mended after a warning"] += 1

    def score_sheet(self, game):
        return self.host.page(f"games/{game}").text

    def is_wrong_with_no_warning(self):
        """A phone takes a second or so of real time to say that an entry is not getting through."""
        deadline = time.monotonic() + 3
        while self.is_wrong() and not self.shows_a_warning():
            if time.monotonic() > deadline:
                return True
        return False

    def is_wrong(self):
        return any(self.truth.counted(game) != self.truth.hands(game) for game in self.games[-2:])

    def shows_a_warning(self):
        pages = [self.host.page().text, *map(self.score_sheet, self.games[-2:])]
        on_a_page = any(warning in page for warning in WARNINGS for page in pages)
        return on_a_page or any(self.thumb(name, "warnsOfWaitingEntries") for name in NAMES)

    @property
    def dealt(self):
        return [self.truth.hands(game) for game in self.games]

    @property
    def counted(self):
        return [self.truth.counted(game) for game in self.games]
