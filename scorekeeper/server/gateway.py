"""The ASGI app. Slow phones wait here, where it is cheap, and never in one of Flask's threads."""

import asyncio
import re
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from flask import Flask

from scorekeeper.rules.limits import REQUEST_BYTES
from scorekeeper.server.hub import Hub
from scorekeeper.server.protocol import Application, Message, Receive, Scope, Send, header, replay
from scorekeeper.server.stream import serve_stream

THREADS = 8
BODY_SECONDS = 20.0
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
        try:
            async with asyncio.timeout(BODY_SECONDS):
                body, length = await _read_body(scope, receive, REQUEST_BYTES)
        except (TimeoutError, ConnectionError):
            await _give_up(send)
            return

        answer: list[Message] = []

        async def keep(message: Message) -> None:
            answer.append(message)

        headers = [pair for pair in scope["headers"] if pair[0] not in _FRAMING]
        headers.append((b"content-length", b"%d" % length))
        await self._flask({**scope, "headers": headers}, replay(body), keep)
        for message in answer:
            await send(message)


async def _read_body(scope: Scope, receive: Receive, limit: int) -> tuple[bytes, int]:
    """The body and its length. Past the limit only the length, for Flask to refuse."""
    declared = int(header(scope, b"content-length") or 0)
    body = bytearray()
    while max(declared, len(body)) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= limit:
            return bytes(body), len(body)
    return b"", limit + 1


async def _give_up(send: Send) -> None:
    headers = [(b"content-type", b"text/plain"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": 408, "headers": headers})
    await send({"type": "http.response.body", "body": b"That took too long to arrive.\n"})
