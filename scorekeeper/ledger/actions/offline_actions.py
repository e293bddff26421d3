"""What waited on a phone besides entries: leaving, coming back, ending and starting games.

Each is about the game that the phone had in hand, at the time when it was done.
"""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct
from sqlalchemy import select

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger import consistency, events, undo
from scorekeeper.ledger.actions import games, offline_games, seating
from scorekeeper.ledger.actions.entries import Number, StartedBy, when_made
from scorekeeper.ledger.changes import TOKEN_PATTERN, Change, already_made, begin_change
from scorekeeper.ledger.models import Game, Stamp, Table
from scorekeeper.rules.limits import SEATS_A_GAME
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import Team


class _Action(Struct, tag_field="kind"): ...


class Leave(_Action, tag="leave"):
    player: Number


class Return(_Action, tag="return"):
    player: Number


class End(_Action, tag="end"): ...


class Reopen(_Action, tag="reopen"): ...


class Undo(_Action, tag="undo"):
    """Takes back an action that the phone has dropped, in case it had arrived all the same."""

    token: Annotated[str, Meta(pattern=TOKEN_PATTERN)]


class Start(_Action, tag="start"):
    """Starts the game after this one."""

    seats: Annotated[list[tuple[Number, Team | None]], Meta(min_length=2, max_length=SEATS_A_GAME)]
    lot: Number
    rules: str = ""  # the fingerprint of those that it was played by


@dataclass(frozen=True)
class Step:
    id: Annotated[str, Meta(pattern=TOKEN_PATTERN)]
    game: Number | StartedBy
    hand: Number  # the one that the phone was on
    action: Leave | Return | End | Reopen | Undo | Start
    waited_ms: int = 0
    sure: bool = False  # the player knows that the table has moved on


class MovedOn(Exception):
    """The table has done things since, which the phone never saw and the step would upset."""

    def __init__(self, game: Game) -> None:
        self.game = game


def take(table: Table, step: Step, stamp: Stamp) -> tuple[Game, int]:
    """Returns the game that the step is about, and the id of the one that it leads to."""
    named = (
        step.game
        if isinstance(step.game, int)
        else offline_games.game_of_stand_in(table, step.game)
    )
    action = step.action
    if isinstance(action, Start):
        game = offline_games.game_to_follow(
            table, named, [player for player, _team in action.seats]
        )
    else:
        game = table.game(named)
    if not already_made(table, [step.id]):
        if not step.sure and _has_moved_on(game, step, is_another=game.id != named):
            raise MovedOn(game)
        _apply(begin_change(table, when_made(stamp, step.waited_ms), step.id), game, action)
        consistency.check_seating(table)
    return game, (isinstance(action, Start) and offline_games.started_by(table, step.id)) or game.id


def _has_moved_on(game: Game, step: Step, *, is_another: bool) -> bool:
    record, table = game.record(), game.table
    unseen = [hand for hand in record.hands[step.hand - 1 :] if hand.played and not hand.void]
    has_gone_on = bool(unseen) and record.hand_number > step.hand
    match step.action:
        case Leave(player):
            return any(table.now_known_as(player) in hand.played for hand in unseen)
        case Return(player):
            elsewhere = table.now_known_as(player) in table.playing() - {*game.present}
            return not game.is_over() and (has_gone_on or elsewhere)
        case End():
            return has_gone_on and not game.is_over()
        case Reopen():
            return has_gone_on or not game.on_board
        case Start() as start:
            return (has_gone_on or is_another) and _must_end(game, start) and not game.is_over()
        case Undo():
            return False


def _must_end(game: Game, start: Start) -> bool:
    """Not if it only stands in for a game that has gone, and is other people's."""
    return game.ended_at is None and any(game.seat_of(player) for player, _team in start.seats)


def _apply(change: Change, game: Game, action: _Action) -> None:
    table = change.table
    match action:
        case Leave(player):
            seating.leave(change, table.player(table.now_known_as(player)), game)
        case Return(player):
            _come_back(change, game, table.now_known_as(player))
        case End():
            games.finish(change, game)
        case Reopen():
            games.reopen(change, game)
        case Undo(token):
            _take_back(change, token)
        case Start(seats, lot, rules):
            teams = {known: team for player, team in seats if (known := table.now_known_as(player))}
            if not teams:
                raise Refused(_("None of that game's players is at this table now."))
            if _must_end(game, action):
                games.finish(change, game)
            started = offline_games.join_or_start(
                change, game, teams, table.now_known_as(lot), rules
            )
            change.started_game = started.id


def _take_back(change: Change, token: str) -> None:
    made = db.session.scalar(select(Change).filter_by(table_id=change.table.id, token=token))
    if made is None and token != change.token:
        begin_change(change.table, change.stamp, token)  # so that it does nothing if it comes late
    elif made and made.events and not made.undone:
        undo.undo(change, token)


def _come_back(change: Change, game: Game, player_id: int | None) -> None:
    player, seat = change.table.player(player_id), game.seat_of(player_id or 0)
    if not game.is_over():
        seating.seat(change, game, player)
    elif seat and change.set(seat, away=False, arrived_at=change.stamp.at):
        change.report(events.BackIn(player.name))  # its later hands are still to arrive
