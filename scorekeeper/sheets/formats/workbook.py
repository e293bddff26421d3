"""Reads xlsx, xls and ods workbooks, in another process: calamine can't be stopped part-way."""

import io
import json
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from scorekeeper.rules.wording import listed
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.formats.grid import MOST_CELLS, MOST_LINES, TOO_MANY_ROWS, Grid, gather

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNPACKED_BYTES = 100 * 1024 * 1024
_SECONDS = 30
_SHEETS_TRIED = 10
_COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("workbook_process.py")))
_TOO_BIG = f"A workbook can unpack to at most {UNPACKED_BYTES >> 20} MB, and {MOST_CELLS:,} cells."
_DAMAGED = "This is no xlsx, xls or ods workbook, or it is locked or damaged. Save it as CSV."


def read_workbook(data: bytes, wanted: str | None) -> Iterator[Grid]:
    """The sheet asked for, or else each of the first few in turn."""
    if data.startswith(ZIP):
        _check_size(data)
    names, lines = _sheet(data, 0)
    if wanted and wanted not in names:
        raise Unreadable(f"There is no such sheet. This workbook has {listed(map(quoted, names))}.")
    for name in [wanted] if wanted else names[:_SHEETS_TRIED]:
        rows = lines if name == names[0] else _sheet(data, names.index(name))[1]
        others = listed(quoted(other) for other in names if other != name)
        notes = [f"Only the sheet {quoted(name)} was read, not {others}."] if others else []
        if data.startswith(XLS):
            notes.append("In an xls file, a failed formula such as #REF! is read as a blank.")
        yield Grid(gather(map(json.loads, rows)), notes, names)


def _check_size(data: bytes) -> None:
    """Counting tags is far quicker than parsing them."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
                raise Unreadable(_TOO_BIG)
            sheets = sum(name.startswith("xl/worksheets/sheet") for name in archive.namelist())
            for stream in map(archive.open, archive.infolist()):
                tags = rows = 0
                while chunk := stream.read(2**20):
                    tags += chunk.count(b"<") - chunk.count(b"</")
                    rows += chunk.count(b"</v></c></row>") - chunk.count(b"<v></v></c></row>")
                    if rows > MOST_LINES and sheets == 1:  # another sheet may be the one to read
                        raise Unreadable(TOO_MANY_ROWS)
                    if tags > 2 * MOST_CELLS:  # a cell and its value
                        raise Unreadable(_TOO_BIG)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise Unreadable(_DAMAGED) from None


def _sheet(data: bytes, index: int) -> tuple[list[str], Iterator[bytes]]:
    """Every sheet's name, and one sheet's rows as JSON."""
    try:
        ran = subprocess.run(
            [*_COMMAND, str(index), str(MOST_LINES + 1)],
            input=data,
            capture_output=True,
            timeout=_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Unreadable(f"A workbook must open within {_SECONDS} s. Save it as CSV.") from None
    if ran.returncode:
        too_big = any(sign in ran.stderr.lower() for sign in (b"memory", b"limit"))
        raise Unreadable(_TOO_BIG if too_big else _DAMAGED)
    lines = io.BytesIO(ran.stdout)
    return json.loads(next(lines)), lines
