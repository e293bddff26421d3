"""The ASGI app. Slow phones wait here, where it is cheap, and never in one of Flask's threads."""

import asyncio
import re
from io import BytesIO
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from flask import Flask

from scorekeeper.server.bodies import Bodies, Body, NeverArrived
from scorekeeper.server.hub import Hub
from scorekeeper.server.protocol import Application, Message, Receive, Scope, Send, replay
from scorekeeper.server.stream import serve_stream
from scorekeeper.web.pages.health import NOT_ANSWERING

THREADS = 8
HEALTH_SECONDS = 8.0
_STREAM = re.compile(r"/t/([0-9a-z]+)/stream")
_FRAMING = (b"content-length", b"transfer-encoding")


class Gateway:
    def __init__(self, app: Flask) -> None:
        self.hub, self._bodies = Hub(), Bodies()
        app.extensions["push"] = self.hub.push
        self._flask = cast(Application, WSGIMiddleware(cast(Any, app), workers=THREADS))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        stream = _STREAM.fullmatch(scope["path"])
        if stream and scope["method"] == "GET":
            await serve_stream(self._flask, self.hub, stream[1], scope, receive, send)
            return
        # A database that has frozen gives Flask no error to pass on.
        patience = HEALTH_SECONDS if scope["path"] == "/healthz" else None
        try:
            async with self._bodies.whole(scope, receive) as body, asyncio.timeout(patience):
                answer = await self._ask_flask(scope, body)
        except NeverArrived as reason:
            answer = _last_words(408, f"{reason}\n")
        except TimeoutError:
            answer = _last_words(503, NOT_ANSWERING)
        for message in answer:
            await send(message)

    async def _ask_flask(self, scope: Scope, body: Body) -> list[Message]:
        answer: list[Message] = []

        async def keep(message: Message) -> None:
            answer.append(message)

        headers = [pair for pair in scope["headers"] if pair[0] not in _FRAMING]
        headers.append((b"content-length", b"%d" % body.length))
        whole = {**scope, "headers": headers, "scorekeeper.trouble": body.trouble}
        await self._flask(whole, replay(BytesIO() if body.trouble else body.file), keep)
        return answer


def _last_words(status: int, text: str) -> list[Message]:
    headers = [(b"content-type", b"text/plain"), (b"connection", b"close")]
    return [
        {"type": "http.response.start", "status": status, "headers": headers},
        {"type": "http.response.body", "body": text.encode()},
    ]
