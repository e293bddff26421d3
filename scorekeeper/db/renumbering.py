"""After a restore, moves ids and revisions on past any that phones may still hold.

What was given out since the backup may be lost with the database, and the same backup may be
restored twice, so the step is both large and random.
"""

import secrets
import sqlite3

from sqlalchemy import Connection, Engine, text

from scorekeeper.db.session import exclusive_transaction

_KNOWN_TO_PHONES = ("games", "players")
_A_COPY = 1  # SQLite's user_version, in a backup


def mark_as_a_copy(copy: sqlite3.Connection) -> None:
    """Marks a backup, so that it is renumbered even if the host restores it by copying it."""
    copy.execute(f"PRAGMA user_version = {_A_COPY}")


def renumber_if_restored(engine: Engine) -> None:
    step = 1_000_000 + secrets.randbelow(9_000_000)
    with exclusive_transaction(engine) as connection:
        renumber = _renumber_sqlite if engine.dialect.name == "sqlite" else _renumber_postgres
        if renumber(connection, step):
            connection.execute(text(f"UPDATE tables SET revision = revision + {step}"))


def _renumber_sqlite(connection: Connection, step: int) -> bool:
    if connection.scalar(text("PRAGMA user_version")) != _A_COPY:
        return False
    for table in _KNOWN_TO_PHONES:
        own_row = f"sqlite_sequence WHERE name = '{table}'"
        last = connection.scalar(text(f"SELECT seq FROM {own_row}")) or 0
        connection.execute(text(f"DELETE FROM {own_row}"))
        connection.execute(text(f"INSERT INTO sqlite_sequence VALUES ('{table}', {last + step})"))
    connection.execute(text("PRAGMA user_version = 0"))
    return True


def _renumber_postgres(connection: Connection, step: int) -> bool:
    """A comment holds the oid of `tables`. A restored dump has the old comment and a new oid."""
    noted, identity = connection.execute(
        text(
            "SELECT obj_description('tables_id_seq'::regclass), "
            "system_identifier || ' ' || 'tables'::regclass::oid FROM pg_control_system()"
        )
    ).one()
    if noted == identity:
        return False
    connection.execute(text(f"COMMENT ON SEQUENCE tables_id_seq IS '{identity}'"))
    if not noted and not connection.scalar(text("SELECT count(*) FROM tables")):
        return False  # a new database
    for table in _KNOWN_TO_PHONES:
        sequence = f"pg_get_serial_sequence('{table}', 'id')"
        connection.execute(text(f"SELECT setval({sequence}, nextval({sequence}) + {step})"))
    return True
