"""Tells a sound SQLite file from a damaged one."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec import MsgspecError
from msgspec.json import Decoder
from sqlalchemy import Column, Date, Table

from scorekeeper.db.column_types import Moment, Packed
from scorekeeper.db.session import Row
from scorekeeper.db.sqlite import open_file

_MIGRATIONS = Path(__file__).parent / "migrations" / "versions"
_HEADER_BYTES = 100
_ROWS_AT_ONCE = 1000  # writers get their turn in between
# These errors do not mean that the file is damaged.
_PASSING = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}


def damage_in(file: Path, *, thorough: bool = True) -> str | None:
    """Returns "missing", "empty", "damaged" or None. Raises if the file can't be read just now.

    SQLite checks only the file's structure. With `thorough`, every value is decoded too.
    """
    if absence := absence_of(file):
        return absence
    try:
        with closing(open_file(file)) as connection:
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return "damaged"
            [(version,)] = connection.execute("SELECT version_num FROM alembic_version")
            connection.execute("SELECT join_code FROM tables LIMIT 0")
            # The models can decode only this release's schema.
            if thorough and version == max(each.name[:4] for each in _MIGRATIONS.glob("*.py")):
                for table in Row.metadata.tables.values():
                    _read_every_value(connection, table)
    except (sqlite3.DatabaseError, MsgspecError, ValueError, TypeError) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _PASSING:
            raise
        return "damaged"
    return None


def absence_of(file: Path) -> str | None:
    if not file.exists():
        return "missing"
    return "empty" if file.stat().st_size < _HEADER_BYTES else None


def _read_every_value(connection: sqlite3.Connection, table: Table) -> None:
    readers = [(at, read) for at, each in enumerate(table.columns, 1) if (read := _reader(each))]
    names = ", ".join(f'"{column.name}"' for column in table.columns)
    query = f"SELECT id, {names} FROM {table.name} WHERE id > ? ORDER BY id LIMIT {_ROWS_AT_ONCE}"
    last_id = 0
    while rows := connection.execute(query, [last_id]).fetchall():
        for row in rows:
            for at, read in readers:
                if row[at] is not None:
                    read(row[at])
        last_id = rows[-1][0]


def _reader(column: Column[Any]) -> Callable[[str], object] | None:
    if isinstance(column.type, Packed):
        return Decoder(column.type.shape).decode
    return datetime.fromisoformat if isinstance(column.type, Moment | Date) else None
