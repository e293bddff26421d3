"""Whole copies of the SQLite file, safe to take while it is being written."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from scorekeeper import clock
from scorekeeper.db.sqlite import BUSY_SECONDS

DAILY_COPIES = 7


def sqlite_file(url: URL) -> Path | None:
    is_a_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    return Path(str(url.database)) if is_a_file else None


def keep_copy(database: Path, label: str) -> Path:
    target = new_name(database, label)
    copy(database, target)
    return target


def keep_daily_copy(database: Path) -> None:
    """Takes today's copy if there is none yet, and lets the oldest go."""
    copies = sorted(database.with_name("backups").glob("daily-*.db"))
    if not any(each.name.startswith(f"daily-{clock.now():%Y%m%d}") for each in copies):
        for old in [*copies, keep_copy(database, "daily")][:-DAILY_COPIES]:
            old.unlink(missing_ok=True)


def new_name(database: Path, label: str) -> Path:
    """In the backups folder beside the database."""
    database.with_name("backups").mkdir(exist_ok=True)
    return database.with_name("backups") / f"{label}-{clock.now():%Y%m%d-%H%M%S-%f}.db"


def copy(database: Path, target: Path) -> None:
    # mode=rw: a path with nothing at it must not become an empty database.
    address = f"{database.resolve().as_uri()}?mode=rw"
    with closing(sqlite3.connect(address, timeout=BUSY_SECONDS, uri=True)) as source:
        copy_from(source, target)


def copy_from(source: sqlite3.Connection, target: Path) -> None:
    """The target appears whole or not at all."""
    partial = target.with_name(target.name + ".partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(partial)) as destination:
            # Synced after the source is let go of, so that saves wait for the copying alone.
            destination.execute("PRAGMA synchronous = OFF")
            source.backup(destination)
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
