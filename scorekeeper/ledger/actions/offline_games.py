"""Finds or starts the game that a phone began with no server to start one."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Select, select

from scorekeeper import clock
from scorekeeper.db.session import db
from scorekeeper.ledger import events
from scorekeeper.ledger.actions import board, games, seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Missing, Seat, Table
from scorekeeper.rules.scoring.day import QUIET_SPELL
from scorekeeper.rules.scoring.records import Team

STARTED_BY = "new-"  # with a change's id, it stands in for the game that the change started
STARTED_TOGETHER = timedelta(hours=1)  # two phones' starts are of one game


def game_of_stand_in(table: Table, stand_in: str) -> int:
    """0 if the table knows of none, as after a restore."""
    return started_by(table, stand_in.removeprefix(STARTED_BY)) or 0


def started_by(table: Table, token: str) -> int | None:
    db.session.flush()
    return db.session.scalar(select(Change.started_game).filter_by(table_id=table.id, token=token))


def game_to_follow(table: Table, game_id: int, players: Collection[int]) -> Game:
    """The next game's hands wait for it, so it starts even if the one before it has gone."""
    with suppress(Missing):
        return table.game(game_id)
    return _most_theirs(table, players)


def find(follows: Game, at: datetime) -> Game | None:
    """For a phone that says only which game it follows."""
    if not follows.is_over():
        return follows  # the others have played on, and one phone's guess must not end that
    that_day = Game.day == at.astimezone(follows.table.zone).date()
    return _shared(follows, _expected(follows, at), that_day | _going_at(at, QUIET_SPELL))


def find_or_start(change: Change, follows: Game) -> Game:
    at = change.stamp.at
    return find(follows, at) or _start(change, follows, _expected(follows, at))


def join_or_start(
    change: Change, follows: Game, teams: Mapping[int, Team | None], lot: int | None, rules: str
) -> Game:
    """`teams` has every player. Another phone may have started the same game."""
    at = change.stamp.at
    game = _shared(follows, teams, _going_at(at, STARTED_TOGETHER))
    was_won_by_then = game and game.is_over() and game.hands and game.hands[-1].played_at < at
    if game and not (was_won_by_then and game.ended_at is None):
        for player in (change.table.player(each) for each in teams if not game.seat_of(each)):
            seating.add_seat(change, game, player)
            change.report(events.DealtIn(player.name))
        return game
    game = _start(change, follows, teams)
    seating.keep_teams(change, game, teams)
    game.lot = lot if lot and lot in teams else game.lot
    game.rules = follows.rules if rules == follows.rules.fingerprint else game.rules
    return game


def _expected(follows: Game, at: datetime) -> list[int]:
    expected = follows.expected_next(at.astimezone(follows.table.zone).date())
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


def _start(change: Change, follows: Game, player_ids: Collection[int]) -> Game:
    """One that a later game has overtaken goes straight into the history."""
    table, at = change.table, change.stamp.at
    since = (Game.opened_at > at) & (Game.opened_at <= clock.now())
    overtaker = db.session.scalar(_others(follows, player_ids).where(since).limit(1))
    busy, before = table.playing(), list(table.board)
    players = sorted(map(table.player, player_ids), key=lambda player: player.position)
    if follows.on_board and not overtaker and any(map(follows.seat_of, player_ids)):
        board.take_off(change, follows)
    game = games.new_game(change, players)
    change.report(events.GameStarted(tuple(player.name for player in players)))
    if overtaker:
        change.set(game, on_board=False, ended_at=overtaker.opened_at, label=follows.label)
        return game
    board.put_up(change, [game], before)
    for seat in game.seats:
        seat.away = seat.player_id in busy or table.player(seat.player_id).retired
    return game


def successor(game: Game) -> Game | None:
    """The game that its players went on to. For one that was taken back, it may be an older one."""
    players = {seat.player_id for seat in game.seats}
    later = db.session.scalar(_others(game, players).where(Game.id > game.id).limit(1))
    if later or not game.removed:
        return later
    return _most_theirs(game.table, players)


def _most_theirs(table: Table, players: Collection[int]) -> Game:
    return max(table.whole_board(), key=lambda game: len({*players} & {*game.present}))


def _others(game: Game, players: Collection[int]) -> Select[Game]:
    """The games played here since, with any of those players."""
    own = select(Game).where(game.table.owns_game(), Game.fingerprint.is_(None), Game.id != game.id)
    with_them = Game.seat_rows.any(Seat.player_id.in_(list(players)))
    # One that arrived late has a higher id than the games that overtook it.
    is_later = (Game.id > game.id) | (Game.on_board & (Game.opened_at > game.opened_at))
    return own.where(is_later, with_them).order_by(Game.id)
