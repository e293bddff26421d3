"""A sheet as rows of text, whatever kind of file it came from."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scorekeeper.i18n import _, grouped
from scorekeeper.rules.limits import IMPORT_ROWS
from scorekeeper.sheets.errors import Unreadable

MOST_CELLS = 3_000_000
MOST_COLUMNS = 16_384
_LAST_ROW = 1_100_000  # past any spreadsheet's, counting blank rows
MOST_LINES = IMPORT_ROWS + 100  # with room for headings


@dataclass(frozen=True, slots=True)
class Line:
    """A row, or a column once a grid has been turned. `number` counts from 1."""

    number: int
    cells: Sequence[str]

    def __getitem__(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


@dataclass(frozen=True, order=True)
class Place:
    """A row or a column of the file. As a string, it is named in the current language."""

    is_column: bool
    number: int

    @property
    def mark(self) -> str:
        """As a spreadsheet's margin shows it: "4" or "C"."""
        return _letters(self.number) if self.is_column else str(self.number)

    @property
    def key(self) -> str:
        """What a choice calls it, in every language."""
        return f"column {self.mark}" if self.is_column else f"row {self.mark}"

    @property
    def title(self) -> str:
        words = _("Column %(mark)s") if self.is_column else _("Row %(mark)s")
        return words % {"mark": self.mark}

    def __str__(self) -> str:
        words = _("column %(mark)s") if self.is_column else _("row %(mark)s")
        return words % {"mark": self.mark}


@dataclass(frozen=True)
class Grid:
    lines: list[Line]  # none of them blank
    notes: Sequence[str] = ()
    sheet_names: Sequence[str] = ()  # only a workbook has any
    is_a_guess: bool = False  # it is no Unicode, and was taken for Windows-1252


def gather(rows: Iterable[Sequence[str]]) -> list[Line]:
    """Keeps the rows that hold something, and stops as soon as there are too many."""
    lines: list[Line] = []
    cell_count = 0
    for number, row in enumerate(rows, 1):
        cell_count += len(row)
        if len(lines) > MOST_LINES or number > _LAST_ROW:
            raise too_many_rows()
        if cell_count > MOST_CELLS or len(row) > MOST_COLUMNS:
            raise too_many_cells()
        cells = [sys.intern(cell.strip()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            lines.append(Line(number, tuple(cells)))
    return lines


def too_many_rows() -> Unreadable:
    words = _("A sheet can have at most %(rows)s rows. Split it, and import each part.")
    return Unreadable(words % {"rows": grouped(IMPORT_ROWS)})


def too_many_cells() -> Unreadable:
    words = _("A sheet can have at most %(cells)s cells, in %(columns)s columns.")
    return Unreadable(words % {"cells": grouped(MOST_CELLS), "columns": grouped(MOST_COLUMNS)})


def _letters(number: int) -> str:
    before, letter = divmod(number - 1, 26)
    return (_letters(before) if before else "") + chr(ord("A") + letter)
