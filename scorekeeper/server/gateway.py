"""The ASGI app. Slow phones wait here, where it is cheap, and never in one of Flask's threads."""

import asyncio
import re
from contextvars import ContextVar
from io import BytesIO
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from flask import Flask

from scorekeeper.server.asgi import Application, Message, Receive, Scope, Send, replay
from scorekeeper.server.bodies import Bodies, Body, NeverArrived
from scorekeeper.server.stream.connection import Admission, serve_stream
from scorekeeper.server.stream.hub import Hub
from scorekeeper.web.live.server import Frame, attach
from scorekeeper.web.pages.home.health import NOT_ANSWERING

THREADS = 8
HEALTH_SECONDS = 8.0
_STREAM = re.compile(r"/t/([0-9a-z]+)/stream")
_FRAMING = (b"content-length", b"transfer-encoding")

# About the request in hand. a2wsgi carries them into the thread in which Flask answers it.
_admission: ContextVar[Admission | None] = ContextVar("admission", default=None)
_body_error: ContextVar[Exception | None] = ContextVar("body_error", default=None)


class Gateway:
    """Also the Flask app's LiveServer."""

    streams = True

    def __init__(self, app: Flask) -> None:
        self.hub, self._bodies = Hub(), Bodies()
        self._flask = cast(Application, WSGIMiddleware(cast(Any, app), workers=THREADS))
        attach(app, self)

    def push(self, frame: Frame) -> None:
        self.hub.push(frame)

    def languages(self, slug: str) -> set[str]:
        return self.hub.languages(slug)

    def admit(self, frame: Frame, seal: str) -> None:
        if admission := _admission.get():  # not for a HEAD request
            admission.grant(frame, seal)

    def check_body(self) -> None:
        if error := _body_error.get():
            raise error

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        stream = _STREAM.fullmatch(scope["path"])
        admission = Admission(stream[1]) if stream and scope["method"] == "GET" else None
        _admission.set(admission)
        if admission:
            await serve_stream(self._flask, self.hub, admission, scope, receive, send)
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
        _body_error.set(body.error)
        whole = {**scope, "headers": headers}
        await self._flask(whole, replay(BytesIO() if body.error else body.file), keep)
        return answer


def _last_words(status: int, text: str) -> list[Message]:
    headers = [(b"content-type", b"text/plain"), (b"connection", b"close")]
    return [
        {"type": "http.response.start", "status": status, "headers": headers},
        {"type": "http.response.body", "body": text.encode()},
    ]
