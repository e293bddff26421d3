"""Reads xlsx, xls and ods workbooks, in another process: calamine can't be stopped part-way."""

import io
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from scorekeeper.i18n import N_, _, grouped
from scorekeeper.rules.wording import listed
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.formats import grid
from scorekeeper.sheets.formats.grid import MOST_CELLS, MOST_LINES, Grid

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNPACKED_BYTES = 100 * 1024 * 1024
_SECONDS = 30
_SHEETS_TRIED = 10
_COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("workbook_process.py")))
_DAMAGED = N_("This is no xlsx, xls or ods workbook, or it is locked or damaged. Save it as CSV.")


def read_workbook(data: bytes, wanted: str | None) -> Iterator[Grid]:
    """The sheet asked for, or else each of the first few in turn."""
    names, lines = _sheet(data, 0)
    if wanted and wanted not in names:
        sheets = listed(map(quoted, names))
        raise Unreadable(_("There is no such sheet. This workbook has %(sheets)s.", sheets=sheets))
    for name in [wanted] if wanted else names[:_SHEETS_TRIED]:
        rows = lines if name == names[0] else _sheet(data, names.index(name))[1]
        others = listed(quoted(other) for other in names if other != name)
        only = _("Only the sheet %(name)s was read, not %(rest)s.", name=quoted(name), rest=others)
        yield Grid(grid.gather(map(json.loads, rows)), [only] if others else [], names)


def _sheet(data: bytes, index: int) -> tuple[list[str], Iterator[bytes]]:
    """Every sheet's name, and one sheet's rows as JSON."""
    command = [*_COMMAND, str(index), str(MOST_LINES + 1), str(UNPACKED_BYTES)]
    try:
        ran = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        slow = _("A workbook must open within %(seconds)s s. Save it as CSV.", seconds=_SECONDS)
        raise Unreadable(slow) from None
    if ran.returncode:
        is_too_big = re.search(rb"(?i)memory|limit", ran.stderr)
        raise _too_big() if is_too_big else Unreadable(_(_DAMAGED))
    lines = io.BytesIO(ran.stdout)
    return json.loads(next(lines)), lines


def _too_big() -> Unreadable:
    words = _("A workbook can unpack to at most %(size)s MB, and %(cells)s cells.")
    return Unreadable(words % {"size": UNPACKED_BYTES >> 20, "cells": grouped(MOST_CELLS)})
