"""Runs uvicorn until it is told to stop."""

import gc
import socket
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import uvicorn
from flask import Flask

from scorekeeper.server.catching_up import catch_up, follow_notices
from scorekeeper.server.chores import Chore
from scorekeeper.server.gateway import Gateway
from scorekeeper.server.listening import Certificate

CATCH_UP_SECONDS = 2


class Server(uvicorn.Server):
    def __init__(
        self, app: Flask, chores: Sequence[Chore] = (), tls: Certificate | None = None
    ) -> None:
        self.gateway = Gateway(app)
        self._app = app
        self._chores = [
            Chore("catch up", partial(catch_up, app, self.gateway.hub), CATCH_UP_SECONDS),
            *chores,
        ]
        config = uvicorn.Config(
            self.gateway,
            access_log=False,  # join links hold secrets
            lifespan="off",
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            ssl_certfile=tls.chain if tls else None,
            ssl_keyfile=tls.key if tls else None,
            timeout_graceful_shutdown=2,
            timeout_keep_alive=30,
            ws="none",
        )
        super().__init__(config)

    def serve_on(self, listening: socket.socket) -> None:
        stop = threading.Event()
        for job in (self._do_chores, partial(follow_notices, self._app, self.gateway.hub)):
            # Daemons, so that a long backup or a hung database cannot hold up Ctrl-C.
            threading.Thread(target=job, args=[stop], daemon=True).start()
        try:
            with suppress(KeyboardInterrupt):
                self.run([listening])
        finally:
            stop.set()

    def _do_chores(self, stop: threading.Event) -> None:
        while not stop.wait(0.5):
            for chore in self._chores:
                chore.do_if_due()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.gateway.hub.close_all()  # or uvicorn would wait for them
        await super().shutdown(sockets)


def tune_interpreter() -> None:
    """For a process that does nothing but serve. Call it once the app is built."""
    # Otherwise a collection that walks every module delays every twentieth save.
    gc.freeze()
    gc.set_threshold(20_000)
    # A save gives up the interpreter at each query, and must not wait 5 ms behind an import.
    sys.setswitchinterval(0.001)
