"""Server-sent events as they go on the wire."""

import struct
import zlib
from dataclasses import dataclass

import msgspec

from scorekeeper.web.live.server import Frame


@dataclass(frozen=True)
class Event:
    """One server-sent event, compressed once for everyone who gets it."""

    plain: bytes
    deflated: bytes

    @classmethod
    def of(cls, name: str, data: object) -> "Event":
        plain = b"event: %b\ndata: %b\n\n" % (name.encode(), msgspec.json.encode(data))
        packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
        return cls(plain, packer.compress(plain) + packer.flush(zlib.Z_FULL_FLUSH))


class GzipFraming:
    """Joins events that were compressed separately into one gzip stream.

    A compressor for each phone would hold a quarter of a megabyte, and repeat the work.
    """

    HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"

    def __init__(self) -> None:
        self._checksum = self._length = 0

    def pack(self, event: Event) -> bytes:
        header = b"" if self._length else self.HEADER
        self._checksum = zlib.crc32(event.plain, self._checksum)
        self._length += len(event.plain)
        return header + event.deflated

    def finish(self) -> bytes:
        return b"\x03\x00" + struct.pack("<II", self._checksum, self._length % 2**32)


def frame_event(frame: Frame) -> Event:
    return Event.of("frame", frame.for_phones())
