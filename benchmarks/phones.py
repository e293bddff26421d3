"""Bare sockets in place of phones, so that the measuring costs next to nothing."""

import asyncio
import json
import time
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.tables import Seated

PATIENCE_SECONDS = 30


class Phones:
    """A table's open streams, and one connection to save on."""

    def __init__(self, port: int, table: Seated) -> None:
        self.port, self.table = port, table
        self._frames_heard: list[int] = []
        self._heard = asyncio.Event()
        self._connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    @asynccontextmanager
    async def listening(self, count: int) -> AsyncIterator["Phones"]:
        self._frames_heard = [0] * count
        listeners = [asyncio.create_task(self._listen(index)) for index in range(count)]
        try:
            await self._until_all_have(1)
            yield self
        finally:
            for listener in listeners:
                listener.cancel()
            if self._connection:
                self._connection[1].close()

    async def save(self) -> float:
        return await self.post_until_heard(f"/t/{self.table.slug}/entries", self.table.next_entry())

    async def post_until_heard(self, path: str, content: object) -> float:
        """The seconds from sending until the last listener has the new frame."""
        if not self._connection or self._connection[0].at_eof():
            self._connection = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._connection
        body, wanted = json.dumps(content).encode(), min(self._frames_heard) + 1
        head = self._head(
            f"POST {path}", "Content-Type: application/json", f"Content-Length: {len(body)}"
        )
        started = time.perf_counter()
        writer.write(head + body)
        await self._until_all_have(wanted)
        seconds = time.perf_counter() - started

        answer = (await reader.readuntil(b"\r\n\r\n")).lower()
        await reader.readexactly(int(answer.partition(b"content-length:")[2].split()[0]))
        if not answer.startswith(b"http/1.1 200"):
            raise ConnectionError(answer.decode())
        return seconds

    async def _until_all_have(self, frames: int) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while min(self._frames_heard) < frames:
                self._heard.clear()
                await self._heard.wait()

    async def _listen(self, index: int) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        unzipper = zlib.decompressobj(zlib.MAX_WBITS | 16)
        try:
            writer.write(self._head(f"GET /t/{self.table.slug}/stream"))
            await reader.readuntil(b"\r\n\r\n")
            while size := int(await reader.readline(), 16):
                event = unzipper.decompress((await reader.readexactly(size + 2))[:-2])
                self._frames_heard[index] += event.startswith(b"event: frame")
                self._heard.set()
        finally:
            writer.close()

    def _head(self, request: str, *more: str) -> bytes:
        usual = ("Host: bench", "Accept-Encoding: gzip", f"Cookie: {self.table.cookie}")
        return "\r\n".join([f"{request} HTTP/1.1", *usual, *more, "", ""]).encode()
