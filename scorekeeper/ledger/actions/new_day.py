"""Finds or starts the game for a phone that said "New day" with no server to start one."""

from datetime import datetime

from sqlalchemy import Select, select

from scorekeeper import clock
from scorekeeper.db.session import db
from scorekeeper.ledger import events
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
    since = (Game.opened_at > at) & (Game.opened_at <= clock.now())
    overtaken = db.session.scalar(_later_games(follows).where(since))
    busy = table.playing()
    expected = follows.expected_next(at.astimezone(table.zone).date())
    players = [table.player(each) for each in expected or [s.player_id for s in follows.seats]]
    game = games.new_game(change, players)
    change.report(events.GameStarted(tuple(player.name for player in players)))
    if overtaken:
        games.take_off_the_board(change, game)
        return game
    games.clear_the_board_for(change, game)
    for seat in game.seats:
        seat.away = seat.player_id in busy or table.player(seat.player_id).retired
    return game


def successor(game: Game) -> Game | None:
    """The game that its players went on to. For one that was taken back, it may be an older one."""
    later = db.session.scalar(_later_games(game))
    if later or not game.removed:
        return later
    players = {seat.player_id for seat in game.seats}
    return max(game.table.board, key=lambda other: len(players & {*other.present}))


def _later_games(game: Game) -> Select[Game]:
    """The first one played here with any of the same players."""
    same_players = Game.seat_rows.any(Seat.player_id.in_([seat.player_id for seat in game.seats]))
    own = select(Game).where(game.table.owns_game(), Game.fingerprint.is_(None))
    return own.where(Game.id > game.id, same_players).order_by(Game.id).limit(1)
