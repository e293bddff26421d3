"""Writing a table to a file."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from scorekeeper.cli.options import storage_options
from scorekeeper.cli.table_choice import find_table, table_option
from scorekeeper.db.storage import database_file, key_file
from scorekeeper.db.whole_file import whole_file
from scorekeeper.ledger.transfer.export import export_table, has_team_games
from scorekeeper.web.app import build_app
from scorekeeper.web.settings import Settings


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
@table_option
@click.option(
    "--format",
    "kind",
    type=click.Choice(["csv", "json"]),
    help="Default: CSV for a file named *.csv, and otherwise JSON.",
)
@storage_options
def export(file: str, table: str | None, kind: str | None, **storage: Any) -> None:
    """Write a whole table as JSON, or its scores as CSV, to FILE or to standard output."""
    kind = kind or ("csv" if file.lower().endswith(".csv") else "json")
    settings, path = Settings.gather(**storage), Path(file).resolve()
    own = (database_file(settings.data, settings.database), key_file(settings.data))
    if path in own or path.suffix.lower() in (".db", ".xlsx", ".xls", ".ods") or _is_sqlite(path):
        raise click.ClickException(f"An export can't be {path.name}. Name a .json or .csv file.")
    with build_app(settings).app_context():
        chosen = find_table(table)
        if chosen is None:
            raise click.ClickException("There are no tables to export.")
        data = export_table(chosen, kind)
        if kind == "csv" and has_team_games(chosen):
            click.echo(
                "CSV drops teams, so team games would come back with other winners.", err=True
            )
    try:
        _write(data, file)
    except OSError as error:
        raise click.ClickException(f"Can't write {file}: {error.strerror}.") from error


def _is_sqlite(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(6) == b"SQLite"
    return False


def _write(data: bytes, file: str) -> None:
    path = Path(file)
    if file == "-":
        click.echo(data, nl=False)
    elif path.exists() and not path.is_file():  # a pipe or a device can't be replaced
        path.write_bytes(data)
    else:
        with whole_file(path, 0o666) as partial:
            partial.write_bytes(data)
