"""The commands with which a host looks after the data."""

from typing import Any

import click

from scorekeeper.cli.options import address_options, storage_options
from scorekeeper.ledger.codes import Role, dashed
from scorekeeper.ledger.tables import every_table
from scorekeeper.web import addresses
from scorekeeper.web.app import build_app
from scorekeeper.web.settings import Settings


@click.command()
@storage_options
@address_options
def tables(*, port: int, **options: Any) -> None:
    """Print every table's links. They are secrets."""
    settings = Settings.gather(**options)
    origin = settings.public_url or _likely_origin(settings, port)
    with build_app(settings).app_context():
        found = every_table()
        for table in found:
            click.echo(f"{table.name} ({table.slug})")
            for role in (Role.JOIN, Role.WATCH, Role.HOST):
                code = table.code(role)
                click.echo(f"  {role:<5}  {dashed(code)}  {origin}/j/{code}")
    if not found:
        click.echo(
            f"There are no tables in {(settings.database and 'that database') or settings.data}."
        )


def _likely_origin(settings: Settings, port: int) -> str:
    """Where the server last said it was, unless the command line says otherwise."""
    source = click.get_current_context().get_parameter_source
    unsaid = source("port") is source("host") is click.core.ParameterSource.DEFAULT
    if unsaid and (known := addresses.recall(settings.data)):
        return known.origin
    origins = addresses.reachable(settings, port, "http").likely
    return origins[0] if origins else addresses.origin("http", "localhost", port)
