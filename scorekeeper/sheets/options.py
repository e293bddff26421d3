"""What a sheet's owner can tell the reader."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from scorekeeper.rules.names import name_key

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
