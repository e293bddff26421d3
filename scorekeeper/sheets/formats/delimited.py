"""Reads CSV and TSV, with whichever separator they were saved."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from charset_normalizer import from_bytes

from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.formats.grid import Grid, gather

_SEPARATORS = "\t;,|"
_LONGEST_LINE = 1_000_000
# Given a free choice, the library garbles short Western names.
_USUAL_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_ADVICE = "Save it as CSV in UTF-8, or name its encoding."


def read_delimited(data: bytes, encoding: str | None) -> Grid:
    allowed, mess = ([encoding], 10.0) if encoding else (_USUAL_ENCODINGS, 0.2)
    match = from_bytes(data, cp_isolation=allowed, threshold=mess).best()
    if match is None and encoding:
        raise Unreadable(f"This file can't be read as {quoted(encoding)}. {_ADVICE}")
    if match is None:
        raise Unreadable(f"This is no workbook, nor text in UTF-8 or Windows-1252. {_ADVICE}")
    text = str(match).replace("\ufeff", "").rstrip("\x1a\x00")
    if declared := re.match(rf'"?sep=([{_SEPARATORS}])"?(?=[\r\n])', text, re.IGNORECASE):
        text = text[declared.end() :]
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda each: _fit(each, text))
    guessed = not encoding and match.encoding == "cp1252" and not text.isascii()
    note = f"The file was read as Windows-1252. Do its names look wrong? {_ADVICE}"
    return Grid(gather(rows_of(text, separator)), [note] if guessed else [])


def _fit(separator: str, text: str) -> tuple[int, int]:
    """How many of the first rows it splits, and how evenly."""
    sample = csv.reader(text[:50_000].splitlines()[:60], delimiter=separator)
    widths = Counter(len(row) for row in sample if len(row) > 1)
    return widths.total(), max(widths.values(), default=0)


def rows_of(text: str, separator: str) -> Iterator[list[str]]:
    rows = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for row in rows:
            yield row
            number += 1
    except csv.Error as error:
        if "limit" in str(error):
            raise Unreadable(f"There is a cell that is too long in row {number}.") from None
        raise Unreadable(f"There is a stray quotation mark in row {number}.") from None


def _lines(text: str) -> Iterator[str]:
    for line in io.StringIO(text, newline=None):
        if len(line) > _LONGEST_LINE:
            raise Unreadable(f"A row can be at most {_LONGEST_LINE:,} characters long.")
        yield line
