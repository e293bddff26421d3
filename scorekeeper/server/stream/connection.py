"""One phone's live stream of server-sent events."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from urllib.parse import parse_qs

from scorekeeper import clock
from scorekeeper.server.asgi import Application, Message, Receive, Scope, Send, header, replay
from scorekeeper.server.stream.events import Event, GzipFraming, frame_event
from scorekeeper.server.stream.hub import Hub, Listener
from scorekeeper.web.language import language_of
from scorekeeper.web.live.server import Frame

HEARTBEAT_SECONDS = 10.0


@dataclass
class Admission:
    """A phone's request to listen to a table, which Flask grants if its pass is good."""

    slug: str
    seal: str | None = None
    first: tuple[Frame, Event] | None = None

    def grant(self, frame: Frame, seal: str) -> None:
        self.seal, self.first = seal, (frame, frame_event(frame))


async def serve_stream(
    flask: Application, hub: Hub, admission: Admission, scope: Scope, receive: Receive, send: Send
) -> None:
    """Flask checks the pass and draws the first frame; no thread is held after that."""

    async def send_unless_admitted(message: Message) -> None:
        if not admission.seal:
            await send(message)

    cookies, accepted = header(scope, b"cookie"), header(scope, b"accept-language")
    language = language_of(cookies.decode("latin-1"), accepted.decode("latin-1"))
    # Listening first, so that nothing saved while the first frame is drawn is missed.
    with hub.listening(admission.slug, language) as listener:
        await flask(scope, replay(BytesIO()), send_unless_admitted)
        if not admission.seal or not admission.first:
            return
        listener.offer(*admission.first)
        admission.first = None  # the listener lets go of each frame when the next one comes
        watcher = asyncio.create_task(_close_on_disconnect(receive, listener))
        try:
            await _send_frames(listener, admission.seal, scope, send)
        finally:
            watcher.cancel()


async def _send_frames(listener: Listener, seal: str, scope: Scope, send: Send) -> None:
    gzip = GzipFraming() if b"gzip" in header(scope, b"accept-encoding") else None
    headers = [
        (b"content-type", b"text/event-stream"),
        (b"cache-control", b"no-store"),
        (b"x-accel-buffering", b"no"),
        *([(b"content-encoding", b"gzip")] if gzip else []),
    ]

    async def emit(event: Event) -> None:
        body = gzip.pack(event) if gzip else event.plain
        await send({"type": "http.response.body", "body": body, "more_body": True})

    await send({"type": "http.response.start", "status": 200, "headers": headers})
    shown = parse_qs(scope["query_string"].decode("latin-1")).get("shown", [""])[0]
    await emit(_heartbeat())
    while listener.newest and not listener.closed:
        listener.woken.clear()
        frame, event = listener.newest
        fresh_for = (frame.version.stale_at - clock.now()).total_seconds()
        if seal not in frame.seals or fresh_for <= 0:
            break  # the phone connects again, and is refused or gets the new day
        if frame.version.tag != shown:
            shown = frame.version.tag
            await emit(event)
        with suppress(TimeoutError):
            async with asyncio.timeout(min(HEARTBEAT_SECONDS, fresh_for)):
                await listener.woken.wait()
        if not listener.woken.is_set():
            await emit(_heartbeat())
    await send({"type": "http.response.body", "body": gzip.finish() if gzip else b""})


def _heartbeat() -> Event:
    return _beat(int(clock.now().timestamp()))


@lru_cache(maxsize=1)
def _beat(second: int) -> Event:
    """A heartbeat holds the time. That is in whole seconds, so streams can share one event."""
    return Event.of("beat", second * 1000)


async def _close_on_disconnect(receive: Receive, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.close()
