"""Whatever joined phones do, in whatever order: a state machine over every action, and undo."""

from collections import Counter
from datetime import timedelta

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from scorekeeper.ledger import history, tables
from tests.support.device import Device
from tests.support.page import parse

POINTS = {"3": 3, "9": 9, "skip": 20, "wild": 50}
PAGES = (
    "hands",
    "players",
    "log",
    "history",
    "standings",
    "champions",
    "tv",
    "who",
    "round",
    "export.csv",
)
ARRANGEMENTS = ("together", "together", "teams", "side-by-side")

chances = st.randoms(use_true_random=True)


class Table(RuleBasedStateMachine):
    def __init__(self, app, clock):
        super().__init__()
        self.app, self.clock, self.days_passed = app, clock, 0
        self.host = Device(app).start("Ann, Ben, Cy")
        self.host.do("rules", player_cap=4)
        self.first_state = self.state()
        self.first_undos = self.host.undo_addresses()
        self.look()

    def look(self):
        with self.app.app_context():
            table = tables.by_slug(self.host.slug)
            self.names = {player.id: player.name for player in table.players}
            self.games = {game.id: game.record() for game in history.every_game(table)}
            self.on_board = [game.id for game in table.board]

    def state(self):
        exported = self.host.get("export.json").json | {"log": None}
        # Someone who came with an import outlasts its undoing, if they had played by then.
        exported["players"] = [each for each in exported["players"] if each["name"] != "Hal"]
        for game in exported["games"]:
            # Hands that hold nothing show nowhere, and no undo turns the clock back.
            game["hands"] = [
                h for h in game["hands"] if any(h["entries"].values()) or h.get("void")
            ]
            game["over"] = bool(game.pop("ended_at", None))
        return exported

    def post(self, path, **fields):
        response = self.host.post(path, **fields)
        assert response.status_code < 500, (path, fields)

    def player(self, chance):
        return chance.choice(list(self.names))

    def game(self, chance):
        return chance.choice(self.on_board * 3 + list(self.games))

    def hand(self, chance, game):
        return chance.randint(1, len(self.games[game].hands) or 1)

    def send(self, chance, game, number, results):
        stored = self.host.hands(game)[number - 1 : number]
        replaces = stored[0] if stored and chance.random() < 0.8 else {}
        more = chance.choice([{}, {}, {"seen": number - 1}, {"seen": 0, "sure": True}])
        answer = self.host.send(self.host.change(results, replaces, **more), game=game, hand=number)
        assert answer["status"] in ("saved", "kept", "clash", "refused"), answer

    @rule(chance=chances)
    def play_a_hand(self, chance):
        game = self.game(chance)
        if names := [seat.name for seat in self.games[game].seats if not seat.away]:
            results = {name: " ".join(chance.choices(list(POINTS), k=2)) for name in names}
            winner = chance.choice(names)
            results[winner] = "out"
            if not self.games[game].rules.lowest_wins and chance.random() < 0.5:
                results = dict.fromkeys(names, "in-pile") | {winner: "pile wild 9"}
            self.send(chance, game, self.games[game].hand_number, results)

    @rule(chance=chances, written=st.sampled_from(["out", "sat-out", "wild 3", 12, None]))
    def enter(self, chance, written):
        game = self.game(chance)
        number = chance.choice([self.hand(chance, game), self.games[game].hand_number])
        self.send(chance, game, number, {chance.choice(self.games[game].seats).name: written})

    @rule(chance=chances, verb=st.sampled_from(["void", "first", "dealer", "move", "move"]))
    def act_on_a_hand(self, chance, verb):
        game = self.game(chance)
        number = (
            self.games[game].hand_number if verb in ("first", "dealer") else self.hand(chance, game)
        )
        where = chance.choice([{"game": self.game(chance)}, {"hand": self.hand(chance, game)}])
        self.post(f"games/{game}/hands/{number}/{verb}", player=self.player(chance), **where)

    @rule(chance=chances, verb=st.sampled_from(["end", "reopen", "note", "teams", "day", "delete"]))
    def act_on_a_game(self, chance, verb):
        day = self.clock.now().date() - timedelta(days=chance.randint(0, 2))
        note, teams = chance.choice(["", "Close"]), chance.choice(["on", "on", "off"])
        self.post(
            f"games/{self.game(chance)}/{verb}", anyway="yes", note=note, teams=teams, day=day
        )

    @rule(chance=chances)
    def start_again(self, chance):
        game = chance.choice(self.on_board)
        self.post(f"games/{game}/end", anyway="yes")
        self.post(
            f"games/{game}/next",
            player=chance.sample(list(self.names), min(len(self.names), chance.randint(2, 5))),
            players=chance.choice(["", "", "Gus"]),
            arrangement=chance.choice(ARRANGEMENTS),
        )

    @rule(chance=chances, kind=st.sampled_from(["head-start", "bonus", "fine", "remove"]))
    def adjust(self, chance, kind):
        game = self.game(chance)
        if kind != "remove":
            self.post(f"games/{game}/adjustments", player=self.player(chance), kind=kind, points=30)
        for each in self.games[game].adjustments[:1] if kind == "remove" else ():
            self.post(f"games/{game}/adjustments/remove", adjustment=each.key)

    @rule(chance=chances, path=st.sampled_from(["games", "games/end", "round", "round", "seats"]))
    def act_on_the_room(self, chance, path):
        players = chance.sample(list(self.names), min(len(self.names), chance.randint(0, 3)))
        draw = chance.choice(["same", "shuffled", "standing", "final"])
        self.post(path, player=players, players=chance.choice(["", "Ida, Jo"]), draw=draw)

    @rule(chance=chances, kind=st.sampled_from(["leave", "return", "end", "reopen", "start"]))
    def deliver_an_action(self, chance, kind):
        game, player = self.game(chance), self.player(chance)
        seats = [(each, None) for each in chance.choices(list(self.names), k=3)]
        values = {"player": player, "seats": seats, "lot": player, "sure": chance.random() < 0.5}
        answer = self.host.act(kind, game, 1, chance.choice([0, 3_600_000]), **values)
        assert answer["status"] in ("saved", "kept", "refused"), answer

    @rule(chance=chances)
    def answer_a_question(self, chance):
        if question := self.host.question:
            self.post(question.address, answer=chance.choice(list(question.answers.values())))

    @rule(chance=chances, typed=st.sampled_from(["Dee", "Eli and Fay", "ben"]))
    def add_players(self, chance, typed):
        hand = chance.choice(["", 1, 2, 3])
        self.post("players", name=typed, arrangement=chance.choice(ARRANGEMENTS), hand=hand)

    @rule(
        chance=chances,
        verb=st.sampled_from(["leave", "arrive", "retire", "delete", "name", "merge"]),
    )
    def act_on_a_player(self, chance, verb):
        self.post(
            f"players/{self.player(chance)}/{verb}",
            player=self.player(chance),
            name=chance.choice(["Ann", "Dee", "Zed"]),
            arrangement=chance.choice(ARRANGEMENTS),
        )

    @rule(chance=chances, team=st.sampled_from(["", "A", "B"]))
    def change_seats(self, chance, team):
        path = f"games/{self.game(chance)}/seats/{self.player(chance)}"
        self.post(path, team=team, arrangement=chance.choice(ARRANGEMENTS))

    @rule(
        toggles=st.sampled_from(
            [
                {"going_out": -10},
                {"ending": "hands", "hands_to_play": 2},
                {"ending": "elimination", "target": 120},
                {"ending": "day", "first_player": "left-of-dealer"},
                {"method": "winner-collects", "ending": "target", "target": 200},
            ]
        )
    )
    def change_the_rules(self, toggles):
        self.post("rules", previewed="yes", **toggles)

    @rule(chance=chances)
    def change_the_table(self, chance):
        path, fields = chance.choice(
            [
                ("missed-hand", {"missed_hand": "worst"}),
                ("settings", {"table_name": "Lunch", "time_zone": "UTC"}),
            ]
        )
        self.post(path, **fields)

    @rule(chance=chances)
    def import_a_sheet(self, chance):
        sheet = f"Date,Ann,Hal\n2026-02-2{chance.randint(1, 2)},out,9 3"
        self.post(f"{self.host.upload(sheet)}/games")

    @rule(minutes=st.sampled_from([1, 10, 10, 24 * 60]))
    def wait(self, minutes):
        self.clock.advance(minutes=minutes)
        self.days_passed += minutes > 10

    @rule(chance=chances)
    def undo_anything_that_is_offered(self, chance):
        if offered := [each for each in self.host.undo_addresses() if each not in self.first_undos]:
            self.host.do(chance.choice(offered[:4]))

    @invariant()
    def totals_are_a_plain_recount(self):
        self.look()
        for board in self.host.boards():
            counted = {name: total for name, total in board.totals.items() if "Team " not in name}
            expected = recount(self.games[board.id], counted)
            assert counted == {name: expected[name] for name in counted}

    def teardown(self):
        for path in PAGES:
            assert self.host.get(path).status_code == 200, path
        Device(self.app).bring(self.host.get("export.json").data)
        self.play_on()
        while offered := self.next_undo():
            self.host.do(offered)
        now = self.state()
        for game in now["games"] if self.days_passed else ():
            game["over"] = False
        assert now == self.first_state

    def play_on(self):
        """No table is stuck: new people can sit down and score a hand."""
        self.look()
        for game in self.on_board:
            self.host.do(f"games/{game}/end", anyway="yes")
        self.host.do(f"games/{self.on_board[0]}/next", players="Yan, Zia")
        game = max(board.id for board in self.host.boards())
        self.host.enter(game=game, hand=1, Yan="out", Zia="9")
        assert self.host.hands(game) == [{"Yan": "out", "Zia": "9"}]

    def next_undo(self):
        path = "log"
        while path:
            page = parse(self.host.get(path).text)
            for form in page.one(css_class="log").all("form"):
                address = form.attributes["action"].split("/", 3)[3]
                if form.text == "Undo" and address not in self.first_undos:
                    return address
            older = [link for link in page.all("a") if link.text == "Older changes"]
            path = older and older[0].attributes["href"].split("/", 3)[3]
        return None


