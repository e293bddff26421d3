"""Players' statistics. Each game is summarised once, and standings add the summaries up."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from fractions import Fraction
from itertools import groupby, permutations
from operator import attrgetter
from typing import Any, TypeVar

from scorekeeper.rules.house.cards import Look
from scorekeeper.rules.house.house_rules import Method
from scorekeeper.rules.scoring.records import PlayerId
from scorekeeper.rules.scoring.scoring import ScoreSheet
from scorekeeper.rules.scoring.standings import Standing, standings, winners_among

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Feat:
    """One hand's score, and where to find it."""

    points: int
    game: int
    hand: int
    day: date


@dataclass(frozen=True, slots=True)
class Showing:
    """How one player did in one game. Only hands that they played count here."""

    player: PlayerId
    won: bool
    rank: int | None
    total: int
    hands: int
    hands_won: int
    hands_in_a_row: int
    points: int
    highest: Feat
    wilds: int


@dataclass(frozen=True, slots=True)
class GameSummary:
    id: int
    day: date
    note: str
    label: int
    round: int
    method: Method
    hands: int
    unfinished: int
    showings: tuple[Showing, ...]  # best first
    teams: tuple[Standing, ...]  # best first; none in a game without them
    seated: frozenset[PlayerId]
    present: frozenset[PlayerId]  # those who have not left
    over: bool
    imported: bool
    began: datetime
    until: datetime  # when play ceased, as far as is known
    stopped_at: datetime | None  # when it was ended, unless the scores ended it
    split_into: tuple[int, ...] = ()  # games' ids; sittings.with_splits() finds them


@dataclass
class Career:
    """One player's games under one scoring method."""

    player: PlayerId
    highest: Feat  # the worst hand where the lowest wins, and otherwise the best
    rank: int = 0
    games: int = 0
    games_won: int = 0
    hands: int = 0
    hands_won: int = 0
    points: int = 0
    wilds: int = 0
    streak: int = 0  # games won in a row, up to their latest
    longest_streak: int = 0
    hands_in_a_row: int = 0  # within one game
    beat: Counter[PlayerId] = field(default_factory=Counter)  # games finished ahead of each rival

    @property
    def percent_won(self) -> int:
        return (200 * self.games_won + self.games) // (2 * self.games or 1)


def showings_in(sheet: ScoreSheet, game_id: int, day: date) -> tuple[Showing, ...]:
    """Best first."""
    ranking = standings(sheet)
    best = winners_among(ranking)
    wilds = {card.id for card in sheet.game.rules.cards if card.look is Look.WILD}

    def showing(player: PlayerId, standing: Standing) -> Showing:
        own = [scored for scored in sheet.hands if player in scored.hand.played]
        feats = [Feat(scored.scores[player], game_id, scored.hand.number, day) for scored in own]
        went_out = [scored.hand.winner == player for scored in own]
        held = (scored.hand.results[player] for scored in own if scored.hand.winner != player)
        return Showing(
            player,
            won=standing in best,
            rank=standing.rank,
            total=sheet.totals[player],
            hands=len(own),
            hands_won=sum(went_out),
            hands_in_a_row=max(sum(run) for _, run in groupby(went_out)),
            points=sum(feat.points for feat in feats),
            highest=max(feats, key=attrgetter("points")),
            wilds=sum(card in wilds for result in held for card in result.cards),
        )

    return tuple(showing(p, each) for each in ranking for p in each.members if sheet.played[p])


def careers(games: Iterable[GameSummary]) -> dict[Method, list[Career]]:
    """Takes games oldest first, and ranks the players of each scoring method apart."""
    found: dict[Method, dict[PlayerId, Career]] = {}
    for game in (game for game in games if game.hands):
        by_player = found.setdefault(game.method, {})
        for showing in game.showings:
            _add(showing, by_player, played_out=not game.split_into)
        for one, other in permutations((each for each in game.showings if each.rank), 2):
            by_player[one.player].beat[other.player] += (one.rank or 0) < (other.rank or 0)
    return {method: _in_order(by_player.values(), method) for method, by_player in found.items()}


def points_a_hand(points: int, hands: int, method: Method) -> Fraction:
    """Signed so that the lowest is best."""
    return Fraction(points if method is Method.OWN_CARDS else -points, hands)


def ranked(rivals: Iterable[T], badness: Callable[[T], Any]) -> Iterator[tuple[int, T]]:
    """Best first, with their places. Ties share one."""
    place = 1
    for _, level in groupby(sorted(rivals, key=badness), badness):
        tied = list(level)
        yield from ((place, rival) for rival in tied)
        place += len(tied)


def _in_order(found: Iterable[Career], method: Method) -> list[Career]:
    """By games won, then the share of games won, then points a hand."""

    def badness(career: Career) -> tuple[int, Fraction, Fraction]:
        share = Fraction(career.games_won, career.games or 1)
        return -career.games_won, -share, points_a_hand(career.points, career.hands, method)

    by_joining = sorted(found, key=attrgetter("player"))
    return [replace(career, rank=place) for place, career in ranked(by_joining, badness)]


def _add(showing: Showing, by_player: dict[PlayerId, Career], *, played_out: bool) -> None:
    if showing.player not in by_player:
        by_player[showing.player] = Career(showing.player, showing.highest)
    career = by_player[showing.player]
    career.games += played_out
    career.games_won += showing.won
    career.hands += showing.hands
    career.hands_won += showing.hands_won
    career.points += showing.points
    career.wilds += showing.wilds
    if played_out:
        career.streak = career.streak + 1 if showing.won else 0
    career.longest_streak = max(career.longest_streak, career.streak)
    career.hands_in_a_row = max(career.hands_in_a_row, showing.hands_in_a_row)
    career.highest = max(career.highest, showing.highest, key=attrgetter("points"))
