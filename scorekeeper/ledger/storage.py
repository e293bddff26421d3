"""Where a server's data lives, and opening it."""

import os
import secrets
import sqlite3
import tempfile
from pathlib import Path

import platformdirs
from flask import Flask
from sqlalchemy import URL
from sqlalchemy.exc import ArgumentError, DBAPIError

from scorekeeper.ledger import schema
from scorekeeper.ledger.database import connect, db
from scorekeeper.ledger.trouble import Trouble

CHECKOUT = Path(__file__).parents[2]
IN_A_CHECKOUT = not (CHECKOUT / "scorekeeper" / "templates").is_dir()


def default_folder() -> Path:
    # Never inside an installed package: reinstalling would delete it.
    if IN_A_CHECKOUT:
        return CHECKOUT / "instance"
    return platformdirs.user_data_path("scorekeeper", appauthor=False)


def open_storage(app: Flask, folder: Path, database_url: str | None) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        app.secret_key = _secret_key(folder / "secret-key")
        if not database_url:
            file = folder / "scorekeeper.db"
            _create_privately(file)
            database_url = URL.create("sqlite", database=str(file)).render_as_string()
        _open_database(app, database_url)
    except OSError as error:
        raise Trouble(
            f"Can't write to {folder} ({error.strerror}). Choose another folder with --data."
        ) from error


def _open_database(app: Flask, url: str) -> None:
    try:
        connect(app, url)
    except (ArgumentError, ImportError, ValueError) as error:
        raise Trouble("--database takes a URL such as sqlite:////srv/uno.db.") from error
    try:
        with app.app_context():
            schema.migrate(db.engine)
    except (DBAPIError, sqlite3.Error) as error:
        reason = str(getattr(error, "orig", error)).partition("\n")[0]
        raise Trouble(f"Can't open the database: {reason}") from error


def _secret_key(file: Path) -> str:
    _create_privately(file)
    if not file.stat().st_size:
        with file.open("a") as stream:
            print(secrets.token_hex(32), file=stream, flush=True)
            os.fsync(stream.fileno())
    # If two servers start at once, both append, and both use the first line.
    return file.read_text(errors="replace").partition("\n")[0]


def _create_privately(file: Path) -> None:
    if not file.exists():
        file.touch(mode=0o600)
