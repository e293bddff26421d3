"""A program: takes a workbook, and prints as JSON its sheets' names, then each row of one sheet."""

import io
import json
import re
import sys
import zipfile
from contextlib import suppress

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


def print_sheet(data: bytes, index: int, most_rows: int) -> None:
    book = CalamineWorkbook.from_filelike(io.BytesIO(_mended(data) if data[:2] == b"PK" else data))
    shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    names = [each.name for each in book.sheets_metadata if (each.typ, each.visible) == shown][:100]
    print(json.dumps(names))
    sheet, printed = book.get_sheet_by_name(names[index]), 0
    margin = [""] * sheet.start[1] if sheet.start else []
    for row in sheet.iter_rows() if sheet.start else ():
        cells = [] if row.count("") == len(row) else [str(c).removesuffix(".0") for c in row]
        while cells and not cells[-1]:
            cells.pop()
        printed += sys.stdout.write(json.dumps(cells and margin + cells) + "\n")
        most_rows -= bool(cells)
        if most_rows < 0:
            break  # enough to be refused for
        if printed > _PRINTED_BYTES:
            raise MemoryError


def _mended(data: bytes) -> bytes:
    old = zipfile.ZipFile(io.BytesIO(data))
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
