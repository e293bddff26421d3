"""What the keypad needs to know of a game. static/js/types.d.ts describes it from the other end."""

from typing import Any

from scorekeeper.clock import milliseconds
from scorekeeper.ledger.models import Game, Hand
from scorekeeper.rules.house.house_rules import HouseRules, Method
from scorekeeper.rules.scoring.records import Result
from scorekeeper.rules.scoring.scoring import ScoreSheet

KeypadData = dict[str, Any]
OLD_HANDS = 3  # unfinished ones, which a late tap could be for


def keypad_data(game: Game, sheet: ScoreSheet, over: bool, hand_number: int | None) -> KeypadData:
    """With a hand's number, it is for correcting that hand; without, for the board."""
    number = hand_number or sheet.game.hand_number
    unfinished = [hand.number for hand in sheet.game.hands[: number - 1] if hand.unfinished]
    wanted = {*unfinished[-OLD_HANDS:], number - 1, number}
    hands = {hand.number: _hand(hand) for hand in game.hands if hand.number in wanted}
    if hand_number is None and number in hands:
        hands[number]["dealt"] = sheet.dealt_now
    runs_out_at = game.runs_out_at()
    players = (game.table.player(seat.player) for seat in sheet.game.seats)
    return {
        "id": game.id,
        "hand": number,
        "correcting": hand_number is not None,
        "over": over,
        "runsOutAt": runs_out_at and milliseconds(runs_out_at),
        "names": {seat.player: seat.name for seat in sheet.game.seats},
        "standIns": {each.stand_in: each.id for each in players if each.stand_in},
        "seated": sheet.players if over and hand_number is None else sheet.still_in,
        "present": game.present,
        "label": game.label,
        "hands": hands,
        "onePile": game.table.counts_one_pile,
        "hasTeams": game.has_teams,
        **keypad_rules(game.rules),
    }


def keypad_rules(rules: HouseRules) -> dict[str, Any]:
    return {
        "lowestWins": rules.lowest_wins,
        "collects": rules.method is Method.WINNER_COLLECTS,
        "countsWins": rules.counts_wins,
        "decks": rules.decks,
        "sides": rules.sides,
        "knocksOut": rules.knocks_out,
        "offKeypad": rules.off_keypad,
        "cards": [
            [
                card.id,
                card.shown_name,
                card.shown_face,
                card.look,
                card.points,
                card.copies,
                card.key,
                card.side,
            ]
            for card in rules.in_play.values()
        ],
    }


def result_json(result: Result | None) -> dict[str, Any] | None:
    if result is None:
        return None
    return {name: value for name, value in vars(result).items() if value}


def _hand(hand: Hand) -> dict[str, Any]:
    return {
        "number": hand.number,
        "dealt": hand.dealt,
        "side": hand.side,
        "void": hand.void,
        "results": {player: result_json(entry.result) for player, entry in hand.entries.items()},
        "stamps": {
            player: [stamp.name, stamp.device, milliseconds(stamp.at)]
            for player, entry in hand.entries.items()
            if (stamp := entry.stamp) and not hand.void
        },
    }
