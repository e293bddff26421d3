"""Reads CSV and TSV, with whichever separator they were saved."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from charset_normalizer import from_bytes

from scorekeeper.sheets.errors import Unreadable
from scorekeeper.sheets.formats.grid import Grid, gather

_SEPARATORS = "\t;,|"
_LONGEST_LINE = 1_000_000
# In order of preference: by its own ranking the library garbles short names, even in UTF-8.
_ENCODINGS = ["utf_32", "utf_16", "utf_16_le", "utf_16_be", "utf_8", "cp1252"]
_MOST_CHAOS = 0.2  # in Windows-1252, which makes letters of any bytes
_ADVICE = "Save it as CSV in UTF-8, or name its encoding."


def read_delimited(data: bytes, encoding: str | None) -> Iterator[Grid]:
    matches = from_bytes(data, cp_isolation=[encoding] if encoding else _ENCODINGS, threshold=99)
    usable = {m.encoding: m for m in matches if re.search(f"[\n\r{_SEPARATORS}]|^$", str(m))}
    name = next((each for each in (usable if encoding else _ENCODINGS) if each in usable), None)
    is_western = name == "cp1252" and not encoding
    if name is None or (is_western and usable[name].chaos > _MOST_CHAOS):
        raise Unreadable(f"This file can't be read as a workbook, or as text. {_ADVICE}")
    text = str(usable[name]).replace("\ufeff", "").rstrip("\x1a\x00")
    if declared := re.match(rf'"?sep=([{_SEPARATORS}])"?(?=[\r\n])', text, re.IGNORECASE):
        text = text[declared.end() :]
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda each: _fit(each, text))
    note = f"The file was read as Windows-1252. Do its names look wrong? {_ADVICE}"
    yield Grid(gather(_rows(text, separator)), [note] if is_western else [])


def _fit(separator: str, text: str) -> tuple[int, int]:
    """How many of the first rows it splits, and how evenly."""
    sample = csv.reader(text[:50_000].splitlines()[:60], delimiter=separator)
    widths = Counter(len(row) for row in sample if len(row) > 1)
    return widths.total(), max(widths.values(), default=0)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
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
