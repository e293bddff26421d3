"""All of a game that a phone needs to go on scoring alone. static/js/offline/record.js reads it."""

from collections.abc import Mapping
from typing import Any

from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.toggles import SCORING_TOGGLES
from scorekeeper.rules.scoring.first_player import PastDay
from scorekeeper.rules.scoring.records import HandRecord, Kind, PlayerId, Result
from scorekeeper.rules.scoring.scoring import ScoreSheet
from scorekeeper.web.live.keypad_data import result_json


def scorer_data(sheet: ScoreSheet, last_time: PastDay | None) -> dict[str, Any]:
    game, rules = sheet.game, sheet.game.rules
    # Every save comes here, and under own cards the scorer has added them up already.
    held = {line.hand.number: line.scores for line in sheet.hands} if rules.lowest_wins else {}
    return {
        "rules": scoring_rules(rules),
        "seats": [(seat.player, seat.team, seat.away) for seat in game.seats],
        "hands": [_hand(hand, rules, held.get(hand.number, {})) for hand in game.hands],
        "adjustments": [
            (each.player, each.points(rules), each.after, each.kind.label)
            for each in game.adjustments
        ],
        "lot": game.lot,
        "playOn": game.play_on,
        "totals": sheet.totals,
        "lastTime": last_time and _day(last_time),
    }


def scoring_rules(rules: HouseRules) -> dict[str, Any]:
    return {name: getattr(rules, name) for name in (*SCORING_TOGGLES, "fingerprint")}


def _hand(hand: HandRecord, rules: HouseRules, held: Mapping[PlayerId, int]) -> list[Any]:
    """Every frame holds every hand, so cards go as their total."""
    results = [
        held[player] if held and result and result.kind is Kind.CARDS else _brief(result, rules)
        for player, result in zip(hand.dealt, map(hand.results.get, hand.dealt), strict=True)
    ]
    rare = (hand.void, hand.named_first, hand.named_dealer, hand.side)
    return [hand.dealt, results, hand.dealer, *(rare if any(rare) else ())]


def _brief(result: Result | None, rules: HouseRules) -> object:
    if result and result.is_own_count and not result.as_written:
        return result.held(rules)
    return result_json(result)


def _day(past: PastDay) -> dict[str, Any]:
    finals = {player: vars(final) for player, final in past.finals.items()}
    return {"day": past.day.isoformat(), "finals": finals}
