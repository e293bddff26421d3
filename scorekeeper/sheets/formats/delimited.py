"""Reads CSV and TSV, in whichever encoding and with whichever separator they were saved."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from scorekeeper.sheets.errors import Unreadable
from scorekeeper.sheets.formats.grid import Grid, gather

_SEPARATORS = "\t;,|"
_LONGEST_LINE = 1_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = "This is not a CSV, TSV or xlsx file. Save the sheet as one of those."


def read_delimited(data: bytes) -> Grid:
    text, notes = _decoded(data)
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", text[:2000])) > 4:
        raise Unreadable(_NOT_TEXT)
    declared = re.match(r'"?sep=(.)"?[\r\n]', text, re.IGNORECASE)
    separator = declared[1] if declared and declared[1] in _SEPARATORS else _likely_separator(text)
    rows = islice(_rows(text.rstrip("\x1a\x00"), separator), 1 if declared else 0, None)
    return Grid(gather(rows), notes)


def _decoded(data: bytes) -> tuple[str, list[str]]:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    start = data[:200]
    if encoding is None and start.count(0) > len(start) // 4:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8").replace("\ufeff", ""), []
    except UnicodeDecodeError:
        if encoding:
            raise Unreadable(f"This file is damaged: it is not all {encoding.upper()}.") from None
    try:
        return data.decode("cp1252"), ["The file was read as Windows-1252: check accented names."]
    except UnicodeDecodeError:
        raise Unreadable(f"{_NOT_TEXT} If it is one, save it as UTF-8.") from None


def _likely_separator(text: str) -> str:
    """The one that splits the most rows, and the most evenly."""

    def fit(separator: str) -> tuple[int, int]:
        sample = csv.reader(text[:50_000].splitlines()[:60], delimiter=separator)
        try:
            widths = Counter(len(row) for row in sample if len(row) > 1)
        except csv.Error:
            return 0, 0
        return widths.total(), max(widths.values(), default=0)

    return max(_SEPARATORS, key=fit)


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, row in enumerate(reader, 1):
            yield number, row
    except csv.Error as error:
        fault = "a cell that is too long" if "limit" in str(error) else "a stray quotation mark"
        raise Unreadable(f"There is {fault} in row {number + 1}.") from None


def _lines(text: str) -> Iterator[str]:
    for line in io.StringIO(text, newline=None):
        if len(line) > _LONGEST_LINE:
            raise Unreadable(f"A row can be at most {_LONGEST_LINE:,} characters long.")
        yield line
