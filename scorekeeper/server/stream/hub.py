"""Hands each table's newest frame to the phones that are listening."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.server.stream.events import Event, frame_event
from scorekeeper.web.live.server import Frame


class Listener:
    """Keeps only the newest frame, so a stalled phone costs no memory."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.newest: tuple[Frame, Event] | None = None
        self.woken = asyncio.Event()
        self.closed = False

    @property
    def revision(self) -> int:
        return self.newest[0].version.revision if self.newest else 0

    def offer(self, frame: Frame, event: Event) -> None:
        if frame.language == self.language and frame.version.revision >= self.revision:
            self.newest = frame, event
            self.woken.set()

    def close(self) -> None:
        self.closed = True
        self.woken.set()


class Hub:
    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None

    @contextmanager
    def listening(self, slug: str, language: str) -> Iterator[Listener]:
        self._loop = asyncio.get_running_loop()
        listener = Listener(language)
        self._listeners[slug].add(listener)
        try:
            yield listener
        finally:
            self._listeners[slug].discard(listener)
            if not self._listeners[slug]:
                del self._listeners[slug]

    def push(self, frame: Frame) -> None:
        """Called from the thread that committed."""
        if self._loop and frame.slug in self._listeners:
            self._loop.call_soon_threadsafe(self._offer, frame, frame_event(frame))

    def languages(self, slug: str) -> set[str]:
        """Safe from any thread."""
        return {listener.language for listener in self._listeners.get(slug, set()).copy()}

    def revisions(self) -> dict[str, int]:
        """The oldest revision that each table's listeners have. Safe from any thread."""
        return {
            slug: min((each.revision for each in listeners.copy()), default=0)
            for slug, listeners in self._listeners.copy().items()
        }

    def close(self, slug: str) -> None:
        """Safe from any thread."""
        for listener in self._listeners.get(slug, set()).copy():
            if self._loop:
                self._loop.call_soon_threadsafe(listener.close)

    def close_all(self) -> None:
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.close()

    def _offer(self, frame: Frame, event: Event) -> None:
        for listener in self._listeners.get(frame.slug, ()):
            listener.offer(frame, event)
