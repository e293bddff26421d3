"""Drops connections whose other end has gone quiet, which uvicorn would hold for ever."""

import time
from collections.abc import Iterable
from typing import Any

PATIENCE_SECONDS = 60.0

Standstill = tuple[object, int]  # the last request, and the bytes of answer still to be taken


class Stalls:
    """A stall is a request whose headers never end, say, or an answer that is never read."""

    def __init__(self) -> None:
        self._since: dict[tuple[Any, Standstill], float] = {}

    def drop_among(self, connections: Iterable[Any]) -> None:
        now = time.monotonic()
        stuck = ((each, where) for each in connections if (where := _standstill(each)))
        self._since = {stall: self._since.get(stall, now) for stall in stuck}
        for (connection, _), since in self._since.items():
            if now - since > PATIENCE_SECONDS:
                connection.transport.abort()


def _standstill(connection: Any) -> Standstill | None:
    """None while the next move is the server's own, as it is in an open stream."""
    try:
        request, unsent = connection.cycle, connection.transport.get_write_buffer_size()
    except AttributeError:
        return None  # asyncio guts a TLS transport that is closed twice, and times it out itself
    is_answering = request is not None and not request.response_complete
    return None if is_answering and not unsent else (request, unsent)
