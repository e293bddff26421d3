"""One ranking across a day's games, where some were played side by side."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from scorekeeper.i18n import _
from scorekeeper.rules.history.statistics import GameSummary, Showing, points_a_hand, ranked
from scorekeeper.rules.scoring.records import PlayerId

FINAL = 0  # as a game's label; the others count from 1


@dataclass(frozen=True)
class Place:
    player: PlayerId
    rank: int | None  # None: too few hands to win any of their own games
    points: int
    hands: int
    labels: tuple[int, ...]  # of their games


def game_title(label: int) -> str:
    # Translators: the deciding game between the winners of the others
    return _("Final") if label == FINAL else _("Game %(number)s", number=label)


def were_side_by_side(games: Sequence[GameSummary]) -> bool:
    return len({game.label for game in games}) > 1


def counted_overall(games: Sequence[GameSummary]) -> list[GameSummary]:
    """Oldest first. Methods are never mixed, so the latest one holds."""
    played = sorted((game for game in games if game.hands), key=lambda game: game.id)
    return [game for game in played if game.method is played[-1].method]


def overall(games: Sequence[GameSummary]) -> list[Place]:
    """By points for each hand played, best first. Ties are shared."""
    counted = counted_overall(games)
    showings = defaultdict[PlayerId, list[tuple[int, Showing]]](list)
    for game in counted:
        for showing in game.showings:
            showings[showing.player].append((game.label, showing))

    def tally(player: PlayerId, rank: int | None) -> Place:
        labels, own = zip(*showings[player], strict=True)
        points, hands = sum(each.points for each in own), sum(each.hands for each in own)
        return Place(player, rank, points, hands, labels)

    def badness(player: PlayerId) -> tuple[bool, Fraction]:
        place, played_enough = tally(player, None), any(s.rank for _, s in showings[player])
        return not played_enough, points_a_hand(place.points, place.hands, counted[0].method)

    keys = {player: badness(player) for player in sorted(showings)}
    order = ranked(keys, keys.__getitem__)
    return [tally(player, None if keys[player][0] else rank) for rank, player in order]
