"""The overall ranking of a sitting: games side by side, and the rounds that followed."""

from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction
from math import inf

from scorekeeper.i18n import _
from scorekeeper.rules.history.sittings import FINAL, Sitting
from scorekeeper.rules.history.statistics import GameSummary, Showing, points_a_hand, ranked
from scorekeeper.rules.scoring.records import PlayerId


@dataclass(frozen=True)
class Place:
    """Its points, hands and labels are those of the player's games before any final."""

    player: PlayerId
    points: int
    hands: int
    labels: tuple[int, ...]
    in_final: Showing | None
    rank: int | None = None  # None: too few hands


def game_title(label: int) -> str:
    # Translators: the deciding game between the winners of the others
    return _("Final") if label == FINAL else _("Game %(number)s", number=label)


def counted_overall(sitting: Sitting) -> list[GameSummary]:
    """The games that count towards points a hand: those scored by the latest game's method."""
    played = [game for game in sitting if game.hands and game.label != FINAL]
    return [game for game in played if game.method is played[-1].method]


def overall(sitting: Sitting) -> list[Place]:
    """Finalists in the final's order, then the rest by points a hand. Ties are shared."""
    games = counted_overall(sitting)
    finals = [game for game in sitting if game.hands and game.label == FINAL]
    in_final = {each.player: each for game in finals[-1:] for each in game.showings}
    places = {player: Place(player, 0, 0, (), each) for player, each in in_final.items()}
    for game in games:
        for each in game.showings:
            was = places.get(each.player) or Place(each.player, 0, 0, (), None)
            points, hands = was.points + each.points, was.hands + each.hands
            labels = (*was.labels, game.label)
            places[each.player] = Place(each.player, points, hands, labels, was.in_final)
    enough = {p for p in places if p in in_final or 2 * places[p].hands > _offered(p, games)}
    enough = enough or set(places)

    def badness(player: PlayerId) -> tuple[float, bool, Fraction]:
        if player in in_final:
            return in_final[player].rank or len(places) + 1, False, Fraction()
        place = places[player]
        return inf, player not in enough, points_a_hand(place.points, place.hands, games[0].method)

    order = ranked(sorted(places), badness)
    return [replace(places[p], rank=rank if p in enough else None) for rank, p in order]


def _offered(player: PlayerId, games: Sitting) -> int:
    """The hands of their own games, and of the longest game in each round that they missed."""
    own = [game for game in games if player in game.seated]
    rounds, company = {game.round for game in own}, {p for game in own for p in game.seated}
    missed = defaultdict[int, int](int)
    for game in (game for game in games if player not in game.seated):
        # Games with a player in both only seem to overlap, because one was reopened.
        beside = (each for each in own if not each.present & game.present)
        was_busy = any(each.began < game.until and game.began < each.until for each in beside)
        # Another group's rematch was never theirs to miss.
        went_on_without = game.round not in rounds and company & game.seated
        if not was_busy and (game.began < own[0].began or went_on_without):
            missed[game.round] = max(missed[game.round], game.hands)
    return sum(game.hands for game in own) + sum(missed.values())
