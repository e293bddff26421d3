"""The port and the certificate, checked before anything else starts."""

import errno
import os
import socket
import ssl
from dataclasses import dataclass

from scorekeeper.db.errors import SetupError


@dataclass(frozen=True)
class Certificate:
    chain: str
    key: str

    @classmethod
    def checked(cls, chain: str | None, key: str | None) -> "Certificate | None":
        if not chain and not key:
            return None
        if not chain or not key:
            raise SetupError("--tls-cert and --tls-key go together.")
        try:
            # An empty password, so that a locked key fails here and prompts nobody.
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(chain, key, password="")
        except OSError as error:
            raise SetupError(
                f"Can't use {chain} with {key}. They must be readable PEM files that belong "
                "together, with no password on the key."
            ) from error
        return cls(chain, key)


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
            raise SetupError(f"Port {port} is in use. Choose another with --port.") from error
        reason = getattr(error, "strerror", error)
        raise SetupError(f"Can't listen on {host} port {port} ({reason}).") from error
    return listening
