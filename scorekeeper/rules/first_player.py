"""Who deals and who goes first in the hand being played, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from scorekeeper.rules.house_rules import FirstPlayerRule
from scorekeeper.rules.records import GameRecord, PlayerId, clockwise_after
from scorekeeper.rules.scoring import ScoreSheet
from scorekeeper.rules.wording import figure, on_day


@dataclass(frozen=True)
class FirstPlayer:
    player: PlayerId
    reason: str
    by_lot: bool = False


@dataclass(frozen=True)
class PastDay:
    day: date
    games: Sequence[ScoreSheet]  # in the order they were played


def first_player(sheet: ScoreSheet, history: Iterable[PastDay], today: date) -> FirstPlayer | None:
    """`history` is the days of finished games, newest first, and is read only as far as needed."""
    seated, hand = sheet.playing_now, sheet.game.open_hand
    if len(seated) < 2:
        return None
    if hand and hand.named_first is not None and hand.named_first in seated:
        return FirstPlayer(hand.named_first, "named to start")

    match sheet.game.rules.first_player:
        case FirstPlayerRule.LEFT_OF_DEALER:
            deals = dealer(sheet.game, sheet.game.hand_number, seated)
            reason = f"left of {sheet.game.name(deals)}, who deals"
            no_deal_yet = all(hand.dealer is None for hand in sheet.game.hands)
            return FirstPlayer(_next_seated(deals, seated, sheet.game), reason, by_lot=no_deal_yet)
        case FirstPlayerRule.WENT_OUT:
            return _went_out(sheet, seated) if sheet.hands else _by_lot(sheet.game, seated)
        case _ if not sheet.hands:
            return _worst_last_time(seated, history, today) or _by_lot(sheet.game, seated)
        case FirstPlayerRule.HIGHEST_HAND:
            return _highest_in_last_hand(sheet, seated)
        case FirstPlayerRule.HIGHEST_TOTAL:
            return _highest_total(sheet, seated)


def dealer(game: GameRecord, hand_number: int, seated: Sequence[PlayerId]) -> PlayerId:
    """The lot picks the first dealer, and the deal then moves one seat clockwise a hand."""
    for hand in reversed(game.hands[:hand_number]):
        if hand.played and not hand.void and hand.dealer is not None:
            dealt = hand.dealer
            if hand.sits_out(dealt):  # known only once the hand was entered
                dealt = _next_seated(dealt, [p for p in hand.dealt if not hand.sits_out(p)], game)
            return dealt if hand.number == hand_number else _next_seated(dealt, seated, game)
    return _by_lot(game, seated).player


def _highest_in_last_hand(sheet: ScoreSheet, seated: Sequence[PlayerId]) -> FirstPlayer:
    game, last = sheet.game, sheet.hands[-1].hand
    losers = [
        p for p in clockwise_after(last.winner, last.dealt) if p in last.played and p != last.winner
    ]
    held = {player: last.results[player].held(game.rules) for player in losers}

    def claim(player: PlayerId) -> tuple[int, int]:
        return held[player], sheet.totals[player]

    candidates = [player for player in losers if player in seated]
    if not candidates:
        return _left_of_the_winner(sheet, seated)

    first, highest = max(candidates, key=claim), max(losers, key=claim)
    reason = f"{figure(held[first])} in the last hand"
    tied = [player for player in candidates if player != first and held[player] == held[first]]
    if any(claim(player) == claim(first) for player in tied):
        reason += _tie_by_seat(sheet)
    elif tied:
        reason += "; a tie, so the higher total"
    if highest != first:
        reason += f"; {game.name(highest)} is not playing"
    return FirstPlayer(first, reason)


def _highest_total(sheet: ScoreSheet, seated: Sequence[PlayerId]) -> FirstPlayer:
    winner = sheet.hands[-1].hand.winner
    totals = {p: sheet.totals.get(p, 0) for p in _seated_after(winner, seated, sheet.game)}
    first = max(totals, key=totals.__getitem__)
    reason = f"{figure(totals[first])} is the highest total"
    if list(totals.values()).count(totals[first]) > 1:
        reason += _tie_by_seat(sheet)
    return FirstPlayer(first, reason)


def _went_out(sheet: ScoreSheet, seated: Sequence[PlayerId]) -> FirstPlayer:
    winner = sheet.hands[-1].hand.winner
    if winner is not None and winner in seated:
        return FirstPlayer(winner, "went out in the last hand")
    return _left_of_the_winner(sheet, seated)


def _left_of_the_winner(sheet: ScoreSheet, seated: Sequence[PlayerId]) -> FirstPlayer:
    game, winner = sheet.game, sheet.hands[-1].hand.winner
    if winner is None:
        return FirstPlayer(seated[0], "in the first seat")
    return FirstPlayer(
        _next_seated(winner, seated, game), f"left of {game.name(winner)}, who went out"
    )


def _tie_by_seat(sheet: ScoreSheet) -> str:
    winner = sheet.hands[-1].hand.winner
    seat = "the earlier seat" if winner is None else f"next after {sheet.game.name(winner)}"
    return f"; a tie, so {seat}"


def _worst_last_time(
    seated: Sequence[PlayerId], history: Iterable[PastDay], today: date
) -> FirstPlayer | None:
    for past in history:
        last_game = {p: sheet for sheet in past.games for p in seated if sheet.played.get(p)}
        if len(last_game) < 2:
            continue
        badness = {
            player: sheet.totals[player] * (1 if sheet.game.rules.lowest_wins else -1)
            for player, sheet in last_game.items()
        }
        worst = [player for player in seated if badness.get(player) == max(badness.values())]
        reason = f"{figure(last_game[worst[0]].totals[worst[0]])} {on_day(past.day, today)}"
        return FirstPlayer(
            worst[0], f"{reason}; a tie, so the earlier seat" if worst[1:] else reason
        )
    return None


def _by_lot(game: GameRecord, seated: Sequence[PlayerId]) -> FirstPlayer:
    drawn = game.lot if game.lot in seated else _next_seated(game.lot, seated, game)
    return FirstPlayer(drawn, "drawn by lot", by_lot=True)


def _next_seated(player: PlayerId, seated: Sequence[PlayerId], game: GameRecord) -> PlayerId:
    return next(iter(_seated_after(player, seated, game)), player)


def _seated_after(
    player: PlayerId | None, seated: Sequence[PlayerId], game: GameRecord
) -> list[PlayerId]:
    return [other for other in clockwise_after(player, list(game.seat_of)) if other in seated]
