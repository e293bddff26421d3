"""The ASGI app. Slow phones wait here, where it is cheap, and never in one of Flask's threads."""

import re
from io import BytesIO
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from flask import Flask

from scorekeeper.server.bodies import Bodies, Body, NeverArrived
from scorekeeper.server.hub import Hub
from scorekeeper.server.protocol import Application, Message, Receive, Scope, Send, replay
from scorekeeper.server.stream import serve_stream

THREADS = 8
_STREAM = re.compile(r"/t/([0-9a-z]+)/stream")
_FRAMING = (b"content-length", b"transfer-encoding")
_CLOSING = [(b"content-type", b"text/plain"), (b"connection", b"close")]
_TOO_SLOW: list[Message] = [
    {"type": "http.response.start", "status": 408, "headers": _CLOSING},
    {"type": "http.response.body", "body": b"That took too long to arrive.\n"},
]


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
        try:
            async with self._bodies.whole(scope, receive) as body:
                answer = await self._ask_flask(scope, body)
        except NeverArrived:
            answer = _TOO_SLOW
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
