"""Copies of the whole database. Both commands are safe while the server runs."""

import sqlite3
from pathlib import Path
from typing import Any

import click
from sqlalchemy.exc import DBAPIError

from scorekeeper.cli.options import storage_options
from scorekeeper.db import backup_folder, recovery
from scorekeeper.db.backup import Damaged, checked_copy
from scorekeeper.db.errors import SetupError, reason_for
from scorekeeper.db.integrity import absence_of
from scorekeeper.db.restore import restore_backup
from scorekeeper.db.storage import database_file
from scorekeeper.rules.wording import listed
from scorekeeper.web.settings import Settings


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@storage_options
def backup(file: Path | None, **storage: Any) -> None:
    """Copy the database to FILE, or into the backups folder beside it."""
    settings = Settings.gather(**storage)
    database = _sqlite_file(settings)
    if not database.exists() and not backup_folder.copies(database):
        raise SetupError(f"There is no database at {database}.")
    if file and file.exists():
        raise SetupError(f"{file} is there already. Choose another name.")
    try:
        target = file or backup_folder.new_name(database, "backup")
        checked_copy(database, target)
    except Damaged as error:
        fault = absence_of(database) or "damaged"
        advice = recovery.diagnose(fault, database, settings.data, settings.database).advice
        raise SetupError(f"No backup was taken. {advice}") from error
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"The backup failed: {error}") from error
    click.echo(f"Backed up to {target}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@storage_options
def restore(file: Path, **storage: Any) -> None:
    """Put a backup in the database's place, keeping a copy of what was there."""
    try:
        restored = restore_backup(file, _sqlite_file(Settings.gather(**storage)))
    except (OSError, sqlite3.Error, DBAPIError) as error:
        raise SetupError(f"Nothing was restored: {reason_for(error)}") from error
    click.echo(f"Restored {file}")
    if restored.kept:
        click.echo(f"What was there is in {restored.kept}")
    if restored.with_old_codes:
        click.echo(
            f"The latest codes of {listed(restored.with_old_codes)} are not known, so any that were"
            " replaced may work again. To replace them, open the host link that"
            " `scorekeeper tables` prints, and go to Table, then Settings."
        )


def _sqlite_file(settings: Settings) -> Path:
    if file := database_file(settings.data, settings.database):
        return file
    raise SetupError("This is for the SQLite file. For PostgreSQL, use pg_dump and pg_restore.")
