"""Who may make a table, and how often. Play is never throttled: a table shares one address."""

import hmac
import threading
from collections import deque
from datetime import datetime, timedelta
from ipaddress import ip_network

from flask import Flask, current_app, request
from werkzeug.exceptions import TooManyRequests

from scorekeeper.ledger import clock
from scorekeeper.rules.refusal import Refused
from scorekeeper.web.proxies import peer_of
from scorekeeper.web.settings import settings

_WINDOW = timedelta(hours=1)


class Doorman:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tries: deque[tuple[datetime, str]] = deque(maxlen=100_000)

    def let_in(self, visitor: str, most: int) -> bool:
        with self._lock:
            while self._tries and clock.now() - self._tries[0][0] > _WINDOW:
                self._tries.popleft()
            if sum(who == visitor for _, who in self._tries) >= most:
                return False
            self._tries.append((clock.now(), visitor))
            return True


def install(app: Flask) -> None:
    app.extensions["doorman"] = Doorman()


def admit_new_table() -> None:
    """Wrong passwords count against the limit too, so that they cannot be guessed at speed."""
    most, password = settings().tables_per_hour, settings().new_table_password
    if most and not current_app.extensions["doorman"].let_in(_visitor(), most):
        message = f"This network has reached its limit of {most} new tables an hour. Try later."
        raise TooManyRequests(message, retry_after=int(_WINDOW.total_seconds()))
    typed = request.form.get("password", "")
    if password and not hmac.compare_digest(typed.encode(), password.encode()):
        raise Refused("New tables here need the host's password.", field="password")


def _visitor() -> str:
    peer = peer_of(request.environ)
    # One IPv6 customer holds a whole /64.
    return str(ip_network((peer, 64), strict=False) if peer and peer.version == 6 else peer)
