"""What was asked of the reader, and what it understood."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import cached_property

from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.scoring.records import Adjustment, GameRecord, HandRecord, SeatRecord
from scorekeeper.sheets.errors import Ambiguous

DateOrder = StrEnum("DateOrder", "DMY MDY YMD")
PlayersIn = StrEnum("PlayersIn", "COLUMNS ROWS")
WentOut = StrEnum("WentOut", "BLANK ZERO NEITHER")
# What a column is; a row is a HAND, or to IGNORE. A list has NAMES and SCORES in place of players.
Part = StrEnum("Part", "PLAYER DATE HAND GAME TOTAL IGNORE NAMES SCORES")


@dataclass(frozen=True)
class Options:
    """None leaves it to the reader, which asks if it is unsure."""

    date_order: DateOrder | None = None
    year: int | None = None  # of the first date
    running_totals: bool | None = None
    total_ends_game: bool | None = None
    went_out: WentOut | None = None
    players_in: PlayersIn | None = None
    parts: Mapping[str, Part] = field(default_factory=dict)  # by heading, "column C" or "row 4"
    skip: Sequence[str] = ()  # short for the part IGNORE
    sheet: str | None = None
    encoding: str | None = None

    @cached_property
    def chosen(self) -> dict[str, Part]:
        parts = {**self.parts, **dict.fromkeys(self.skip, Part.IGNORE)}
        return {part_key(name): part for name, part in parts.items() if part_key(name)}

    def part_of(self, *names: str) -> Part | None:
        keys = map(part_key, names) if self.chosen else ()
        return next((self.chosen[key] for key in keys if key in self.chosen), None)


def part_key(name: str) -> str:
    return name_key(name.removeprefix("'"))


@dataclass(frozen=True)
class SheetGame:
    day: date | None
    hands: tuple[HandRecord, ...]
    adjustments: tuple[Adjustment, ...] = ()


@dataclass(frozen=True)
class Sheet:
    """Players are known by their place in `players`, counted from 1, which is also clockwise."""

    rules: HouseRules
    players: tuple[str, ...]
    games: tuple[SheetGame, ...]
    ignored: list[str]
    warnings: list[str]
    questions: list[Ambiguous]  # that need no answer: the figures count as they are written

    def record(self, game: SheetGame) -> GameRecord:
        """Anyone missing from the last hand has left."""
        dealt = {player for hand in game.hands for player in hand.dealt}
        only_adjusted = {each.player for each in game.adjustments} - dealt
        players, last = sorted(dealt | only_adjusted), {*game.hands[-1].dealt, *only_adjusted}
        seats = tuple(SeatRecord(p, self.players[p - 1], away=p not in last) for p in players)
        return GameRecord(
            self.rules, seats, game.hands, lot=players[0], adjustments=game.adjustments
        )
