"""Puts a backup in the database's place, even under a running server."""

import os
import re
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine

from scorekeeper.db import backup, schema
from scorekeeper.db.backup_folder import new_name
from scorekeeper.db.errors import SetupError
from scorekeeper.db.integrity import absence_of, damage_in
from scorekeeper.db.renumbering import renumber_if_restored
from scorekeeper.db.sqlite import BUSY_SECONDS, open_file
from scorekeeper.db.whole_file import whole_file

_KEPT_AS = "before-restore"
_REPLACEMENTS = """SELECT slug, token FROM changes JOIN tables ON tables.id = table_id
    WHERE events LIKE '%"code-replaced"%'"""


@dataclass(frozen=True)
class Restored:
    kept: Path | None  # where the replaced database now is
    with_old_codes: list[str]  # the tables whose latest codes could not be learnt


def restore_backup(source: Path, database: Path) -> Restored:
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=database.parent) as scratch:
        ready = Path(scratch) / database.name
        with_old_codes = _prepare(source, ready, database)
        kept = None
        if not absence_of(database):
            try:
                return Restored(_replace_contents(database, ready), with_old_codes)
            except (sqlite3.Error, UnicodeDecodeError) as error:
                if not _is_beyond_sqlite(database, error):
                    raise
            kept = new_name(database, f"{_KEPT_AS}-damaged")
            with whole_file(kept) as partial:
                shutil.copyfile(database, partial)  # byte for byte, as SQLite cannot read it
        _overwrite(database, ready.read_bytes())
        return Restored(kept, with_old_codes)


def _is_beyond_sqlite(database: Path, error: Exception) -> bool:
    """Whether damage caused the error. SQLite can report a garbled header as read-only."""
    with suppress(sqlite3.Error):
        return "readonly" in str(error) or bool(damage_in(database))
    return False


def _overwrite(database: Path, data: bytes) -> None:
    """In place, since a running server has the file open."""
    database.touch(mode=0o600)
    size = database.stat().st_size
    try:
        # The file grows first, so that a full disk stops this before anything is overwritten.
        with database.open("ab") as stream:
            stream.write(data[size:])
    except OSError:
        os.truncate(database, size)
        raise
    # SQLite would play the old file's journal back into the new one.
    journal = database.with_name(f"{database.name}-journal")
    if journal.exists():
        journal.replace(new_name(database, _KEPT_AS).with_suffix(".journal"))
    with database.open("r+b") as stream:
        stream.write(data)
        stream.truncate()


def _prepare(source: Path, ready: Path, database: Path) -> list[str]:
    """Makes a checked and upgraded copy. Returns the tables that may have old codes."""
    try:
        backup.checked_copy(source, ready)
    except backup.Damaged as error:
        raise SetupError(f"{source} is not a Scorekeeper backup, or it is damaged.") from error
    engine = create_engine(URL.create("sqlite", database=str(ready)), poolclass=NullPool)
    schema.migrate(engine)
    with closing(sqlite3.connect(ready)) as restored:
        with_old_codes = _carry_codes_over(database, restored)
    renumber_if_restored(engine)
    return with_old_codes


def _carry_codes_over(database: Path, restored: sqlite3.Connection) -> list[str]:
    """Copies in each table's present codes, if newer. Names those that may have old ones."""
    names = dict(restored.execute("SELECT slug, name FROM tables WHERE NOT hidden"))
    unsure = set(names)
    rows, unheard_of = [], set(restored.execute(_REPLACEMENTS))
    query = "SELECT watch_code, join_code, host_code, slug, revision FROM tables"
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(open_file(database)) as live:
        rows = live.execute(f"{query} WHERE NOT hidden").fetchall()
        unheard_of -= set(live.execute(_REPLACEMENTS))
    # An earlier restore may have brought back codes that this backup had replaced.
    same = {row[:4] for row in rows} & {row[:4] for row in restored.execute(query)}
    doubtful = {slug for slug, _token in unheard_of} - {row[3] for row in same}
    update = "UPDATE tables SET watch_code = ?, join_code = ?, host_code = ? WHERE slug = ?"
    with restored:
        for row in rows:
            is_sound = all(re.fullmatch("[0-9A-Z]{12}", str(code)) for code in row[:3])
            if is_sound and restored.execute(f"{update} AND revision <= ?", row).rowcount:
                unsure.discard(row[3])
    return [name for slug, name in names.items() if slug in unsure | doubtful]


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
    """Raises the backup's ids and revisions past those of the database that it replaces."""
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
