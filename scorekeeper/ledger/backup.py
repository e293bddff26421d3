"""Whole copies of the SQLite file, safe to take while it is being written."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine

from scorekeeper.ledger import clock
from scorekeeper.ledger.database import BUSY_SECONDS


def sqlite_file(engine: Engine) -> Path | None:
    name = engine.url.database
    return Path(name) if engine.dialect.name == "sqlite" and name and name != ":memory:" else None


def keep_copy(database: Path, label: str) -> Path:
    """A new copy in the backups folder beside the database."""
    name = f"{database.stem}-{label}-{clock.now():%Y%m%d-%H%M%S-%f}.db"
    target = database.parent / "backups" / name
    target.parent.mkdir(exist_ok=True)
    copy(database, target)
    return target


def copy(database: Path, target: Path) -> None:
    """The target appears whole or not at all."""
    partial = target.with_name(target.name + ".partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with (
            closing(sqlite3.connect(database, timeout=BUSY_SECONDS)) as source,
            closing(sqlite3.connect(partial)) as destination,
        ):
            source.backup(destination)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
