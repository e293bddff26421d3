"""Holds each request's body until it is whole, within limits of size, time and disk."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO

from scorekeeper.rules.limits import REQUEST_BYTES
from scorekeeper.server.protocol import Receive, Scope, header
from scorekeeper.web.heavy_jobs import TooBusy
from scorekeeper.web.uploads import UPLOAD_BYTES

BODY_SECONDS = 20.0
UPLOAD_SECONDS = 180.0
MOST_HELD = 10 * UPLOAD_BYTES  # of all the files that are on their way


class NeverArrived(Exception):
    pass


@dataclass
class Body:
    file: IO[bytes]
    length: int = 0
    trouble: Exception | None = None  # why it was not kept, for Flask to put into words


class Bodies:
    def __init__(self) -> None:
        self._uploads: dict[int, Body] = {}

    @asynccontextmanager
    async def whole(self, scope: Scope, receive: Receive) -> AsyncIterator[Body]:
        """Past its limit a body is not read any further, and its length makes Flask refuse it."""
        body = Body(SpooledTemporaryFile(max_size=REQUEST_BYTES + 1))  # noqa: SIM115
        limit, seconds = REQUEST_BYTES, BODY_SECONDS
        if scope["path"].endswith("/import"):
            limit, seconds = UPLOAD_BYTES, UPLOAD_SECONDS
            self._uploads[id(body)] = body
        try:
            if int(header(scope, b"content-length") or 0) > limit:
                body.length = limit + 1
            else:
                await self._read(body, receive, limit, seconds)
            yield body
        finally:
            self._uploads.pop(id(body), None)
            _discard(body)

    async def _read(self, body: Body, receive: Receive, limit: int, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while (message := await receive())["type"] == "http.request":
                    chunk = message.get("body", b"")
                    body.length += len(chunk)
                    # Read on after trouble: a browser that is cut off shows no answer.
                    if not body.trouble:
                        self._keep(body, chunk)
                    if body.length > limit or not message.get("more_body"):
                        return
        raise NeverArrived

    def _keep(self, body: Body, chunk: bytes) -> None:
        try:
            if id(body) in self._uploads and self._held() > MOST_HELD:
                raise TooBusy
            body.file.write(chunk)
            body.file.flush()
        except (OSError, TooBusy) as trouble:
            body.trouble = trouble
            _discard(body)

    def _held(self) -> int:
        return sum(each.length for each in self._uploads.values() if not each.trouble)


def _discard(body: Body) -> None:
    with suppress(OSError):  # closing tries again to write what a full disk refused
        body.file.close()
