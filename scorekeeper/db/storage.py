"""Where a server's data lives, and opening it."""

import os
import secrets
import sqlite3
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs
from flask import Flask
from sqlalchemy import URL, make_url
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.orm import Mapped

from scorekeeper.db import backup, backup_folder, integrity, recovery, schema
from scorekeeper.db.errors import SetupError, reason_for
from scorekeeper.db.renumbering import renumber_if_restored
from scorekeeper.db.session import Row, begin_writing, connect, db

DATABASE_FILE = "scorekeeper.db"
CHECKOUT = Path(__file__).parents[2]
IN_A_CHECKOUT = not (CHECKOUT / "scorekeeper" / "templates").is_dir()
_BAD_URL = "--database takes a URL such as sqlite:////srv/uno.db or postgresql://host/name."


class SharedKey(Row):
    """The secret key, where several servers share one database."""

    __tablename__ = "shared_key"

    key: Mapped[str]


def default_folder() -> Path:
    # Never inside an installed package: reinstalling would delete it.
    if IN_A_CHECKOUT:
        return CHECKOUT / "instance"
    return platformdirs.user_data_path("scorekeeper", appauthor=False)


def database_file(folder: Path, database_url: str | None) -> Path | None:
    """The SQLite file, without opening it. None for any other database."""
    try:
        file = backup.sqlite_file(make_url(database_url)) if database_url else Path(DATABASE_FILE)
    except (ArgumentError, ValueError) as error:
        raise SetupError(_BAD_URL) from error
    return file and folder / file  # as Flask-SQLAlchemy reads a relative path


def key_file(folder: Path) -> Path:
    return folder / "secret-key"


def open_storage(app: Flask, folder: Path, database_url: str | None) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        app.secret_key = _secret_key(key_file(folder))
        _open_database(app, folder, database_url)
    except OSError as error:
        raise SetupError(
            f"Can't write to {folder} ({error.strerror}). Choose another folder with --data."
        ) from error


def _open_database(app: Flask, folder: Path, url: str | None) -> None:
    file = database_file(folder, url)

    def stop_for(fault: str | None) -> None:
        if file and fault:
            advice = recovery.diagnose(fault, file, folder, url).advice
            raise SetupError(f"{advice}\n{recovery.way_to_start_afresh(file)}")

    if file and backup_folder.copies(file):
        stop_for(integrity.absence_of(file))
    if not url:
        _create_privately(folder / DATABASE_FILE)
    try:
        _connect_and_upgrade(
            app, url or URL.create("sqlite", database=str(file)).render_as_string()
        )
    except (DBAPIError, sqlite3.Error, UnicodeDecodeError) as error:
        with suppress(sqlite3.Error):
            if file and not integrity.absence_of(file):
                stop_for(integrity.damage_in(file))
        raise SetupError(f"Can't open the database: {reason_for(error)}") from error


def _connect_and_upgrade(app: Flask, url: str) -> None:
    try:
        connect(app, url)
    except ImportError as error:
        raise SetupError(
            'PostgreSQL needs the "postgres" extra: see docs/hosting-a-server.md.'
        ) from error
    except (ArgumentError, ValueError) as error:
        raise SetupError(_BAD_URL) from error
    with app.app_context():
        schema.migrate(db.engine)
        renumber_if_restored(db.engine)
        if db.engine.dialect.name == "postgresql":
            app.secret_key = _shared_key(str(app.secret_key))


def _secret_key(file: Path) -> str:
    _create_privately(file)
    if not file.stat().st_size:
        with file.open("a") as stream:
            print(secrets.token_hex(32), file=stream, flush=True)
            os.fsync(stream.fileno())
    # If two servers start at once, both append, and both use the first line.
    return file.read_text(errors="replace").partition("\n")[0]


def _shared_key(own: str) -> str:
    """Servers that share a database must honour each other's cookies: the first one's key holds."""
    begin_writing()
    db.session.execute(insert(SharedKey).values(id=1, key=own).on_conflict_do_nothing())
    db.session.commit()
    return db.session.get_one(SharedKey, 1).key


def _create_privately(file: Path) -> None:
    if not file.exists():
        file.touch(mode=0o600)
