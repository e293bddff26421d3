"""The phone's scorer against the server's, by way of what a frame says of each game."""

import json
import random
from datetime import date, timedelta
from pathlib import Path

import pytest

from scorekeeper.rules.house.house_rules import Ending, FirstPlayerRule, Method, MissedHand
from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.rules.scoring.first_player import PastDay, first_player, last_day_together
from scorekeeper.rules.scoring.scoring import score
from scorekeeper.rules.scoring.standings import goal_reached, standings, winners
from scorekeeper.web.live.keypad_data import keypad_rules, result_json
from scorekeeper.web.live.scorer_data import scorer_data
from tests.support import node
from tests.support.random_games import any_game

GAMES = 2_500
TODAY = date(2026, 3, 9)


def as_the_phone_gets_it(sheet, history):
    game = sheet.game
    latest = {
        hand.number: {"results": {p: result_json(result) for p, result in hand.results.items()}}
        for hand in game.hands[-2:]
    }
    names = {seat.player: seat.name for seat in game.seats}
    return {
        "game": {"cards": keypad_rules(game.rules)["cards"], "names": names, "hands": latest},
        "packed": scorer_data(sheet, last_day_together(sheet.playing_now, history)),
        "today": TODAY.isoformat(),
    }


def by_the_server(sheet, history):
    first = first_player(sheet, history, TODAY)
    outcome = {
        "totals": sheet.totals,
        "order": [(each.members, each.rank) for each in standings(sheet)],
        "winners": [each.members for each in winners(sheet)],
        "over": goal_reached(sheet),
        "first": first and (first.player, first.reason),
    }
    return json.loads(json.dumps(outcome))


@pytest.mark.node
@pytest.mark.slow
def test_it_agrees_on_totals_order_winner_and_first_player():
    chance = random.Random(14)
    sheets = [score(any_game(chance)) for _ in range(GAMES)]
    cases = [
        (
            sheet,
            [
                PastDay(
                    TODAY - timedelta(days=chance.choice([0, 3, 9, 99])), chance.sample(sheets, 2)
                )
            ],
        )
        for sheet in sheets
    ]
    script = Path(node.__file__).with_name("outcome.js")
    outcomes = node.call_each(script, "outcome", [as_the_phone_gets_it(*case) for case in cases])
    for case, outcome in zip(cases, outcomes, strict=True):
        assert outcome == by_the_server(*case), case[0].game

    played = [sheet.game for sheet in sheets if sheet.hands]
    for key, choices in {
        "preset": PRESETS,
        "method": Method,
        "ending": Ending,
        "missed_hand": MissedHand,
        "first_player": FirstPlayerRule,
    }.items():
        assert {getattr(game.rules, key) for game in played} == set(choices)
    assert sum(bool(game.adjustments and game.seats[0].team) for game in played) > 50
    assert sum(bool(sheet.eliminated) for sheet in sheets) > 50
