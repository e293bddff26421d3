"""Puts a backup in the database's place, even under a running server."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, create_engine
from sqlalchemy.exc import DBAPIError

from scorekeeper.db import backup, schema
from scorekeeper.db.backup_folder import new_name
from scorekeeper.db.errors import SetupError
from scorekeeper.db.integrity import absence_of, damage_in
from scorekeeper.db.renumbering import renumber_if_restored
from scorekeeper.db.sqlite import BUSY_SECONDS

_KEPT_AS = "before-restore"


def restore_backup(source: Path, database: Path) -> Path | None:
    """Returns where what was there has been kept."""
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=database.parent) as scratch:
        ready = _checked_and_upgraded(source, Path(scratch) / database.name)
        kept = None
        if not absence_of(database):
            try:
                return _replace_contents(database, ready)
            except (sqlite3.Error, UnicodeDecodeError) as error:
                if not _is_beyond_sqlite(database, error):
                    raise SetupError(f"Nothing was restored: {error}.") from error
            kept = new_name(database, f"{_KEPT_AS}-damaged")
            shutil.copy2(database, kept)  # byte for byte, as SQLite cannot read it
        _set_journal_aside(database)
        # Into the same file, which a running server has open.
        database.touch(mode=0o600)
        shutil.copyfile(ready, database)
        return kept


def _is_beyond_sqlite(database: Path, error: Exception) -> bool:
    """Not merely busy, or on a full disk. A garbled header can make it pass for read-only."""
    with suppress(sqlite3.Error):
        return "readonly" in str(error) or bool(damage_in(database))
    return False


def _set_journal_aside(database: Path) -> None:
    """SQLite would play the old file's journal back into the new one."""
    journal = database.with_name(f"{database.name}-journal")
    if journal.exists():
        journal.replace(new_name(database, _KEPT_AS).with_suffix(".journal"))


def _checked_and_upgraded(source: Path, ready: Path) -> Path:
    engine = create_engine(URL.create("sqlite", database=str(ready)))
    try:
        backup.checked_copy(source, ready)
        with closing(sqlite3.connect(ready)) as connection:
            [version] = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        schema.check_known(version)
        schema.migrate(engine)
        renumber_if_restored(engine)
    except (backup.Damaged, sqlite3.Error, DBAPIError, TypeError) as error:
        raise SetupError(f"{source} is not a Scorekeeper backup, or it is damaged.") from error
    finally:
        engine.dispose()
    return ready


def _replace_contents(database: Path, ready: Path) -> Path:
    kept = new_name(database, _KEPT_AS)
    with (
        closing(sqlite3.connect(database, timeout=BUSY_SECONDS, isolation_level=None)) as live,
        closing(sqlite3.connect(ready)) as restored,
    ):
        # Held until the end, so that no save falls between the copy that is kept and the restore.
        live.execute("PRAGMA locking_mode = EXCLUSIVE")
        live.executescript("BEGIN EXCLUSIVE; COMMIT")
        backup.copy_from(live, kept)
        _count_on_from(live, restored)
        restored.backup(live)
    return kept


def _count_on_from(live: sqlite3.Connection, restored: sqlite3.Connection) -> None:
    """The database that is being replaced may have been renumbered further than this one."""
    if not live.execute("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'").fetchone():
        return
    with restored:
        restored.executemany(
            "UPDATE tables SET revision = max(revision, ?) + 1 WHERE slug = ?",
            live.execute("SELECT revision, slug FROM tables"),
        )
        restored.executemany(
            "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?",
            live.execute("SELECT seq, name FROM sqlite_sequence"),
        )