def recount(game, shown):
    """With a pencil. Elimination stops the points for missed hands, but not for cards entered."""
    rules, totals = game.rules, Counter()
    team = {seat.name: seat.team or seat.name for seat in game.seats}
    helps, has_hands = -1 if rules.method == "own-cards" else 1, False

    def eliminated():
        sides = {name: sum(totals[n] for n in shown if team[n] == team[name]) for name in shown}
        counts = has_hands and rules.ending == "elimination" and not game.play_on
        return {name for name in shown if counts and sides[name] >= rules.target}

    def adjust(is_due):
        for each in (each for each in game.adjustments if is_due(each.after)):
            totals[game.name(each.player)] += each.amount * (
                -helps if each.kind == "fine" else helps
            )

    for hand in game.hands:
        adjust((hand.number - 1).__eq__)
        out = eliminated()
        entries = {game.name(player): result for player, result in hand.results.items()}
        winners = [name for name, result in entries.items() if result.kind == "out"]
        if hand.void or not winners or set(hand.dealt) - set(hand.results):
            continue
        held = {
            name: result.points + sum(POINTS[card] for card in result.cards)
            for name, result in entries.items()
            if result.kind != "sat-out"
        }
        [winner] = winners
        if rules.method == "own-cards":
            scores = held | {winner: rules.going_out}
        else:
            pot = held[winner] + sum(n for name, n in held.items() if team[name] != team[winner])
            scores = dict.fromkeys(held, 0) | {winner: pot + rules.going_out}
        if rules.missed_hand == "worst":
            worst = (max if rules.method == "own-cards" else min)(scores.values())
            scores = {name: worst for name in shown if name not in out} | scores
        totals.update(scores)
        has_hands = True
    adjust(len(game.hands).__le__)
    return totals


@pytest.mark.long
@pytest.mark.sqlite_only
def test_no_sequence_breaks_a_table_and_undo_takes_all_of_it_back(app, clock):
    run_state_machine_as_test(
        lambda: Table(app, clock), settings=settings(max_examples=8, stateful_step_count=25)
    )
