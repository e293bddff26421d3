"""QR codes, for a page and for a terminal."""

import io

import qrcode
from qrcode.image.svg import SvgPathFillImage


def svg(text: str) -> bytes:
    """Black on white in either theme, with its quiet zone: cameras need both."""
    picture: bytes = qrcode.make(text, image_factory=SvgPathFillImage, box_size=20).to_string()
    return picture


def blocks(text: str) -> str:
    """The light modules as block characters, to be printed white on black."""
    code, out = qrcode.QRCode(border=2), io.StringIO()
    code.add_data(text)
    code.print_ascii(out, invert=True)
    return out.getvalue()
