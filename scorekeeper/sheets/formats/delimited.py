"""Reads CSV and TSV, with whichever separator they were saved."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

import chardet

from scorekeeper.i18n import N_, _, grouped
from scorekeeper.sheets.errors import Unreadable
from scorekeeper.sheets.formats.grid import Grid, gather

NAME_THE_ENCODING = N_("Save it as CSV in UTF-8, or name its encoding.")
_SEPARATORS = "\t;,|"
_LONGEST_LINE = 1_000_000
# Left free, the library would guess among 8-bit encodings, which a few names cannot tell apart.
_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def read_delimited(data: bytes, encoding: str | None) -> Iterator[Grid]:
    allowed = [*_UNICODE, "cp1252"]
    used = (
        encoding
        or chardet.detect(data, max_bytes=len(data) or 1, include_encodings=allowed)["encoding"]
    )
    try:
        text = data.decode(used or "").replace("\ufeff", "").rstrip("\x1a\x00")
    except (LookupError, ValueError):
        text = None
    if text is None or "\x00" in text:
        words = _("This file can't be read as a workbook, or as text without control characters.")
        raise Unreadable(f"{words} {_(NAME_THE_ENCODING)}")
    if re.match(r'\s*(\{\s*"|\[\s*[{[]|<(!|\?xml|html|table))', text):
        raise Unreadable(
            _("This file is JSON or a web page, and no sheet. Save the scores as CSV.")
        )
    if declared := re.match(rf'"?sep=([{_SEPARATORS}])"?(?=[\r\n])', text, re.IGNORECASE):
        text = text[declared.end() :]
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda each: _fit(each, text))
    is_a_guess = not encoding and str(used).lower() not in _UNICODE
    yield Grid(gather(_rows(text, separator)), is_a_guess=is_a_guess)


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
        too_long = _("There is a cell that is too long in row %(row)s.", row=number)
        stray = _("There is a stray quotation mark in row %(row)s.", row=number)
        raise Unreadable(too_long if "limit" in str(error) else stray) from None


def _lines(text: str) -> Iterator[str]:
    for line in io.StringIO(text, newline=None):
        if len(line) > _LONGEST_LINE:
            raise Unreadable(
                _("A row can be at most %(most)s characters long.", most=grouped(_LONGEST_LINE))
            )
        yield line
