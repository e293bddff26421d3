"""Reads CSV and TSV, with whichever separator they were saved."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterator

from charset_normalizer import from_bytes

from scorekeeper.i18n import _, grouped
from scorekeeper.sheets.errors import Unreadable
from scorekeeper.sheets.formats.grid import Grid, gather

_SEPARATORS = "\t;,|"
_LONGEST_LINE = 1_000_000
# Left free, the library garbles short Western names.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "utf_16_le", "cp1252"]
_MOST_MESS = 0.5  # past which it is Cyrillic or the like, and no Western text


def read_delimited(data: bytes, encoding: str | None) -> Iterator[Grid]:
    decoded = from_bytes(
        data,
        cp_isolation=[encoding] if encoding else _ENCODINGS,
        threshold=math.inf if encoding else _MOST_MESS,
        steps=1,
        chunk_size=16,  # it judges by the headings, as figures and signs look garbled to it
        preemptive_behaviour=False,
    ).best()
    advice = _("Save it as CSV in UTF-8, or name its encoding.")
    if decoded is None:
        raise Unreadable(_("This file can't be read as a workbook, or as text.") + f" {advice}")
    text = str(decoded).replace("\ufeff", "").rstrip("\x1a\x00")
    if declared := re.match(rf'"?sep=([{_SEPARATORS}])"?(?=[\r\n])', text, re.IGNORECASE):
        text = text[declared.end() :]
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda each: _fit(each, text))
    note = _("The file was read as Windows-1252. Do its names look wrong?") + f" {advice}"
    is_a_guess = decoded.encoding == "cp1252" and not encoding
    yield Grid(gather(_rows(text, separator)), [note] if is_a_guess else [])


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
