"""Finds or starts the game that a phone began with no server to start one."""

from collections.abc import Collection, Mapping
from datetime import datetime

from sqlalchemy import Select, select

from scorekeeper import clock
from scorekeeper.db.session import db
from scorekeeper.ledger import events
from scorekeeper.ledger.actions import board, games, seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Missing, Seat, Table
from scorekeeper.rules.day import QUIET_SPELL
from scorekeeper.rules.records import Team

STARTED_BY = "new-"  # with a change's id, it stands in for the game that the change started


def game_of_stand_in(table: Table, stand_in: str) -> int:
    """0 if the table knows of none, as after a restore."""
    return started_by(table, stand_in.removeprefix(STARTED_BY)) or 0


def started_by(table: Table, token: str) -> int | None:
    db.session.flush()
    return db.session.scalar(select(Change.started_game).filter_by(table_id=table.id, token=token))


def game_to_follow(table: Table, game_id: int) -> Game:
    """The next game's hands wait for it, so it starts even if the one before it has gone."""
    try:
        game = table.game_even_if_removed(game_id)
    except Missing:
        return table.board[0]
    return (game.removed and successor(game)) or game


def find(follows: Game, at: datetime) -> Game | None:
    """For a phone that says only which game it follows."""
    if not follows.is_over():
        return follows  # the others have played on, and one phone's guess must not end that
    return _played_then(follows, _expected(follows, at), at)


def find_or_start(change: Change, follows: Game) -> Game:
    at = change.stamp.at
    return find(follows, at) or _start(change, follows, _expected(follows, at))


def join_or_start(
    change: Change, follows: Game, teams: Mapping[int, Team | None], lot: int | None, rules: str
) -> Game:
    """`teams` has every player. Another phone may have started the same game."""
    if game := _played_then(follows, teams, change.stamp.at):
        for player in (each for each in teams if not game.seat_of(each)):
            seating.add_seat(change, game, change.table.player(player))
        return game
    game = _start(change, follows, teams)
    seating.keep_teams(change, game, teams)
    game.lot = lot if lot and lot in teams else game.lot
    game.rules = follows.rules if rules == follows.rules.fingerprint else game.rules
    return game


def _expected(follows: Game, at: datetime) -> list[int]:
    expected = follows.expected_next(at.astimezone(follows.table.zone).date())
    return expected or [seat.player_id for seat in follows.seats]


def _played_then(follows: Game, players: Collection[int], at: datetime) -> Game | None:
    """The game that most of them had going that day, or at about that time."""
    db.session.flush()  # a game may have been found to have run out only just now
    that_day = Game.day == at.astimezone(follows.table.zone).date()
    around_then = (Game.opened_at <= at + QUIET_SPELL) & (
        Game.ended_at.is_(None) | (Game.ended_at >= at)
    )
    found = db.session.scalars(_others(follows, players).where(that_day | around_then)).unique()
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
    if follows.on_board and not overtaker:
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
    return max(game.table.whole_board(), key=lambda other: len(players & {*other.present}))


def _others(game: Game, players: Collection[int]) -> Select[Game]:
    """The games played here since, or still on the board, with any of those players."""
    own = select(Game).where(game.table.owns_game(), Game.fingerprint.is_(None), Game.id != game.id)
    with_them = Game.seat_rows.any(Seat.player_id.in_(list(players)))
    return own.where((Game.id > game.id) | Game.on_board, with_them).order_by(Game.id)
