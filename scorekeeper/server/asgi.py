"""The shapes of ASGI."""

from collections.abc import Awaitable, Callable, MutableMapping
from typing import IO, Any

_CHUNK = 256 * 1024

Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]


def header(scope: Scope, name: bytes) -> bytes:
    """One that is repeated is joined, as it is for Flask."""
    separator = b"; " if name == b"cookie" else b","
    return separator.join(value for key, value in scope["headers"] if key == name)


def replay(body: IO[bytes]) -> Receive:
    """A request whose whole body has already arrived."""
    body.seek(0)

    async def receive() -> Message:
        chunk = body.read(_CHUNK)
        return {"type": "http.request", "body": chunk, "more_body": len(chunk) == _CHUNK}

    return receive
