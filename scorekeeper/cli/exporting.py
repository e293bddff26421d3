"""Writing a table to a file."""

from typing import Any, BinaryIO

import click

from scorekeeper.cli.options import storage_options
from scorekeeper.cli.table_choice import find_table, table_option
from scorekeeper.ledger.transfer.export import export_table
from scorekeeper.web.app import build_app
from scorekeeper.web.settings import Settings


@click.command()
@click.argument("file", type=click.File("wb", atomic=True, lazy=True), default="-")
@table_option
@click.option(
    "--format",
    "kind",
    type=click.Choice(["csv", "json"]),
    help="Default: CSV for a file named *.csv, and otherwise JSON.",
)
@storage_options
def export(file: BinaryIO, table: str | None, kind: str | None, **storage: Any) -> None:
    """Write a whole table as JSON, or its scores as CSV, to FILE or to standard output."""
    with build_app(Settings.gather(**storage)).app_context():
        chosen = find_table(table)
        if chosen is None:
            raise click.ClickException("There are no tables to export.")
        is_csv = str(getattr(file, "name", "")).lower().endswith(".csv")
        file.write(export_table(chosen, kind or ("csv" if is_csv else "json")))
