"""Finds or starts the game for a phone that said "New day" with no server to start one."""

from datetime import datetime

from sqlalchemy import Select, select

from scorekeeper.db.session import db
from scorekeeper.ledger.actions import games
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Seat
from scorekeeper.rules.day import QUIET_SPELL


def find(follows: Game, at: datetime) -> Game | None:
    """The game that those players had going that day, or at about that time."""
    if not follows.is_over():
        return follows  # the others have played on, and one phone's guess must not end that
    db.session.flush()  # a game may have been found to have run out only just now
    that_day = Game.day == at.astimezone(follows.table.zone).date()
    around_then = (Game.opened_at <= at + QUIET_SPELL) & (
        Game.ended_at.is_(None) | (Game.ended_at >= at)
    )
    return db.session.scalar(_later_games(follows).where(that_day | around_then))


def find_or_start(change: Change, follows: Game) -> Game:
    table, at = change.table, change.stamp.at
    if found := find(follows, at):
        return found
    overtaken = db.session.scalar(_later_games(follows).where(Game.opened_at > at))
    busy = table.playing()
    players = follows.sheet().players or [seat.player_id for seat in follows.clockwise]
    game = games.new_game(change, [table.player(player_id) for player_id in players])
    if overtaken:
        games.take_off_the_board(change, game)
        return game
    games.clear_the_board_for(change, game)
    for seat in game.seats:
        seat.away = seat.player_id in busy or table.player(seat.player_id).retired
    return game


def _later_games(game: Game) -> Select[Game]:
    """The first one played here with any of the same players."""
    same_players = Game.seats.any(Seat.player_id.in_([seat.player_id for seat in game.seats]))
    own = select(Game).where(game.table.owns_game(), Game.fingerprint.is_(None))
    return own.where(Game.id > game.id, same_players).order_by(Game.id).limit(1)
