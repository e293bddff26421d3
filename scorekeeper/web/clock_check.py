"""Compares the server's clock with the phones'. A Raspberry Pi has no battery to keep its own."""

import re
import threading
import time
from datetime import datetime, timedelta
from statistics import median_low
from typing import NamedTuple

from cachetools import TTLCache
from flask import Flask, current_app, g, request

from scorekeeper import clock
from scorekeeper.i18n import _
from scorekeeper.ledger.models import Table
from scorekeeper.rules.wording import dated, time_of_day
from scorekeeper.web.security import cookies

TOLERANCE = timedelta(minutes=15)
_lock = threading.Lock()


class Reading(NamedTuple):
    phone_is_ahead_by: timedelta
    server_started_at: datetime  # by its own clock, so that setting the clock voids the reading


def install(app: Flask) -> None:
    app.extensions[__name__] = TTLCache(5000, 6 * 3600)  # the last Reading, by table and device
    app.before_request(_note_the_phones_time)


def warning(table: Table) -> str | None:
    """For the host, if half or more of the table's phones disagree with the server."""
    with _lock:
        readings = current_app.extensions[__name__].items()
        own = [each for (slug, _device), each in readings if slug == table.slug]
    gaps = [gap for gap, started_at in own if abs(started_at - _started_at()) < TOLERANCE]
    wide = [gap for gap in gaps if abs(gap) > TOLERANCE]
    if not wide or 2 * len(wide) < len(gaps):
        return None
    now = clock.now().astimezone(table.zone)
    return _(
        "The server's clock says %(server)s, but phones here say %(phones)s. "
        "Games are dated by the server: set its clock.",
        server=_in_full(now),
        phones=_in_full(now + median_low(wide)),
    )


def _note_the_phones_time() -> None:
    said = request.headers.get("Phone-Time", "")
    if "visit" in g and g.visit.can_write and re.fullmatch("[0-9]{1,13}", said):
        ahead = timedelta(milliseconds=int(said) - clock.milliseconds(clock.now()))
        phone = g.visit.table.slug, cookies.device()  # a deleted table's id may be used again
        with _lock:
            current_app.extensions[__name__][phone] = Reading(ahead, _started_at())


def _started_at() -> datetime:
    return clock.now() - timedelta(seconds=time.monotonic())


def _in_full(moment: datetime) -> str:
    # Translators: "2 March 2026, 14:05"
    return _("%(date)s, %(time)s", date=dated(moment.date()), time=time_of_day(moment))
