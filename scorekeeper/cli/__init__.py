"""The `scorekeeper` command."""

from typing import Any

import click

from scorekeeper.cli import backups, exporting, hosting, importing, serving, sheets
from scorekeeper.cli.group import Command
from scorekeeper.cli.options import serving_options, storage_options


@click.group(cls=Command, invoke_without_command=True)
@serving_options
@storage_options
@click.version_option(package_name="scorekeeper")
@click.pass_context
def main(context: click.Context, /, **options: Any) -> None:
    """Keep score of UNO from the phones at the table. With no command, this serves."""
    if context.invoked_subcommand is None:
        serving.serve(**options)


for command in (
    serving.demo,
    hosting.tables,
    sheets.tally,
    importing.import_,
    exporting.export,
    backups.backup,
    backups.restore,
):
    main.add_command(command)
