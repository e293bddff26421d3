"""A sheet as rows of text, whatever kind of file it came from."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scorekeeper.rules.limits import IMPORT_ROWS
from scorekeeper.sheets.errors import Unreadable

MOST_CELLS = 3_000_000
MOST_COLUMNS = 16_384
_LAST_ROW = 1_100_000  # past any spreadsheet's, counting blank rows
MOST_LINES = IMPORT_ROWS + 100  # with room for headings
TOO_MANY_ROWS = f"A sheet can have at most {IMPORT_ROWS:,} rows. Split it, and import each part."


@dataclass(frozen=True, slots=True)
class Line:
    """A row, or a column once a grid has been turned. `number` counts from 1."""

    number: int
    cells: Sequence[str]

    def __getitem__(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    lines: list[Line]  # none of them blank
    notes: Sequence[str] = ()
    sheet_names: Sequence[str] = ()  # only a workbook has any


def gather(rows: Iterable[Sequence[str]]) -> list[Line]:
    """Keeps the rows that hold something, and stops as soon as there are too many."""
    lines: list[Line] = []
    cell_count = 0
    for number, row in enumerate(rows, 1):
        cell_count += len(row)
        if len(lines) > MOST_LINES or number > _LAST_ROW:
            raise Unreadable(TOO_MANY_ROWS)
        if cell_count > MOST_CELLS or len(row) > MOST_COLUMNS:
            raise Unreadable(
                f"A sheet can have at most {MOST_CELLS:,} cells, in {MOST_COLUMNS:,} columns."
            )
        cells = [sys.intern(cell.strip()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            lines.append(Line(number, tuple(cells)))
    return lines


def column_letters(index: int) -> str:
    """A for 0, as spreadsheets name columns."""
    before, letter = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + letter)
