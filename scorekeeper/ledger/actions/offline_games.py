"""Finds or starts the game that a phone began with no server to start one."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Select, select

from scorekeeper import clock
from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger import events
from scorekeeper.ledger.actions import board, games, roster, seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Seat, Table
from scorekeeper.rules.history.sittings import FINAL
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.day import QUIET_SPELL
from scorekeeper.rules.scoring.saves import Save, Start

STARTED_TOGETHER = timedelta(hours=1)  # two phones' starts are of one game


def find(follows: Game, at: datetime) -> Game | None:
    """The game that was being played then, for a save that says only which one it follows."""
    if not follows.is_over():
        return follows  # the others have played on, and one phone's guess must not end that
    that_day = Game.day == at.astimezone(follows.table.zone).date()
    return _shared(follows, _expected(follows, at), that_day | _going_at(at, QUIET_SPELL))


def start_after(change: Change, follows: Game, at: datetime) -> Game:
    return _start(change, follows, _expected(follows, at), at)


def join_or_start(change: Change, follows: Game, start: Start) -> Game:
    """Ends the game before it. Another phone may have started the same game."""
    at, teams = change.stamp.at, {player: team for player, team in start.seats if player}
    if not teams:
        raise Refused(_("None of that game's players is at this table now."))
    if any(map(follows.seat_of, teams)):  # or else it stands in for one that is gone
        games.finish(change, follows)
    game = _shared(follows, teams, _going_at(at, STARTED_TOGETHER))
    was_won_by_then = game and game.is_over() and game.hands and game.hands[-1].played_at < at
    if game and not (was_won_by_then and game.ended_at is None):
        for player in (change.table.player(each) for each in teams if not game.seat_of(each)):
            seating.add_seat(change, game, player)
            change.report(events.DealtIn(player.name))
        return game
    roster.sit_in_order(change, [*map(change.table.player, teams)])
    game = _start(change, follows, teams, at)
    seating.keep_teams(change, game, teams)
    game.lot = start.lot if start.lot in teams else game.lot
    game.rules = follows.rules if start.rules == follows.rules.fingerprint else game.rules
    return game


def _expected(follows: Game, at: datetime) -> list[int]:
    expected = follows.expected_next(at)
    return expected or [seat.player_id for seat in follows.seats]


def _going_at(at: datetime, or_within: timedelta) -> ColumnElement[bool]:
    return (Game.opened_at <= at + or_within) & (Game.ended_at.is_(None) | (Game.ended_at >= at))


def _shared(follows: Game, players: Collection[int], when: ColumnElement[bool]) -> Game | None:
    """The first such game that has most of them."""
    db.session.flush()  # a game may have been found to have run out only just now
    found = db.session.scalars(_others(follows, players).where(when))
    return next(
        (g for g in found if 2 * sum(bool(g.seat_of(p)) for p in players) > len(players)), None
    )


def _start(change: Change, follows: Game, player_ids: Collection[int], at: datetime) -> Game:
    """One that a later game has overtaken goes straight into the history."""
    table = change.table
    since = (Game.opened_at > at) & (Game.opened_at <= clock.now())
    overtaker = db.session.scalar(_others(follows, player_ids).where(since).limit(1))
    busy, before = table.playing(), list(table.board)
    players = sorted(map(table.player, player_ids), key=lambda player: player.position)
    if follows.on_board and not overtaker and any(map(follows.seat_of, player_ids)):
        board.take_off(change, follows)
    game = games.new_game(change, players)
    game.day, game.opened_at = at.astimezone(table.zone).date(), at
    change.report(events.GameStarted(tuple(player.name for player in players)))
    if overtaker:
        change.set(game, on_board=False, ended_at=overtaker.opened_at, label=follows.label)
        return game
    board.put_up(change, [game], before)
    for seat in game.seats:
        seat.away = seat.player_id in busy or table.player(seat.player_id).retired
    return game


def successor(game: Game, save: Save, at: datetime) -> Game | None:
    """The game that a save's players went on to. After one that was taken back, it may be older."""
    seated, theirs = {seat.player_id for seat in game.seats}, _others(game, save.players)
    anyones = _others(game, seated).where(Game.label != FINAL)  # nobody walks into a final
    for games_since in (theirs.where(_going_at(at, timedelta())), theirs, anyones):
        if later := db.session.scalar(games_since.where(Game.id > game.id).limit(1)):
            return later
    return most_theirs(game.table, seated) if game.removed else None


def next_for(game: Game, save: Save, at: datetime) -> Game | None:
    """The same, or the game that they have moved to from one that is still open."""
    if game.is_over():
        return successor(game, save, at)
    theirs = (other for other in game.table.open_games() if {*save.players} & {*other.present})
    return next((other for other in theirs if other is not game), None)


def most_theirs(table: Table, players: Collection[int]) -> Game:
    return max(table.whole_board(), key=lambda game: len({*players} & {*game.present}))


def _others(game: Game, players: Collection[int]) -> Select[Game]:
    """The games played here since, with any of those players."""
    own = select(Game).where(game.table.owns_game(), Game.fingerprint.is_(None), Game.id != game.id)
    with_them = Game.seat_rows.any(Seat.player_id.in_(list(players)))
    # One that arrived late has a higher id than the games that overtook it.
    is_later = (Game.id > game.id) | (Game.on_board & (Game.opened_at > game.opened_at))
    return own.where(is_later, with_them).order_by(Game.id)
