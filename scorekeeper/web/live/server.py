"""All that the app asks of the server that runs it. server/gateway.py implements it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from flask import Flask, current_app


@dataclass(frozen=True)
class Version:
    revision: int
    stale_at: datetime  # when the clock alone will have changed the board
    release: str

    @property
    def tag(self) -> str:
        return f"{self.revision}-{int(self.stale_at.timestamp())}-{self.release}"


@dataclass(frozen=True)
class Frame:
    """A table's board at one revision, in one language."""

    slug: str
    language: str
    version: Version
    html: str
    rules: str  # their fingerprint, so that an installed app knows when to fetch them
    seals: frozenset[str]  # of the passes that may see it; never sent

    def for_phones(self) -> dict[str, str]:
        return {"tag": self.version.tag, "html": self.html, "rules": self.rules}


class LiveServer(Protocol):
    streams: bool  # False: boards must poll

    def push(self, frame: Frame) -> None:
        """Sends a frame to the phones that are listening to its table in its language."""

    def languages(self, slug: str) -> set[str]:
        """Those in which phones are listening to a table."""

    def admit(self, frame: Frame, seal: str) -> None:
        """Makes this request a stream that begins with `frame`, and lasts while `seal` is good."""

    def check_body(self) -> None:
        """Raises whatever kept the server from holding this request's body."""


class PlainWsgi:
    """Any other server: it streams nothing, and hands each body straight on."""

    streams = False

    def push(self, frame: Frame) -> None: ...

    def languages(self, slug: str) -> set[str]:
        return set()

    def admit(self, frame: Frame, seal: str) -> None: ...

    def check_body(self) -> None: ...


def attach(app: Flask, server: LiveServer) -> None:
    app.extensions[__name__] = server


def live_server() -> LiveServer:
    server: LiveServer = current_app.extensions.get(__name__, PlainWsgi())
    return server
