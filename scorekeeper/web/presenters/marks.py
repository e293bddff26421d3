"""The marks of the players whom a page shows together."""

from collections.abc import Iterable, Sequence

from scorekeeper.ledger.models import Game, Player
from scorekeeper.rules.marks import COLOURS, Mark, marks


def marks_of(players: Iterable[Player]) -> dict[int, Mark]:
    oldest_first = sorted(players, key=lambda player: player.id)
    wishes = tuple((each.name, each.colour, each.emoji) for each in oldest_first)
    return {each.id: mark for each, mark in zip(oldest_first, marks(wishes), strict=True)}


def marks_in(game: Game) -> dict[int, Mark]:
    return marks_of(game.table.player(seat.player_id) for seat in game.seats)


def marks_of_newcomers(names: Sequence[str]) -> Sequence[Mark]:
    return marks(tuple((name, place % COLOURS, None) for place, name in enumerate(names)))
