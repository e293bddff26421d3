"""Five people with a phone each play dealt hands, as a real table does.

They are slow, forget hands, enter for neighbours (sometimes wrongly), repeat themselves, arrive and
leave. Their phones sleep and lose the signal, and at times two score offline through a change of
game. Players tap the obvious key, and answer truthfully.
"""

import random
from collections import Counter
from datetime import timedelta
from unittest.mock import patch

import msgspec

from scorekeeper.clock import milliseconds
from scorekeeper.ledger.actions import games, hands, questions, seating
from scorekeeper.ledger.demo import deal
from scorekeeper.rules.scoring.records import SAT_OUT, WENT_OUT, Kind, Result
from tests.support.notation import rules
from tests.support.simulated.phones import Phone, running_scripts
from tests.support.simulated.server import Server
from tests.support.simulated.truth import Played, Truth

NAMES = ["Ann", "Ben", "Cy", "Dee", "Eve"]
HANDS_AN_EVENING = 20
STYLES = {"each their own": 5, "neighbours help": 3, "one phone": 2}
LINKS = {"good": 6, "patchy": 3, "offline": 2}
PAUSES = [0, 3, 3, 10, 10, 30, 70, 150]  # seconds between one player's entry and the next
FORGETS, REPEATS, MISTYPES, TWO_OFFLINE = 0.05, 0.05, 0.3, 0.25


def simulate(app, seeds, kind=None, **habits):
    """Plays an evening for each seed, and counts what happened."""
    server, counts = Server(), Counter()
    with (
        app.test_request_context(),
        running_scripts() as scripts,
        patch("scorekeeper.clock.now", lambda: server.now),
    ):
        for seed in seeds:
            evening = (kind or Evening)(server, scripts, seed, **habits)
            evening.play()
            counts += evening.counts
    return counts


