"""The people of a table."""

from scorekeeper.db.session import db
from scorekeeper.ledger import consistency, events
from scorekeeper.ledger.actions import seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Player, Table
from scorekeeper.rules.limits import PLAYERS_A_TABLE, TOO_MANY_PLAYERS
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.refusal import Refused


def add(change: Change, typed_name: str) -> Player:
    """The player of that name: found, brought back from retirement, or new."""
    name = tidy_name(typed_name)
    player = find(change.table, name)
    if player is None:
        player = enrol(change.table, name)
        change.report(events.Joined(name), undoable=False)
    elif change.set(player, retired=False):
        change.report(events.Unretired(player.name))
    return player


def find(table: Table, name: str) -> Player | None:
    key = name_key(name)
    return next((player for player in table.players if player.name_key == key), None)


def enrol(table: Table, name: str, field: str = "name") -> Player:
    if len(table.players) >= PLAYERS_A_TABLE:
        raise Refused(TOO_MANY_PLAYERS, field=field)
    position = max((player.position for player in table.players), default=0) + 1
    player = Player(name=name, name_key=name_key(name), position=position)
    table.players.append(player)
    db.session.flush()
    return player


def rename(change: Change, player: Player, typed_name: str) -> None:
    old_name, name = player.name, tidy_name(typed_name)
    if change.set(player, name=name, name_key=name_key(name)):
        consistency.check_name_is_free(player)
        change.report(events.Renamed(old_name, name))


def retire(change: Change, player: Player) -> None:
    seating.leave(change, player)
    if change.set(player, retired=True):
        change.report(events.Retired(player.name))


def swap_places(change: Change, earlier: Player, later: Player) -> None:
    """Makes `earlier` sit before `later`. Said twice, it still swaps them once."""
    if earlier.position <= later.position:
        return
    first_place, second_place = later.position, earlier.position
    change.set(earlier, position=first_place)
    change.set(later, position=second_place)
    for game in change.table.open_games():
        for seat in game.seats:
            change.set(seat, position=change.table.player(seat.player_id).position)
    # Undoing it after the next game began would leave the roster and the seats at odds.
    change.report(events.SwappedSeats((earlier.name, later.name)), undoable=False)
