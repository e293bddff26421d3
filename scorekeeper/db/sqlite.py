"""Makes SQLite's transactions safe and fair."""

import sqlite3
import threading
from pathlib import Path

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import TimeoutError as Busy
from sqlalchemy.pool import ConnectionPoolEntry

BUSY_SECONDS = 5


def open_file(file: Path) -> sqlite3.Connection:
    # mode=rw: a path with nothing at it must not become an empty database.
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", timeout=BUSY_SECONDS, uri=True)


def take_charge_of(engine: Engine) -> None:
    # Writers queue here, as SQLite's own retries can sleep for 100 ms after its lock is free.
    turn_to_write = threading.Lock()

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _entry: ConnectionPoolEntry) -> None:
        # The driver would begin only at the first write, after the reads that led to it.
        connection.isolation_level = None
        connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("PRAGMA synchronous = FULL")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        writing = connection.get_execution_options().get("writing")
        kept = connection.connection.record_info
        if writing and kept is not None and not kept.get("has_turn"):
            if not turn_to_write.acquire(timeout=BUSY_SECONDS):
                raise Busy("another write is taking too long")
            kept["has_turn"] = True
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    @event.listens_for(engine, "checkin")
    def release(connection: sqlite3.Connection | None, entry: ConnectionPoolEntry) -> None:
        try:
            # A COMMIT that found the file busy leaves its transaction open, and the file locked.
            if connection and connection.in_transaction:
                connection.rollback()
        finally:
            if entry.record_info and entry.record_info.pop("has_turn", False):
                turn_to_write.release()
