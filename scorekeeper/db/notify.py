"""Tells other processes on the same PostgreSQL database which tables have changed."""

import secrets
import threading
from collections.abc import Iterator

from sqlalchemy import URL, bindparam, func, select

from scorekeeper.db.postgres import CONNECTION_OPTIONS
from scorekeeper.db.session import db

CHANNEL = "scorekeeper"
_THIS_PROCESS = secrets.token_hex(8)
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("notice")))


class Disconnected(Exception):
    pass


def is_supported(url: URL) -> bool:
    return url.get_backend_name() == "postgresql"


def table_changed(slug: str) -> None:
    """PostgreSQL delivers it when the transaction commits, and not otherwise."""
    if is_supported(db.engine.url):
        db.session.connection().execute(_NOTIFY, {"notice": f"{_THIS_PROCESS} {slug}"})


def listen(url: URL, stop: threading.Event) -> Iterator[set[str] | None]:
    """Yields the slugs that other processes announce. It first yields None, for "any table"."""
    import psycopg  # an extra

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    try:
        with psycopg.connect(address, autocommit=True, **CONNECTION_OPTIONS) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            yield None
            while not stop.is_set():
                heard = [each.payload for each in connection.notifies(timeout=0.5, stop_after=1)]
                if others := {each.split()[-1] for each in heard if _THIS_PROCESS not in each}:
                    yield others
    except psycopg.Error as error:
        raise Disconnected from error
