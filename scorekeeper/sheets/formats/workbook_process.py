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
    rb'"\w+" office:[\w-]+="0?" calcext:value-type="error"': b'"string"',
}


def print_sheet(data: bytes, index: int) -> None:
    book = CalamineWorkbook.from_filelike(_mended(data) if data[:2] == b"PK" else io.BytesIO(data))
    shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    names = [each.name for each in book.sheets_metadata if (each.typ, each.visible) == shown][:100]
    print(json.dumps(names))
    printed = 0
    for row in book.get_sheet_by_name(names[index]).to_python(skip_empty_area=False):
        while row and row[-1] == "":
            row.pop()
        printed += sys.stdout.write(
            json.dumps([str(cell).removesuffix(".0") for cell in row]) + "\n"
        )
        if printed > _PRINTED_BYTES:
            raise MemoryError


def _mended(data: bytes) -> io.BytesIO:
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        for name in old.namelist():
            part = old.read(name)
            for hidden, shown in _FORMULAS_AS_TEXT.items():
                part = re.sub(hidden, shown, part)
            new.writestr(name, part)
    return io.BytesIO(out.getvalue())


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows and macOS have no such limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    print_sheet(sys.stdin.buffer.read(), int(sys.argv[1]))
