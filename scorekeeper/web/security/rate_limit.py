"""How often one address may make a table. Play is never throttled: a table shares one address."""

import threading
from collections import deque
from datetime import datetime, timedelta
from ipaddress import ip_network

from flask import Flask, current_app, request
from werkzeug.exceptions import TooManyRequests

from scorekeeper import clock
from scorekeeper.i18n import ngettext
from scorekeeper.web.security.proxies import peer_of
from scorekeeper.web.settings import settings

_WINDOW = timedelta(hours=1)


class RateLimit:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tries: deque[tuple[datetime, str]] = deque(maxlen=100_000)

    def allows(self, visitor: str, most: int) -> bool:
        with self._lock:
            while self._tries and abs(clock.now() - self._tries[0][0]) > _WINDOW:
                self._tries.popleft()
            if sum(who == visitor for _, who in self._tries) >= most:
                return False
            self._tries.append((clock.now(), visitor))
            return True


def install(app: Flask) -> None:
    app.extensions["rate_limit"] = RateLimit()


def count_new_table() -> None:
    """Call it before the password is checked, so that passwords cannot be guessed at speed."""
    most = settings().tables_per_hour
    if most and not current_app.extensions["rate_limit"].allows(_visitor(), most):
        message = ngettext(
            "This network has reached its limit of %(num)s new table an hour. Try later.",
            "This network has reached its limit of %(num)s new tables an hour. Try later.",
            most,
        )
        raise TooManyRequests(message, retry_after=int(_WINDOW.total_seconds()))


def _visitor() -> str:
    peer = peer_of(request.environ)
    # One IPv6 customer holds a whole /64.
    return str(ip_network((peer, 64), strict=False) if peer and peer.version == 6 else peer)
