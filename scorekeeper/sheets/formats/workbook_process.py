"""A program: takes a workbook, and prints as JSON its sheets' names, then each row of one sheet."""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import xlrd
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MEMORY_BYTES = 512 * 1024 * 1024
_PRINTED_BYTES = 50 * 1024 * 1024
# Calamine reads a formula that failed, or was never worked out, as a blank: an absent player.
_UNWORKED = rb'(<c r="\w+")(?: s="\d+")?><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>'
_FORMULAS_AS_TEXT = {
    _UNWORKED: rb'\1 t="str"><v>=\2</v></c>',
    rb' t="e"': rb' t="str"',
    rb'value-type="\w+" office:[\w-]+="0?" calcext:value-type="error"': b'value-type="string"',
}


Sheet = tuple[list[str], Iterable[list[Any]]]  # every sheet's name, and one's rows


def print_sheet(data: bytes, index: int, most_rows: int, most_bytes: int) -> None:
    is_zip = data.startswith(b"PK")
    names, rows = _zipped(_mended(data, most_bytes), index) if is_zip else _xls(data, index)
    printed = sys.stdout.write(json.dumps(names) + "\n")
    for row in rows:
        cells = [] if row.count("") == len(row) else [str(c).removesuffix(".0") for c in row]
        while cells and not cells[-1]:
            cells.pop()
        printed += sys.stdout.write(json.dumps(cells) + "\n")
        most_rows -= bool(cells)
        if most_rows < 0:
            break  # enough to be refused for
        if printed > _PRINTED_BYTES:
            raise MemoryError


def _zipped(data: bytes, index: int) -> Sheet:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    names = [each.name for each in book.sheets_metadata if (each.typ, each.visible) == shown][:100]
    sheet = book.get_sheet_by_name(names[index])
    margin = [""] * sheet.start[1] if sheet.start else []
    return names, ([*margin, *row] for row in (sheet.iter_rows() if sheet.start else ()))


def _xls(data: bytes, index: int) -> Sheet:
    """By xlrd, since calamine gives a failed formula in such a file as a blank."""
    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True)
    sheets = [sheet for sheet in book.sheets() if not sheet.visibility][:100]

    def value(cell: Any) -> Any:
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return moment.time() if cell.value < 1 else str(moment).removesuffix(" 00:00:00")
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    return [each.name for each in sheets], (list(map(value, row)) for row in sheets[index])


def _mended(data: bytes, most_bytes: int) -> bytes:
    old = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in old.infolist()) > most_bytes:
        raise MemoryError
    if not any(
        re.search(each, p) for p in map(old.read, old.namelist()) for each in _FORMULAS_AS_TEXT
    ):
        return data
    with zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        for name in old.namelist():
            part = old.read(name)
            for hidden, shown in _FORMULAS_AS_TEXT.items():
                part = re.sub(hidden, shown, part)
            new.writestr(name, part)
    return out.getvalue()


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows and macOS have no such limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    print_sheet(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))
