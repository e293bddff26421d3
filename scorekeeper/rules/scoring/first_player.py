"""Who deals and who goes first in the hand being played, and why."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from scorekeeper.i18n import _
from scorekeeper.rules.house.house_rules import FirstPlayerRule
from scorekeeper.rules.scoring.records import GameRecord, Kind, PlayerId, clockwise_after
from scorekeeper.rules.scoring.scoring import ScoreSheet
from scorekeeper.rules.wording import figure, on_day


@dataclass(frozen=True)
class FirstPlayer:
    player: PlayerId
    reason: str
    by_lot: bool = False


@dataclass(frozen=True)
class LastTotal:
    """How a player ended their last game of a day, with what they had before any split."""

    name: str
    total: int
    badness: int
    game: int  # its place among the day's games, or that of the game that it was split from


@dataclass(frozen=True)
class PastDay:
    day: date
    games: Sequence[ScoreSheet]  # in the order they were played
    split_from: Mapping[int, int] = field(default_factory=dict)  # by places in `games`

    @cached_property
    def finals(self) -> dict[PlayerId, LastTotal]:
        finals = {}
        for at, sheet in enumerate(self.games):
            parts = [at]
            while parts[-1] in self.split_from:
                parts.append(self.split_from[parts[-1]])
            for player in filter(sheet.played.get, sheet.totals):
                total = sum(self.games[part].totals.get(player, 0) for part in parts)
                badness = total if sheet.game.rules.lowest_wins else -total
                finals[player] = LastTotal(sheet.game.name(player), total, badness, parts[-1])
        return finals


def first_player(sheet: ScoreSheet, history: Iterable[PastDay], today: date) -> FirstPlayer | None:
    """`history` is the days of finished games, newest first, and is read only as far as needed."""
    seated, hand = sheet.playing_now, sheet.game.open_hand
    if len(seated) < 2:
        return None
    if hand and hand.named_first is not None and hand.named_first in seated:
        # Translators: under "Ann goes first": another player chose her. Best without a gender.
        return FirstPlayer(hand.named_first, _("named to start"))

    match sheet.game.rules.first_player:
        case FirstPlayerRule.LEFT_OF_DEALER:
            deals = dealer(sheet.game, sheet.game.hand_number, seated)
            # Translators: under "Ann goes first": where she sits
            reason = _("left of %(name)s, who deals", name=sheet.game.name(deals))
            no_deal_yet = not any(each.dealer or each.named_dealer for each in sheet.game.hands)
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
        is_coming = hand.number == hand_number and not hand.played
        if is_coming and hand.named_dealer is not None and hand.named_dealer in seated:
            return hand.named_dealer
        if hand.played and not hand.void and hand.dealer is not None:
            dealt = hand.dealer
            if hand.sits_out(dealt):  # known only once the hand was entered
                dealt = _next_seated(dealt, [p for p in hand.dealt if not hand.sits_out(p)], game)
            return dealt if hand.number == hand_number else _next_seated(dealt, seated, game)
    return _by_lot(game, seated).player


def _highest_in_last_hand(sheet: ScoreSheet, seated: Sequence[PlayerId]) -> FirstPlayer:
    game, last = sheet.game, sheet.hands[-1].hand
    counted = [p for p in last.played if last.results[p].kind not in (Kind.OUT, Kind.IN_PILE)]
    losers = [player for player in clockwise_after(last.winner, last.dealt) if player in counted]
    held = {player: last.results[player].held(game.rules) for player in losers}

    def claim(player: PlayerId) -> tuple[int, int]:
        return held[player], sheet.totals[player]

    candidates = [player for player in losers if player in seated]
    if not candidates:
        return _left_of_the_winner(sheet, seated)

    first, highest = max(candidates, key=claim), max(losers, key=claim)
    # Translators: under "Ann goes first": the points that she held
    reasons = [_("%(points)s in the last hand", points=figure(held[first]))]
    tied = [player for player in candidates if player != first and held[player] == held[first]]
    if any(claim(player) == claim(first) for player in tied):
        reasons.append(_tie_by_seat(sheet))
    elif tied:
        # Translators: how a tie for going first was settled. It follows a semicolon.
        reasons.append(_("a tie, so the higher total"))
    if highest != first:
        # Translators: why someone else goes first. It follows a semicolon.
        reasons.append(_("%(name)s is not playing", name=game.name(highest)))
    return FirstPlayer(first, "; ".join(reasons))


def _highest_total(sheet: ScoreSheet, seated: Sequence[PlayerId]) -> FirstPlayer:
    winner = sheet.hands[-1].hand.winner
    totals = {p: sheet.totals.get(p, 0) for p in _seated_after(winner, seated, sheet.game)}
    first = max(totals, key=totals.__getitem__)
    # Translators: under "Ann goes first"
    reasons = [_("%(points)s is the highest total", points=figure(totals[first]))]
    if list(totals.values()).count(totals[first]) > 1:
        reasons.append(_tie_by_seat(sheet))
    return FirstPlayer(first, "; ".join(reasons))


def _went_out(sheet: ScoreSheet, seated: Sequence[PlayerId]) -> FirstPlayer:
    winner = sheet.hands[-1].hand.winner
    if winner is not None and winner in seated:
        # Translators: under "Ann goes first": she played her last card, and so won that hand
        return FirstPlayer(winner, _("went out in the last hand"))
    return _left_of_the_winner(sheet, seated)


def _left_of_the_winner(sheet: ScoreSheet, seated: Sequence[PlayerId]) -> FirstPlayer:
    game, winner = sheet.game, sheet.hands[-1].hand.winner
    if winner is None:
        # Translators: under "Ann goes first": where she sits
        return FirstPlayer(seated[0], _("in the first seat"))
    # Translators: under "Ann goes first": where she sits
    reason = _("left of %(name)s, who went out", name=game.name(winner))
    return FirstPlayer(_next_seated(winner, seated, game), reason)


def _tie_by_seat(sheet: ScoreSheet) -> str:
    winner = sheet.hands[-1].hand.winner
    if winner is None:
        # Translators: how a tie for going first was settled. It follows a semicolon.
        return _("a tie, so the earlier seat")
    # Translators: a tie for going first went to the next seat after this player's
    return _("a tie, so next after %(name)s", name=sheet.game.name(winner))


def last_day_together(seated: Sequence[PlayerId], history: Iterable[PastDay]) -> PastDay | None:
    """The latest on which two or more of them finished a game."""
    return next((past for past in history if len(past.finals.keys() & set(seated)) >= 2), None)


def _worst_last_time(
    seated: Sequence[PlayerId], history: Iterable[PastDay], today: date
) -> FirstPlayer | None:
    past = last_day_together(seated, history)
    if past is None:
        return None
    finals = past.finals
    most = max(finals[player].badness for player in seated if player in finals)
    first, *tied = (p for p in seated if p in finals and finals[p].badness == most)
    points, when = figure(finals[first].total), on_day(past.day, today)
    # Translators: under "Ann goes first": her last total, as "77 on Monday" or "77 earlier today"
    reasons = [_("%(points)s %(when)s", points=points, when=when)]
    if tied:
        reasons.append(_("a tie, so the earlier seat"))
    rivals = (finals[p] for p in sorted(finals) if finals[p].game == finals[first].game)
    if (worst := max(rivals, key=lambda final: final.badness)).badness > most:
        name, points = worst.name, figure(worst.total)
        # Translators: why someone else goes first. It follows a semicolon.
        reasons.append(_("%(name)s, on %(points)s, is not in this game", name=name, points=points))
    return FirstPlayer(first, "; ".join(reasons))


def _by_lot(game: GameRecord, seated: Sequence[PlayerId]) -> FirstPlayer:
    drawn = game.lot if game.lot in seated else _next_seated(game.lot, seated, game)
    # Translators: under "Ann goes first": chosen at random. Best without a gender.
    return FirstPlayer(drawn, _("drawn by lot"), by_lot=True)


def _next_seated(player: PlayerId, seated: Sequence[PlayerId], game: GameRecord) -> PlayerId:
    return next(iter(_seated_after(player, seated, game)), player)


def _seated_after(
    player: PlayerId | None, seated: Sequence[PlayerId], game: GameRecord
) -> list[PlayerId]:
    return [other for other in clockwise_after(player, list(game.seat_of)) if other in seated]
