"""Seating people who arrive while a game is going."""

from collections.abc import Sequence

from scorekeeper.ledger.actions import board, games, seating
from scorekeeper.ledger.actions.games import Arrangement, Crowded
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Player, Table
from scorekeeper.rules.history.sittings import FINAL


def game_for(table: Table, players: Sequence[Player]) -> Game | None:
    """The open game that they left, or else the smallest. Nobody walks into a final."""

    def distance(game: Game) -> tuple[bool, int]:
        return not any(game.seat_of(player.id) for player in players), len(game.present)

    open_to_them = (g for g in table.open_games() if g.label != FINAL or not distance(g)[0])
    return min(open_to_them, key=distance, default=None)


def admit(
    change: Change, game: Game, players: Sequence[Player], arrangement: Arrangement | None
) -> bool:
    """Seats them in that game. False if it was split instead, and they start a new one."""
    seating.require_open(game)
    table, cap = change.table, game.rules.player_cap
    everyone = sorted({*players, *map(table.player, game.present)}, key=lambda p: p.position)
    # Past the cap, the table has already chosen.
    overflows = len(game.present) <= cap < len(everyone) and not game.has_teams
    if overflows and arrangement in (None, Arrangement.SIDE_BY_SIDE):
        for player in players:
            seating.leave(change, player)
        games.finish(change, game)
        if not board.is_tonights(game, change.stamp.at):
            games.redate(change, game, table.today)  # a sitting has one day, and its hands count
        split = games.start(change, everyone, Arrangement.SIDE_BY_SIDE)
        if arrangement is None:
            raise Crowded(split, players, game)
        return False
    for player in players:
        seating.seat(change, game, player)
    if overflows and arrangement is Arrangement.TEAMS:
        seating.form_teams(change, game)
    return True
