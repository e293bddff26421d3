"""Runs uvicorn until it is told to stop."""

import logging
import socket
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import uvicorn
from flask import Flask

from scorekeeper.db.errors import SetupError
from scorekeeper.server.gateway import Gateway
from scorekeeper.server.jobs import Job
from scorekeeper.server.listening import Certificate, listen
from scorekeeper.server.stalls import Stalls
from scorekeeper.server.stream.catch_up import catch_up, follow_other_processes

CATCH_UP_SECONDS = 2
TICKS_BETWEEN_STALL_CHECKS = 20  # there are ten a second
GRACE_SECONDS = 1  # for a save that is under way at Ctrl-C


class Server(uvicorn.Server):
    def __init__(
        self, app: Flask, jobs: Sequence[Job] = (), tls: Certificate | None = None
    ) -> None:
        self.gateway = Gateway(app)
        self._app, self._stalls = app, Stalls()
        self._jobs = [
            Job("catch up", partial(catch_up, app, self.gateway.hub), CATCH_UP_SECONDS),
            *jobs,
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
            timeout_graceful_shutdown=GRACE_SECONDS,
            timeout_keep_alive=30,
            ws="none",
        )
        super().__init__(config)

    def serve_on(self, *sockets: socket.socket) -> None:
        self._sockets = {each.getsockname()[:2]: each for each in sockets}
        stop = threading.Event()
        for job in (self._run_jobs, partial(follow_other_processes, self._app, self.gateway.hub)):
            # Daemons, so that a long backup or a hung database cannot hold up Ctrl-C.
            threading.Thread(target=job, args=[stop], daemon=True).start()
        try:
            with suppress(KeyboardInterrupt):
                self.run(list(sockets))
        finally:
            stop.set()

    def _run_jobs(self, stop: threading.Event) -> None:
        while not stop.wait(0.5) and not self.should_exit:
            for job in self._jobs:
                job.run_if_due()

    async def on_tick(self, counter: int) -> bool:
        if counter % TICKS_BETWEEN_STALL_CHECKS == 0:
            self._stalls.drop_among(self.server_state.connections)
        for address, listening in self._sockets.items():
            if listening.fileno() == -1 and not self.should_exit:
                await self._listen_again(*address)
        return await super().on_tick(counter)

    async def _listen_again(self, host: str, port: int) -> None:
        """On Windows, asyncio closes the listening socket when one accept fails (CPython 93821)."""
        with suppress(SetupError):  # the next tick tries again
            self._sockets[host, port], others = listen(host, port), self.servers
            await self.startup([self._sockets[host, port]])
            self.servers += others  # startup forgets them, and they must be closed at the end

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.gateway.hub.close_all()  # or uvicorn would wait for them
        # Each request that outlasts its grace would be logged as a crash.
        logging.getLogger("uvicorn.error").setLevel(logging.CRITICAL)
        await super().shutdown(sockets)
