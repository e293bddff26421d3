"""How long these take is measured in benchmarks/. Here: that they are refused, in little memory."""

import tracemalloc

import pytest

from scorekeeper.sheets.errors import Unreadable
from scorekeeper.sheets.reader import read_sheet
from tests.support.bombs import workbook_around
from tests.support.notation import rules

MEGABYTE = 2**20


def cell_at(place):
    return f'<row><c r="{place}"><v>1</v></c></row>'.encode()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"x" * (20 * MEGABYTE + 1), "at most 20 MB"),
        (lambda: b"Ann,Ben\n" + b"-25,1\n" * 100_200, "at most 100,000 rows"),
        (lambda: b"," * (2 * MEGABYTE), "A row can be at most"),
        (lambda: workbook_around(b" " * MEGABYTE, 101), "unpack to at most 100 MB"),
        (lambda: workbook_around(b"<row><c><v>1</v></c></row>", 100_200), "100,000 rows"),
        (lambda: workbook_around(b"<a/>" * 200_000, 31), "empty"),
        (lambda: workbook_around(b"<row>" + b"<c><v>1</v></c>" * 20_000 + b"</row>", 1), "columns"),
        (lambda: workbook_around(b"<a>" * 100_000, 1), "empty"),
        (lambda: workbook_around(b"x" * MEGABYTE, 50), "empty"),
        (lambda: workbook_around(cell_at("XFD1") + cell_at("XFD200"), 1), "No two players"),
        (lambda: workbook_around(cell_at("A1") + cell_at("XFD1048576"), 1), "3,000,000 cells"),
        (lambda: workbook_around(cell_at("A1") + cell_at("XFD5000"), 1), "3,000,000 cells"),
    ],
    ids=[
        "bytes",
        "rows",
        "one long row",
        "a bomb",
        "a workbook's rows",
        "tags",
        "a wide row",
        "depth",
        "one long text",
        "a far column",
        "the far corner",
        "a corner that only a limit on memory stops",
    ],
)
@pytest.mark.long
def test_past_a_limit(make, words):
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises(Unreadable, match=words):
            read_sheet(data, rules())
        assert tracemalloc.get_traced_memory()[1] < 60 * MEGABYTE
    finally:
        tracemalloc.stop()


def test_a_workbook_cannot_define_entities():
    doctype = b'<!DOCTYPE a [<!ENTITY b "Ann">]>'
    row = b'<row><c t="str"><v>&b;</v></c><c t="str"><v>Ben</v></c></row>'
    scores = b"<row><c><v>-25</v></c><c><v>7</v></c></row>"
    with pytest.raises(Unreadable, match="damaged"):
        read_sheet(workbook_around(row + scores, 1, doctype), rules())


def test_a_workbook_that_is_slow_to_open_is_given_up(monkeypatch):
    monkeypatch.setattr("scorekeeper.sheets.formats.workbook._SECONDS", 0)
    with pytest.raises(Unreadable, match="must open within"):
        read_sheet(workbook_around(cell_at("A1"), 1), rules())


def test_the_row_limit_is_exact(monkeypatch):
    monkeypatch.setattr("scorekeeper.sheets.reader.IMPORT_ROWS", 2)
    assert len(read_sheet(b"Ann,Ben\n" + b"-25,1\n" * 2, rules()).games[0].hands) == 2
    with pytest.raises(Unreadable, match="rows"):
        read_sheet(b"Ann,Ben\n" + b"-25,1\n" * 3, rules())
