"""Reads one sheet of an xlsx workbook.

Every part is streamed, so a workbook built to unpack into gigabytes is refused in little time
and memory. The spreadsheet libraries load whole parts and whole rows before they can be stopped.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from xml.parsers import expat

from scorekeeper.rules.wording import listed
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.formats.grid import MOST_CELLS, MOST_COLUMNS, Grid, gather

UNPACKED_BYTES = 100 * 1024 * 1024
_LONGEST_TEXT = 1_000_000
_DEEPEST = 32
_DATE_FORMATS = {14, 15, 16, 17, 22, *range(27, 32), 36, *range(50, 59)}  # Excel's own, by id
_TOO_BIG = f"A workbook can unpack to at most {UNPACKED_BYTES >> 20} MB, and {MOST_CELLS:,} cells."
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, RuntimeError)

Closed = tuple[str, dict[str, str], str, str]  # an element's tag, attributes, text and parent


def read_workbook(data: bytes, wanted: str | None) -> Grid:
    with _opened(data) as workbook:
        return workbook.grid(wanted)


def sheet_names(data: bytes) -> list[str]:
    with _opened(data) as workbook:
        return workbook.names


@contextmanager
def _opened(data: bytes) -> Iterator["_Workbook"]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
                raise Unreadable(_TOO_BIG)
            yield _Workbook(archive)
    except (*_DAMAGE, LookupError, ValueError, OverflowError) as error:
        raise Unreadable(
            "This is not an xlsx workbook, or it is damaged. Save it as xlsx or CSV."
        ) from error


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._elements_left = 2 * MOST_CELLS  # a cell and its value
        self._epoch = date(1899, 12, 30)
        self._sheets: dict[str, str] = {}
        parts = {
            attributes["Id"]: posixpath.normpath(posixpath.join("/xl", attributes["Target"]))[1:]
            for tag, attributes, _, _ in self._closing("xl/_rels/workbook.xml.rels")
            if tag == "Relationship"
        }
        for tag, attributes, _, _ in self._closing("xl/workbook.xml"):
            if tag == "sheet" and attributes.get("state", "visible") == "visible":
                link = next(value for key, value in attributes.items() if key.endswith(":id"))
                self._sheets[attributes["name"]] = parts[link]
            elif tag == "workbookPr" and attributes.get("date1904") in ("1", "true"):
                self._epoch = date(1904, 1, 1)
        self.names = list(self._sheets)[:100]

    def grid(self, wanted: str | None) -> Grid:
        """The sheet asked for, or else the first that holds anything."""
        names = self.names
        self._strings = list(self._shared_strings())
        self._date_styles = self._styles_of_dates()
        if wanted and wanted not in names:
            raise Unreadable(
                f"There is no such sheet. This workbook has {listed(map(quoted, names))}."
            )
        for name in [wanted] if wanted else names:
            if lines := gather(self._rows(self._sheets[name])):
                others = listed(quoted(other) for other in names if other != name)
                notes = [f"Only the sheet {quoted(name)} was read, not {others}."] if others else []
                return Grid(lines, notes)
        return Grid([])

    def _shared_strings(self) -> Iterator[str]:
        runs = []
        for tag, _, text, parent in self._closing("xl/sharedStrings.xml", optional=True):
            if tag == "t" and parent != "rPh":  # that one is a guide to pronunciation
                runs.append(text)
            elif tag == "si":
                yield "".join(runs)
                runs.clear()

    def _styles_of_dates(self) -> set[str]:
        formats, styles = set(_DATE_FORMATS), []
        for tag, attributes, _, parent in self._closing("xl/styles.xml", optional=True):
            if tag == "numFmt":
                code = re.sub(r'"[^"]*"|\[[^]]*]|\\.', "", attributes["formatCode"][:255].lower())
                if re.search("[dy]", code):
                    formats.add(int(attributes["numFmtId"]))
            elif tag == "xf" and parent == "cellXfs":
                styles.append(int(attributes.get("numFmtId", 0)))
        return {str(index) for index, style in enumerate(styles) if style in formats}

    def _rows(self, part: str) -> Iterator[tuple[int, list[str]]]:
        number, value, formula = 0, "", ""
        row: list[str] = []
        column = -1
        for tag, attributes, text, parent in self._closing(part):
            if tag in ("v", "t") and parent != "rPh":
                value = (value + text)[:_LONGEST_TEXT]
            elif tag == "f":
                formula = f"={text}"
            elif tag == "c":
                column = _column_index(attributes["r"]) if "r" in attributes else column + 1
                if column >= MOST_COLUMNS:
                    raise Unreadable(_TOO_BIG)
                if shown := self._shown(attributes, value, formula):
                    row += [""] * (column + 1 - len(row))
                    row[column] = shown
                value = formula = ""
            elif tag == "row":
                number = int(attributes.get("r", number + 1))
                yield number, row
                row, column = [], -1

    def _shown(self, cell: dict[str, str], value: str, formula: str) -> str:
        kind = cell.get("t", "n")
        if not value:
            return "" if kind == "str" else formula  # never worked out: it must not pass for blank
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        if kind == "n" and cell.get("s") in self._date_styles and 1 <= float(value) < 200_000:
            return (self._epoch + timedelta(days=int(float(value)))).isoformat()
        return value

    def _closing(self, part: str, optional: bool = False) -> Iterator[Closed]:
        """Each element of a part as it closes. Only those still open are held in memory."""
        if optional and part not in self._archive.namelist():
            return
        self._count_elements(part)
        opened: list[tuple[str, dict[str, str]]] = [("", {})]
        closed: list[Closed] = []
        text: list[str] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            opened.append((tag.rpartition(":")[2], attributes))
            text.clear()

        def end(_tag: str) -> None:
            closed.append((*opened.pop(), "".join(text), opened[-1][0]))
            text.clear()

        def refuse_entities(*_declaration: object) -> None:
            raise ValueError("a workbook has no DTD")

        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text.append
        parser.StartDoctypeDeclHandler = refuse_entities
        with self._archive.open(part) as stream:
            since_an_element = 0
            while chunk := stream.read(65_536):
                parser.Parse(chunk)
                since_an_element = 0 if closed else since_an_element + len(chunk)
                if since_an_element > _LONGEST_TEXT or len(opened) > _DEEPEST:
                    raise Unreadable(_TOO_BIG)
                yield from closed
                closed.clear()
            parser.Parse(b"", True)
            yield from closed

    def _count_elements(self, part: str) -> None:
        """Far quicker than parsing them, so too many are refused first."""
        with self._archive.open(part) as stream:
            while chunk := stream.read(2**20):
                self._elements_left -= chunk.count(b"<") - chunk.count(b"</")
                if self._elements_left < 0:
                    raise Unreadable(_TOO_BIG)


def _column_index(reference: str) -> int:
    index = 0
    for letter in reference.rstrip("0123456789")[:4]:
        index = index * 26 + ord(letter) - ord("A") + 1
    if index < 1:
        raise ValueError(reference)
    return index - 1
