"""How often one address may make a table. Play is never throttled: a table shares one address."""

import threading
from collections import deque
from datetime import timedelta
from ipaddress import ip_network

from flask import Flask, current_app, request
from werkzeug.exceptions import TooManyRequests

from scorekeeper import clock
from scorekeeper.i18n import ngettext
from scorekeeper.web.security.proxies import peer_of
from scorekeeper.web.settings import settings

_WINDOW = timedelta(hours=1)
_lock = threading.Lock()


def install(app: Flask) -> None:
    app.extensions[__name__] = deque(maxlen=100_000)  # when, and from where; oldest first


def count_new_table() -> None:
    """Call it before the password is checked, so that passwords cannot be guessed at speed."""
    most, visitor, tries = settings().tables_per_hour, _visitor(), current_app.extensions[__name__]
    with _lock:
        while tries and abs(clock.now() - tries[0][0]) > _WINDOW:
            tries.popleft()
        if not most or sum(who == visitor for _, who in tries) < most:
            tries.append((clock.now(), visitor))
            return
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
