import zipfile
from io import BytesIO

import openpyxl

SHEET = "xl/worksheets/sheet1.xml"


def workbook_around(filling, times, prologue=b""):
    """A real workbook whose sheet holds `filling`, so many times over."""
    openpyxl.Workbook().save(empty := BytesIO())
    with (
        zipfile.ZipFile(empty) as original,
        zipfile.ZipFile(out := BytesIO(), "w", zipfile.ZIP_DEFLATED) as made,
    ):
        for name in set(original.namelist()) - {SHEET}:
            made.writestr(name, original.read(name))
        with made.open(SHEET, "w", force_zip64=True) as sheet:
            sheet.write(prologue + b"<worksheet><sheetData>")
            for _ in range(times):
                sheet.write(filling)
            sheet.write(b"</sheetData></worksheet>")
    return out.getvalue()
