"""Which table a command is about."""

import click

from scorekeeper.ledger import tables
from scorekeeper.ledger.codes import read_code
from scorekeeper.ledger.models import Table
from scorekeeper.rules.names import name_key

table_option = click.option(
    "--table", metavar="TABLE", help="Its name, id or any of its codes. Not needed if there is one."
)


def find_table(said: str | None) -> Table | None:
    found = every = tables.every_table()
    if said is not None:
        by_code = tables.by_code(read_code(said) or "")
        named = [each for each in every if name_key(said) in (each.slug, name_key(each.name))]
        found = [by_code[0]] if by_code else named
    if found[1:] or (said is not None and not found):
        raise click.ClickException(
            "Say which table with --table and its id: `scorekeeper tables` lists them."
        )
    return next(iter(found), None)
