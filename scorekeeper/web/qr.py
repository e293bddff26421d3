"""QR codes, for a page and for a terminal."""

import io
from itertools import groupby
from typing import Any

import qrcode


def svg(text: str) -> str:
    """Black on white in either theme, with its quiet zone: cameras need both."""
    rows = _code(text, border=4).get_matrix()
    strokes = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                strokes.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    size = len(rows)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" width="{size * 8}"'
        f' height="{size * 8}" shape-rendering="crispEdges"><path fill="#fff"'
        f' d="M0 0h{size}v{size}H0z"/><path d="{"".join(strokes)}"/></svg>'
    )


def blocks(text: str) -> str:
    """The light modules as block characters, to be printed white on black."""
    out = io.StringIO()
    _code(text, border=2).print_ascii(out, invert=True)
    return out.getvalue()


def _code(text: str, border: int) -> "qrcode.QRCode[Any]":
    code = qrcode.QRCode(border=border)
    code.add_data(text)
    return code
