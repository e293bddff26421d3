"""Reads xlsx, xls and ods workbooks, in another process: calamine can't be stopped part-way."""

import io
import json
import re
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from scorekeeper.i18n import N_, _, grouped
from scorekeeper.rules.wording import listed
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.formats import grid
from scorekeeper.sheets.formats.grid import MOST_CELLS, MOST_COLUMNS, MOST_LINES, Grid

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNPACKED_BYTES = 100 * 1024 * 1024
_SECONDS = 30
_SHEETS_TRIED = 10
_COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("workbook_process.py")))
_CHUNK = 2**20
_FILLED_ROW = re.compile(rb"</(?:v>(?<!<v></v>)|is>)</c>(?:<c[^>]*/>)*</row>")
_DAMAGED = N_("This is no xlsx, xls or ods workbook, or it is locked or damaged. Save it as CSV.")


def read_workbook(data: bytes, wanted: str | None) -> Iterator[Grid]:
    """The sheet asked for, or else each of the first few in turn."""
    if data.startswith(ZIP):
        _check_size(data)
    names, lines = _sheet(data, 0)
    if wanted and wanted not in names:
        sheets = listed(map(quoted, names))
        raise Unreadable(_("There is no such sheet. This workbook has %(sheets)s.", sheets=sheets))
    for name in [wanted] if wanted else names[:_SHEETS_TRIED]:
        rows = lines if name == names[0] else _sheet(data, names.index(name))[1]
        others = listed(quoted(other) for other in names if other != name)
        only = _("Only the sheet %(name)s was read, not %(rest)s.", name=quoted(name), rest=others)
        notes = [only] if others else []
        if data.startswith(XLS):
            notes.append(_("In an xls file, a failed formula such as #REF! is read as a blank."))
        yield Grid(grid.gather(map(json.loads, rows)), notes, names)


def _check_size(data: bytes) -> None:
    """Counting tags is far quicker than parsing them, and holds one chunk at a time."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
                raise _too_big()
            parts = [name for name in archive.namelist() if name.endswith(".xml")]
            sheets = sum(name.startswith("xl/worksheets/sheet") for name in parts)
            for stream in map(archive.open, parts):
                tags = rows = 0
                while chunk := stream.read(_CHUNK):
                    tags += chunk.count(b"<") - chunk.count(b"</")
                    rows += len(_FILLED_ROW.findall(chunk))
                    is_one_text = len(chunk) == _CHUNK and b"<" not in chunk
                    is_too_wide = chunk.count(b"</c>") > MOST_COLUMNS * (chunk.count(b"<row") + 1)
                    if rows > MOST_LINES and sheets == 1:  # another sheet may be the one to read
                        raise grid.too_many_rows()
                    if is_one_text or is_too_wide or tags > 2 * MOST_CELLS:  # a cell and its value
                        raise _too_big()
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise Unreadable(_(_DAMAGED)) from None


def _sheet(data: bytes, index: int) -> tuple[list[str], Iterator[bytes]]:
    """Every sheet's name, and one sheet's rows as JSON."""
    command = [*_COMMAND, str(index), str(MOST_LINES + 1)]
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
