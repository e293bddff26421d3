"""The ASGI app. Slow phones wait here, where it is cheap, and never in one of Flask's threads."""

import asyncio
import re
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast

from a2wsgi import WSGIMiddleware
from flask import Flask

from scorekeeper.rules.limits import REQUEST_BYTES
from scorekeeper.server.hub import Hub
from scorekeeper.server.protocol import Application, Message, Receive, Scope, Send, header, replay
from scorekeeper.server.stream import serve_stream
from scorekeeper.web.uploads import UPLOAD_BYTES

THREADS = 8
BODY_SECONDS = 20.0
UPLOAD_SECONDS = 180.0
_STREAM = re.compile(r"/t/([0-9a-z]+)/stream")
_FRAMING = (b"content-length", b"transfer-encoding")


class Gateway:
    def __init__(self, app: Flask) -> None:
        self.hub = Hub()
        app.extensions["push"] = self.hub.push
        self._flask = cast(Application, WSGIMiddleware(cast(Any, app), workers=THREADS))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        stream = _STREAM.fullmatch(scope["path"])
        if stream and scope["method"] == "GET":
            await serve_stream(self._flask, self.hub, stream[1], scope, receive, send)
            return
        is_upload = scope["path"].endswith("/import")
        limit, seconds = (
            (UPLOAD_BYTES, UPLOAD_SECONDS) if is_upload else (REQUEST_BYTES, BODY_SECONDS)
        )
        with SpooledTemporaryFile(max_size=REQUEST_BYTES + 1) as body:
            try:
                async with asyncio.timeout(seconds):
                    length = await _read_body(scope, receive, body, limit)
            except OSError:  # a timeout, a dropped connection or a full disk
                await _give_up(send)
                return
            answer = await self._ask_flask(scope, body, length)
        for message in answer:
            await send(message)

    async def _ask_flask(self, scope: Scope, body: IO[bytes], length: int) -> list[Message]:
        answer: list[Message] = []

        async def keep(message: Message) -> None:
            answer.append(message)

        headers = [pair for pair in scope["headers"] if pair[0] not in _FRAMING]
        headers.append((b"content-length", b"%d" % length))
        body.seek(0)
        await self._flask({**scope, "headers": headers}, replay(body), keep)
        return answer


async def _read_body(scope: Scope, receive: Receive, body: IO[bytes], limit: int) -> int:
    """Returns its length. Past the limit it stops reading, and leaves Flask to refuse."""
    length = int(header(scope, b"content-length") or 0)
    while max(length, body.tell()) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body.write(message.get("body", b""))
        if not message.get("more_body"):
            return body.tell()
    return limit + 1


async def _give_up(send: Send) -> None:
    headers = [(b"content-type", b"text/plain"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": 408, "headers": headers})
    await send({"type": "http.response.body", "body": b"That took too long to arrive.\n"})
