"""Holds each request's body until it is whole, within limits of size, time and disk."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO

from scorekeeper.rules.limits import REQUEST_BYTES
from scorekeeper.server.asgi import Receive, Scope, header
from scorekeeper.web.heavy_jobs import TooBusy
from scorekeeper.web.uploads import UPLOAD_BYTES

BODY_SECONDS = 20.0
UPLOAD_SECONDS = 180.0
MOST_HELD = 10 * UPLOAD_BYTES  # of all the files that are on their way


class NeverArrived(Exception):
    pass


@dataclass(eq=False)
class Body:
    file: IO[bytes]
    length: int = 0
    is_whole: bool = False
    error: Exception | None = None  # why it was not kept, for Flask to put into words

    def add(self, chunk: bytes) -> None:
        """After an error the rest is read and dropped: a browser that is cut off shows nothing."""
        self.length += len(chunk)
        try:
            if not self.error:
                self.file.write(chunk)
                self.file.flush()
        except OSError as error:
            self.discard(error)

    def discard(self, error: Exception | None = None) -> None:
        self.error = error
        with suppress(OSError):  # closing tries again to write what a full disk refused
            self.file.close()


class Bodies:
    def __init__(self) -> None:
        self._uploads: set[Body] = set()

    @asynccontextmanager
    async def whole(self, scope: Scope, receive: Receive) -> AsyncIterator[Body]:
        """Past its limit a body is not read any further, and its length makes Flask refuse it."""
        body = Body(SpooledTemporaryFile(max_size=REQUEST_BYTES + 1))  # noqa: SIM115
        limit, seconds = REQUEST_BYTES, BODY_SECONDS
        if scope["path"].endswith("/import"):
            limit, seconds = UPLOAD_BYTES, UPLOAD_SECONDS
            self._uploads.add(body)
        try:
            if int(header(scope, b"content-length") or 0) > limit:
                body.length = limit + 1
            else:
                await self._read(body, receive, limit, seconds)
            body.is_whole = True
            yield body
        finally:
            self._uploads.discard(body)
            body.discard()

    async def _read(self, body: Body, receive: Receive, limit: int, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while (message := await receive())["type"] == "http.request":
                    body.add(message.get("body", b""))
                    if body in self._uploads:
                        self._make_room()
                    if body.length > limit or not message.get("more_body"):
                        return
        raise NeverArrived(f"That took too long to arrive: the limit is {seconds:g} seconds.")

    def _make_room(self) -> None:
        """Drops the largest upload if too much is held. Dropping the newest would favour stalls."""
        held = [each for each in self._uploads if not each.error]
        arriving = [each for each in held if not each.is_whole]
        if arriving and sum(each.length for each in held) > MOST_HELD:
            max(arriving, key=lambda each: each.length).discard(TooBusy())
