"""Seating people who arrive while a game is going."""

from collections.abc import Sequence

from scorekeeper.ledger.actions import games, seating
from scorekeeper.ledger.actions.games import Arrangement, Crowded
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Player, Table


def game_for(table: Table, players: Sequence[Player]) -> Game | None:
    """The open game that they left, or else the smallest."""

    def distance(game: Game) -> tuple[bool, int]:
        return not any(game.seat_of(player.id) for player in players), len(game.present)

    return min(table.open_games(), key=distance, default=None)


def admit(
    change: Change, game: Game, players: Sequence[Player], arrangement: Arrangement | None
) -> bool:
    """Seats them in that game. False if it was split instead, and they start a new one."""
    seating.require_open(game)
    table, cap = change.table, game.rules.player_cap
    everyone = sorted({*players, *map(table.player, game.present)}, key=lambda p: p.position)
    # Past the cap, the table has already chosen.
    overflows = len(game.present) <= cap < len(everyone) and not game.has_teams
    if overflows and arrangement is None:
        raise Crowded(everyone, cap, players, game)
    if overflows and arrangement is Arrangement.SIDE_BY_SIDE:
        for player in players:
            seating.leave(change, player)
        games.finish(change, game)
        games.start(change, everyone, arrangement)
        return False
    for player in players:
        seating.seat(change, game, player)
    if overflows and arrangement is Arrangement.TEAMS:
        seating.form_teams(change, game)
    return True
