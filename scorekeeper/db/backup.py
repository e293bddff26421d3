"""Whole copies of the SQLite file, safe to take while it is being written."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from scorekeeper.db import renumbering
from scorekeeper.db.backup_folder import new_name
from scorekeeper.db.integrity import absence_of, damage_in
from scorekeeper.db.sqlite import open_file
from scorekeeper.db.whole_file import whole_file


class Damaged(Exception):
    """No copy was kept, as it would have been no good."""


def sqlite_file(url: URL) -> Path | None:
    is_a_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    # With `uri`, the rest is SQLite's own kind of address, and no path.
    return Path(str(url.database)) if is_a_file and "uri" not in url.query else None


def keep_copy(database: Path, label: str) -> Path:
    """Copies the database into the backups folder, without checking it."""
    target = new_name(database, label)
    with closing(open_file(database)) as source:
        copy_from(source, target)
    return target


def checked_copy(database: Path, target: Path) -> None:
    """Raises Damaged. It checks the copy and not the original, so that saves need not wait."""
    if absence_of(database):
        raise Damaged
    try:
        with closing(open_file(database)) as source:
            copy_from(source, target, checked=True)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if damage_in(database):
            raise Damaged from error
        raise


def copy_from(source: sqlite3.Connection, target: Path, *, checked: bool = False) -> None:
    with whole_file(target) as partial:
        with closing(sqlite3.connect(partial)) as destination:
            # whole_file() syncs it afterwards, when the source is no longer locked.
            destination.execute("PRAGMA synchronous = OFF")
            source.backup(destination)
            renumbering.mark_as_a_copy(destination)
        if checked and damage_in(partial):
            raise Damaged
