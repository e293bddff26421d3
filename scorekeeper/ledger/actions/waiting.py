"""What waited on a phone besides entries: leaving, coming back, ending and starting games.

Each is about the game that the phone had in hand, at the time when it was done.
"""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from scorekeeper.ledger import consistency, events
from scorekeeper.ledger.actions import games, new_day, seating
from scorekeeper.ledger.actions.entries import Number, StartedBy, when_made
from scorekeeper.ledger.changes import TOKEN_PATTERN, Change, already_made, begin_change
from scorekeeper.ledger.models import Game, Stamp, Table
from scorekeeper.rules.limits import SEATS_A_GAME
from scorekeeper.rules.records import Team
from scorekeeper.rules.refusal import Refused


class _Action(Struct, tag_field="kind"): ...


class Leave(_Action, tag="leave"):
    player: Number


class Return(_Action, tag="return"):
    player: Number


class End(_Action, tag="end"): ...


class Reopen(_Action, tag="reopen"): ...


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
    action: Leave | Return | End | Reopen | Start
    waited_ms: int = 0
    sure: bool = False  # the player knows that the game has gone on


class WentOn(Exception):
    """The game that a phone has finished with has hands that the phone never saw."""

    def __init__(self, game: Game) -> None:
        self.game = game


def take(table: Table, step: Step, stamp: Stamp) -> tuple[Game, int]:
    """Returns the game that the step names, and the id of the one that it leads to."""
    game = _game_named(table, step)
    if not already_made(table, [step.id]):
        change = begin_change(table, when_made(stamp, step.waited_ms), step.id)
        _apply(change, game, step)
        consistency.check_seating(table)
    started = isinstance(step.action, Start) and new_day.started_by(table, step.id)
    return game, started or game.id


def _game_named(table: Table, step: Step) -> Game:
    game_id = (
        step.game if isinstance(step.game, int) else new_day.game_of_stand_in(table, step.game)
    )
    if isinstance(step.action, Start):
        return new_day.game_to_follow(table, game_id)
    return table.game(game_id)


def _apply(change: Change, game: Game, step: Step) -> None:
    table = change.table
    if isinstance(step.action, End | Start) and not step.sure and _went_on(game, step.hand):
        raise WentOn(game)
    match step.action:
        case Leave(player):
            seating.leave(change, table.player(table.now_known_as(player)), game)
        case Return(player):
            _come_back(change, game, table.now_known_as(player))
        case End():
            games.finish(change, game)
        case Reopen():
            games.reopen(change, game)
        case Start(seats, lot, rules):
            teams = {known: team for player, team in seats if (known := table.now_known_as(player))}
            if not teams:
                raise Refused("None of that game's players is at this table now.")
            change.set(game, ended_at=game.ended_at or change.stamp.at)
            started = new_day.join_or_start(change, game, teams, table.now_known_as(lot), rules)
            change.started_game = started.id


def _went_on(game: Game, hand: int) -> bool:
    begun = (each.number for each in game.hands if each.played and not each.void)
    return game.record().hand_number > hand and max(begun, default=0) >= hand and not game.is_over()


def _come_back(change: Change, game: Game, player_id: int | None) -> None:
    player, seat = change.table.player(player_id), game.seat_of(player_id or 0)
    if not game.is_over():
        seating.seat(change, game, player)
    elif seat and change.set(seat, away=False, arrived_at=change.stamp.at):
        change.report(events.BackIn(player.name))  # its later hands are still to arrive