class Evening:
    """Two games, one after the other."""

    def __init__(self, server, scripts, seed, good_network=False, two_offline=TWO_OFFLINE):
        self.server, self.chance, self.good_network = server, random.Random(seed), good_network
        self.has_two_offline = not good_network and self.chance.random() < two_offline
        server.open_table(NAMES)
        self.phones = {server.ids[n]: Phone(n, server, scripts, self.chance) for n in NAMES}
        self.present, self.game, self.seed = list(self.phones), 0, seed
        self.truth, self.counts = Truth(), Counter()

    def play(self):
        while len(self.truth.played) < HANDS_AN_EVENING:
            if len(self.truth.played) == HANDS_AN_EVENING // 2 - 2 and self.has_two_offline:
                self.two_score_offline_through_a_change_of_game()
            elif len(self.truth.played) == HANDS_AN_EVENING // 2:
                self.change_game()
            self.change_the_weather()
            self.come_or_go()
            self.enter(self.play_a_hand())
        self.gather()
        false, absent = self.compare()
        self.counts["left wrong"] += len({*false, *absent})

    def play_a_hand(self):
        self.look_at_the_board()
        self.pause(self.chance.randint(120, 480))
        results = deal(self.present, rules(), self.chance)
        self.truth.played.append(Played(self.game, milliseconds(self.server.now), results))
        self.counts["hands"] += 1
        return self.truth.played[-1]

    def enter(self, real):
        chance = self.chance
        style = chance.choices(list(STYLES), list(STYLES.values()))[0]
        scorer = self.phones[chance.choice(self.present)]
        if style == "one phone" and {*self.present} <= {*scorer.look()["seats"]}:
            return self.enter_all(scorer, real)
        turns = [(player, player) for player in chance.sample(self.present, len(self.present))]
        if chance.random() < FORGETS:
            del turns[chance.randrange(len(turns))]
        if chance.random() < REPEATS:
            turns.insert(chance.randrange(1, len(turns)), turns[0])
        if style == "neighbours help":
            helper, helped = chance.sample(self.present, 2)
            turns = [t for t in turns if t[1] != helped or chance.random() < 0.5]
            turns.insert(chance.randrange(len(turns) + 1), (helper, helped))
        for at, (owner, player) in enumerate(turns):
            self.pause(chance.choice(PAUSES))
            result = real.results[player]
            if owner != player and (player, player) in turns[at:] and result.cards:
                is_wrong = chance.random() < MISTYPES  # and they will put it right themselves
                result = Result(Kind.POINTS, points=result.held(rules()) + 47 * is_wrong)
            self.enter_one(self.phones[owner], player, result, real)
        return None

    def enter_one(self, phone, player, result, real):
        hand = self.choose(phone, player, result, real)
        if hand and hand["results"].get(str(player)) != (sent := as_json(result)):
            self.save(phone, hand, {player: sent}, real)
        return hand

    def enter_all(self, phone, real):
        """Who went out, and then a run of Save and next."""
        winner = next(player for player, result in real.results.items() if result == WENT_OUT)
        hand = self.enter_one(phone, winner, WENT_OUT, real)
        for player in hand["dealt"] if hand else ():
            hand = phone.look(hand=hand["number"])["hands"][0]
            if player not in hand["missing"] or player == winner:
                continue
            self.pause(4)
            self.save(phone, hand, {player: as_json(real.results.get(player, SAT_OUT))}, real)

    def choose(self, phone, player, result, real):
        """The hand that the key which they tap is for."""
        phone.asleep = False
        phone.sync()
        is_out, now = result == WENT_OUT, milliseconds(self.server.now)
        board = phone.look(tap={"player": player, "forCards": not is_out, "at": now})
        if player not in board["seats"]:
            return None  # they came after this phone lost the signal
        same, *new = board["hands"]
        self.counts["taps"] += 1
        self.counts["with two keys"] += bool(new)
        self.counts["with two buttons for going out"] += bool(new) and is_out
        return self.pick(same, new[0], real) if new else same

    def pick(self, same, new, real):
        return same if self.truth.at(same["begunAt"]) is real else new

    def save(self, phone, hand, results, real):
        real.entered |= {*results}
        is_out = [result["kind"] for result in results.values()] == ["out"]
        if is_out and hand.get("winner") not in (None, *results):
            results = results | {hand["winner"]: None}
        self.truth.of_save[phone.save(hand, results)] = real

    def two_score_offline_through_a_change_of_game(self):
        """They may disagree, by a hand, about where the change was."""
        self.gather()
        one, other = scorers = [self.phones[p] for p in self.chance.sample(self.present, 2)]
        changes_after = {one: 2, other: self.chance.choice([1, 2, 3])}
        for phone in scorers:
            phone.link = "offline"
        for number in range(1, 5):
            real = self.play_a_hand()
            real.in_either_game = (number > 2) != (number > changes_after[other])
            for phone in scorers:
                self.enter_all(phone, real)
                if changes_after[phone] == number:
                    start = {"kind": "start", "seats": [(p, None) for p in self.present]}
                    phone.save(phone.look()["hands"][0], action={"kind": "end"})
                    phone.save(phone.look()["hands"][0], action=start | {"lot": self.present[0]})
            self.game += number == 2
        for phone in self.chance.sample(scorers, 2):
            phone.link = "good"
            phone.sync()

    def change_game(self):
        self.pause(20)
        with self.server.changing() as change:
            [game] = change.table.board
            games.finish(change, game)
            games.start(change, [*map(change.table.player, self.present)], follows=game)
        self.game += 1

    def come_or_go(self):
        if self.chance.random() > 0.2:
            return
        self.pause(20)
        [*absent] = self.phones.keys() - self.present
        with self.server.changing() as change:
            [game], player = (
                change.table.board,
                change.table.player(self.chance.choice(absent or self.present)),
            )
            if absent:
                record = game.record()
                is_being_counted = bool(record.open_hand and record.open_hand.played)
                seating.seat(change, game, player)
                seating.start_with_hand(change, game, player, record.hand_number + is_being_counted)
            else:
                waiting = game.record().open_hand
                real = waiting and self.truth.of_hand(game, waiting.number)
                if real and player.id in {*waiting.missing} & {*real.results} - real.entered:
                    row = game.hand(waiting.number)  # the keypad takes their cards as they go
                    hands.set_result(change, row, player.id, real.results[player.id])
                    real.entered.add(player.id)
                    self.counts["forgotten"] += 1
                seating.leave(change, player)
        self.present = [p for p in self.phones if (p in self.present) != (p == player.id)]

    def change_the_weather(self):
        for phone in self.phones.values():
            phone.sync()
            if not self.good_network and self.chance.random() < 0.4:
                phone.link = self.chance.choices(list(LINKS), list(LINKS.values()))[0]
            phone.asleep |= self.chance.random() < 0.2
            phone.sync()

    def pause(self, seconds):
        self.server.now += timedelta(seconds=seconds, milliseconds=1)

    def look_at_the_board(self):
        """Between hands: a wrong total must have a sign, and any question is answered."""
        false, absent = self.compare()
        unsent = {self.truth.of_save.get(s["id"]) for p in self.phones.values() for s in p.outbox}
        unfinished = any(
            hand.unfinished for game in self.server.games() for hand in game.record().hands
        )
        has_a_sign = unfinished or self.server.table.has_questions
        self.counts["wrong with no sign"] += bool({*false, *absent} - unsent) and not has_a_sign
        self.answer_questions()

    def answer_questions(self):
        for _ in range(50):
            if not (asked := questions.open_questions(self.server.table)):
                return
            key, choice = (
                questions.key_of(asked[0]),
                self.truth.answer(asked[0], self.server.games()),
            )
            self.counts["questions"] += 1
            self.counts[f"question: {type(asked[0].doubt).__name__}"] += 1
            with self.server.changing() as change:
                assert questions.answer(change, key, choice)
        raise AssertionError(f"The questions never end, with seed {self.seed}")

    def gather(self):
        """Every phone gets through, and they deal with all that the board points out."""
        for phone in self.phones.values():
            phone.link, phone.asleep = "good", False
            phone.sync()
        self.answer_questions()
        while self.finish_a_hand():
            self.answer_questions()
        for phone in self.phones.values():
            phone.sync()

    def finish_a_hand(self):
        stored = [
            (g, h) for g in self.server.games() for h in g.record().hands if h.played and not h.void
        ]
        game, hand = next(((g, h) for g, h in stored if h.unfinished), (None, None))
        if hand:
            real = self.truth.of_hand(game, hand.number)
            others = [
                h for g, h in stored if h is not hand and self.truth.of_hand(g, h.number) is real
            ]
            lacking = {*hand.missing} | ({*real.results} - {*hand.played})
            self.counts["mended" if others or lacking & real.entered else "forgotten"] += 1
            with self.server.changing() as change:
                row = change.table.game(game.id).hand(hand.number)
                if others:
                    hands.set_void(change, row, True)
                for player in () if others else lacking or hand.dealt:
                    hands.set_result(change, row, player, real.results.get(player, SAT_OUT))
        return bool(hand)

    def compare(self):
        """The real hands that are counted wrongly or twice, and those that are not counted."""
        false, absent = [], list(self.truth.played)
        for place, game in enumerate(self.server.games()):
            for hand in (each for each in game.record().hands if each.counts):
                real = self.truth.of_hand(game, hand.number)
                points = {player: hand.results[player].held(game.rules) for player in hand.played}
                is_right = points == {p: each.held(game.rules) for p, each in real.results.items()}
                if is_right and real in absent and (real.in_either_game or real.game == place):
                    absent.remove(real)
                else:
                    false.append(real)
        return false, absent


def as_json(result):
    return {name: value for name, value in msgspec.to_builtins(result).items() if value} | (
        {"cards": list(result.cards)} if result.cards else {}
    )
