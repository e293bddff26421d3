"""The people of a table."""

import secrets
from collections.abc import Sequence

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger import consistency, events
from scorekeeper.ledger.actions import seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Player, Table
from scorekeeper.rules.limits import EMOJI, PLAYERS_A_TABLE, too_many_players
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.refusal import Refused


def add(change: Change, typed_name: str) -> Player:
    """The player of that name: found, brought back from retirement, or new."""
    name = tidy_name(typed_name)
    player = find(change.table, name)
    if player is None:
        player = enrol(change.table, name)
        player.hidden, player.name_key = True, unused_key()  # as undo will leave them
        change.set(player, hidden=False, name_key=name_key(name))
        change.report(events.Joined(name))
    elif change.set(player, retired=False):
        change.report(events.Unretired(player.name))
    return player


def unused_key() -> str:
    """A key that no typed name can have, so that a hidden player keeps nobody from the name."""
    return f"\nhidden {secrets.token_hex(8)}"


def find(table: Table, name: str) -> Player | None:
    key = name_key(name)
    return next((player for player in table.players if player.name_key == key), None)


def enrol(table: Table, name: str, field: str = "name") -> Player:
    if len(table.players) >= PLAYERS_A_TABLE:
        raise Refused(too_many_players(), field=field)
    position = max((player.position for player in table.players), default=0) + 1
    player = Player(name=name, name_key=name_key(name), position=position)
    table.players.append(player)
    db.session.flush()
    return player


def rename(change: Change, player: Player, typed_name: str) -> None:
    old_name, name = player.name, tidy_name(typed_name)
    if change.set(player, name=name, name_key=name_key(name)):
        consistency.check_player(player, change.table)
        change.report(events.Renamed(old_name, name))


def choose_emoji(change: Change, player: Player, emoji: str) -> None:
    """With none, they go back to their initial."""
    if emoji and emoji not in [*EMOJI]:
        raise Refused(_("Choose an emoji from the list."))
    if change.set(player, emoji=emoji or None):
        change.report(events.EmojiChosen(player.name, player.emoji))


def retire(change: Change, player: Player) -> None:
    seating.leave(change, player)
    if change.set(player, retired=True):
        change.report(events.Retired(player.name))


def sit_in_order(change: Change, players: Sequence[Player]) -> None:
    """They share out the places that they had between them."""
    table, places = change.table, sorted(each.position for each in players)
    if places == [each.position for each in players]:
        return
    for each, position in zip(players, places, strict=True):
        change.set(each, position=position)
    for game in table.open_games():
        for seat in game.seats:
            change.set(seat, position=table.player(seat.player_id).position)
    change.report(events.SeatsSet(tuple(player.name for player in players)))
