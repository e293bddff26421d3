"""Bragging rights. Each game is boiled down once, and standings add the summaries up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum
from itertools import groupby, permutations
from operator import attrgetter

from scorekeeper.rules.cards import Look
from scorekeeper.rules.house_rules import Method
from scorekeeper.rules.records import PlayerId
from scorekeeper.rules.scoring import ScoreSheet
from scorekeeper.rules.standings import Standing, standings, winners_among


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"
    ALL = "all"

    def days(self, today: date) -> tuple[date, date]:
        """The first and the last. A week begins on Monday."""
        match self:
            case Period.WEEK:
                return today - timedelta(days=today.weekday()), today
            case Period.MONTH:
                return today.replace(day=1), today
            case Period.YEAR:
                return today.replace(month=1, day=1), today
            case Period.ALL:
                return date.min, date.max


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
    lowest: Feat
    highest: Feat
    wilds: int


@dataclass(frozen=True, slots=True)
class GameSummary:
    id: int
    day: date
    note: str
    method: Method
    hands: int
    unfinished: int
    showings: tuple[Showing, ...]  # best first
    teams: tuple[Standing, ...]  # best first; none in a game without them


@dataclass
class Career:
    """One player's games under one scoring method."""

    player: PlayerId
    best: Feat
    worst: Feat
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


def summarise(game_id: int, day: date, sheet: ScoreSheet, note: str = "") -> GameSummary:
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
            lowest=min(feats, key=attrgetter("points")),
            highest=max(feats, key=attrgetter("points")),
            wilds=sum(card in wilds for result in held for card in result.cards),
        )

    showings = [showing(p, each) for each in ranking for p in each.members if sheet.played[p]]
    unfinished = sum(hand.unfinished for hand in sheet.game.hands)
    method = sheet.game.rules.method
    teams = tuple(each for each in ranking if each.team)
    return GameSummary(
        game_id, day, note, method, len(sheet.hands), unfinished, tuple(showings), teams
    )


def careers(games: Iterable[GameSummary]) -> dict[Method, list[Career]]:
    """From games oldest first, to the most games won first. Methods are never mixed."""
    found: dict[Method, dict[PlayerId, Career]] = {}
    for game in (game for game in games if game.hands):
        by_player = found.setdefault(game.method, {})
        for showing in game.showings:
            _add(showing, by_player, lowest_wins=game.method is Method.OWN_CARDS)
        for one, other in permutations((each for each in game.showings if each.rank), 2):
            by_player[one.player].beat[other.player] += (one.rank or 0) < (other.rank or 0)
    return {
        method: sorted(by_player.values(), key=lambda each: (-each.games_won, -each.hands_won))
        for method, by_player in found.items()
    }


def _add(showing: Showing, by_player: dict[PlayerId, Career], lowest_wins: bool) -> None:
    best, worst = showing.lowest, showing.highest
    if not lowest_wins:
        best, worst = worst, best
    if showing.player not in by_player:
        by_player[showing.player] = Career(showing.player, best, worst)
    career, badness = by_player[showing.player], 1 if lowest_wins else -1
    career.games += 1
    career.games_won += showing.won
    career.hands += showing.hands
    career.hands_won += showing.hands_won
    career.points += showing.points
    career.wilds += showing.wilds
    career.streak = career.streak + 1 if showing.won else 0
    career.longest_streak = max(career.longest_streak, career.streak)
    career.hands_in_a_row = max(career.hands_in_a_row, showing.hands_in_a_row)
    career.best = min(career.best, best, key=lambda feat: badness * feat.points)
    career.worst = max(career.worst, worst, key=lambda feat: badness * feat.points)
