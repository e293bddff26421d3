"""Opens the port and runs uvicorn until it is told to stop."""

import asyncio
import errno
import os
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import uvicorn
from flask import Flask

from scorekeeper.ledger.trouble import Trouble
from scorekeeper.server.gateway import Gateway

CHORES_EVERY = 100  # of uvicorn's ticks, which come ten a second


@dataclass(frozen=True)
class Certificate:
    chain: str
    key: str

    @classmethod
    def checked(cls, chain: str | None, key: str | None) -> "Certificate | None":
        if not chain and not key:
            return None
        if not chain or not key:
            raise Trouble("--tls-cert and --tls-key go together.")
        try:
            # An empty password, so that a locked key fails here and prompts nobody.
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(chain, key, password="")
        except OSError as error:
            raise Trouble(
                f"Can't use {chain} with {key}. They must be readable PEM files that belong "
                "together, with no password on the key."
            ) from error
        return cls(chain, key)


class Server(uvicorn.Server):
    """`chores` is run every ten seconds, off the event loop."""

    def __init__(
        self, app: Flask, chores: Callable[[], None] = lambda: None, tls: Certificate | None = None
    ) -> None:
        self.gateway = Gateway(app)
        self._chores = chores
        self._doing_chores: asyncio.Task[None] | None = None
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
        with suppress(KeyboardInterrupt):
            self.run([listening])

    async def on_tick(self, counter: int) -> bool:
        idle = self._doing_chores is None or self._doing_chores.done()
        if counter % CHORES_EVERY == 0 and idle:
            self._doing_chores = asyncio.create_task(asyncio.to_thread(self._chores))
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.gateway.hub.close_all()  # or uvicorn would wait for them
        await super().shutdown(sockets)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Without IPPROTO_TCP, asyncio leaves Nagle's delay on for every connection.
    listening = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would let two servers share the port
            listening.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listening.bind((host, port))
        listening.listen(2048)
    except (OSError, TypeError) as error:
        listening.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Trouble(f"Port {port} is in use. Choose another with --port.") from error
        reason = getattr(error, "strerror", error)
        raise Trouble(f"Can't listen on {host} port {port} ({reason}).") from error
    return listening
