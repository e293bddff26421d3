"""A save: what a phone entered or did, and what it knew at the time.

Saves that wait on a question are stored in this shape, so add fields and never rename one.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta, Struct

from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.limits import LARGEST_ID, SEATS_A_GAME
from scorekeeper.rules.scoring.records import PlayerId, Result, Team

TOKEN_PATTERN = r"^[0-9A-Za-z_-]{8,64}\Z"
Token = Annotated[str, Meta(pattern=TOKEN_PATTERN)]
Number = Annotated[int, Meta(ge=1, le=LARGEST_ID)]
NumberOrZero = Annotated[int, Meta(ge=0, le=LARGEST_ID)]
# A phone with no server gives a newcomer an id below zero.
AnyPlayer = Annotated[int, Meta(ge=-LARGEST_ID, le=LARGEST_ID)]
# For a game that had no id yet. "new-<id>" is the one that the save of that id started, and
# "12@2026-03-02" is the one after game 12.
StandIn = Annotated[str, Meta(pattern=r"^(new-[0-9A-Za-z_-]{8,64}|[1-9][0-9]{0,8}@[0-9-]{10})\Z")]


@dataclass(frozen=True)
class Claim:
    """Sets a player's result, or clears it. `replaces` is what the phone showed at the time."""

    player: PlayerId
    result: Result | None
    replaces: Result | None = None


class _Action(Struct, frozen=True, tag_field="kind"): ...


class Leave(_Action, frozen=True, tag="leave"):
    player: AnyPlayer


class Return(_Action, frozen=True, tag="return"):
    """Deals someone in, whether or not they were in this game before."""

    player: AnyPlayer


class End(_Action, frozen=True, tag="end"): ...


class Reopen(_Action, frozen=True, tag="reopen"): ...


class Void(_Action, frozen=True, tag="void"): ...


class Undo(_Action, frozen=True, tag="undo"):
    """Takes back a save that the phone has dropped, in case it had arrived all the same."""

    token: Token


class Start(_Action, frozen=True, tag="start"):
    """Starts the game after this one."""

    seats: Annotated[
        tuple[tuple[AnyPlayer, Team | None], ...], Meta(min_length=2, max_length=SEATS_A_GAME)
    ]
    lot: AnyPlayer
    rules: Annotated[str, Meta(max_length=64)] = ""  # the fingerprint of those it was played by


Action = Leave | Return | End | Reopen | Void | Undo | Start


@dataclass(frozen=True)
class Newcomer:
    player: Annotated[int, Meta(ge=-LARGEST_ID, lt=0)]
    name: Annotated[str, Meta(max_length=200)]


@dataclass(frozen=True)
class Save:
    id: Token
    entries: tuple[Claim, ...] = ()
    action: Action | None = None  # done after the entries
    game: NumberOrZero | StandIn = 0
    hand: Number = 1
    side: Side | None = None
    replaces_side: Side | None = None
    waited_ms: int = 0  # its age when sent, since a phone's own clock may be anywhere
    # The last hand that the phone knew to have begun. Without it, a save is taken at its word.
    seen: NumberOrZero | None = None
    after: Token | None = None  # the unsent save from which the phone counted this hand's number
    sure: bool = False  # a person named this game and hand
    newcomers: Annotated[tuple[Newcomer, ...], Meta(max_length=SEATS_A_GAME)] = ()

    def renumbered(self, new_id: Callable[[PlayerId], PlayerId | None]) -> "Save":
        """With other ids for its players. One who has none becomes 0, or stays a newcomer."""

        def known(player: PlayerId) -> PlayerId:
            return new_id(player) or min(player, 0)

        action = self.action
        if isinstance(action, Leave | Return):
            action = type(action)(known(action.player))
        elif isinstance(action, Start):
            seats = tuple((known(player), team) for player, team in action.seats)
            action = Start(seats, known(action.lot), action.rules)
        claims = tuple(replace(each, player=known(each.player)) for each in self.entries)
        newcomers = tuple(each for each in self.newcomers if not new_id(each.player))
        return replace(self, entries=claims, action=action, newcomers=newcomers)

    @property
    def players(self) -> list[PlayerId]:
        seats = self.action.seats if isinstance(self.action, Start) else ()
        return [claim.player for claim in self.entries] + [player for player, _team in seats]


@dataclass(frozen=True)
class Delivery:
    """One request: saves for one hand, oldest first. They count all together, or not at all."""

    game: Number | StandIn
    hand: Number
    changes: Annotated[tuple[Save, ...], Meta(min_length=1, max_length=100)]


@dataclass(frozen=True)
class Place:
    """Where a save's entries go."""

    game: NumberOrZero
    hand: Number
    between: bool = False  # as a hand of its own, before the one that has this number now
    starts_a_game: bool = False  # the one after `game`
