"""All that the app asks of the server that runs it. server/gateway.py implements it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from flask import Flask, current_app

if TYPE_CHECKING:
    from scorekeeper.web.live.frames import Frame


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
