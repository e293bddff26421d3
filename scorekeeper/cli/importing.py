"""Bringing a sheet into a table, or a whole table onto this server."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

import click

from scorekeeper import clock
from scorekeeper.cli import sheets
from scorekeeper.cli.options import storage_options
from scorekeeper.cli.table_choice import find_table, table_option
from scorekeeper.db.session import commit_and_release, db
from scorekeeper.ledger.codes import dashed
from scorekeeper.ledger.models import Stamp, Table
from scorekeeper.ledger.transfer import import_job, sheet_import, table_import
from scorekeeper.ledger.transfer.import_plan import Plan, plan
from scorekeeper.rules.limits import IMPORT_BYTES
from scorekeeper.rules.names import name_key
from scorekeeper.rules.preset import DEFAULT_PRESET, preset_rules
from scorekeeper.rules.scoring import score
from scorekeeper.rules.wording import counted, listed
from scorekeeper.sheets.formats.archive import is_archive, read_archive
from scorekeeper.sheets.parsing.dates import read_iso_date
from scorekeeper.sheets.sheet import Options, Sheet
from scorekeeper.web.app import build_app
from scorekeeper.web.settings import Settings

GAMES_PREVIEWED = 10


@click.command("import")
@click.argument("file", type=click.File("rb"))
@table_option
@click.option("--new", is_flag=True, help="Make a new table of the sheet.")
@click.option("--preset", type=sheets.PRESET, help="Score by this, and not by the table's rules.")
@click.option(
    "--match", metavar="OLD=NEW", multiple=True, help="A name in the sheet, and on the roster."
)
@click.option("--date", metavar="YYYY-MM-DD", help="For a sheet with no dates. Default: today.")
@sheets.reading_options
@click.option("--yes", "-y", is_flag=True, help="Store it without asking.")
@storage_options
def import_(
    file: BinaryIO, data: str | None, database: str | None, yes: bool, **choices: Any
) -> None:
    """Add a CSV, TSV or xlsx sheet to a table, or make a table of an exported JSON file."""
    content = file.read(IMPORT_BYTES + 1)
    with build_app(Settings.gather(data=data, database=database)).app_context():
        if is_archive(content):
            # No limit here: whatever a table has grown to, its host can move it.
            _import_archive(content + file.read(), yes)
        else:
            _import_sheet(content, yes, **choices)


def _import_archive(content: bytes, yes: bool) -> None:
    archive = read_archive(content)
    hands = sum(len(game.hands) for game in archive.games)
    click.echo(
        f"A new table of {counted(len(archive.games), 'game')} and {counted(hands, 'hand')}."
    )
    _confirm(yes)
    with _progress(hands) as progress:
        _announce(table_import.from_archive(archive, _stamp(), progress))


def _import_sheet(
    content: bytes,
    yes: bool,
    *,
    table: str | None,
    new: bool,
    preset: str | None,
    match: tuple[str, ...],
    date: str | None,
    **answers: Any,
) -> None:
    target = None if new else find_table(table)
    rules = target.rules if target and not preset else preset_rules(preset or DEFAULT_PRESET)
    today = target.today if target else clock.now().date()
    commit_and_release()
    sheet = sheets.read(content, rules, Options(**answers))
    planned = plan(target, sheet, _matches(match, sheet), read_iso_date(date) if date else today)
    commit_and_release()
    _print_preview(target, sheet, planned)
    if not planned.games:
        return
    _confirm(yes)
    with _progress(planned.hands) as progress:
        if target is None:
            _announce(sheet_import.start_table_from(planned, rules, _stamp(), progress))
            return
        change = sheet_import.import_sheet(target, planned, _stamp(), progress)
        db.session.commit()
    click.echo(f"{change.words} The table's log can undo it.")


def _matches(pairs: tuple[str, ...], sheet: Sheet) -> dict[str, str]:
    matches = dict(pair.partition("=")[::2] for pair in pairs)
    for old, new in matches.items():
        if not new or name_key(old) not in map(name_key, sheet.players):
            raise click.ClickException(
                f"--match takes OLD=NEW, where OLD is {listed(sheet.players, 'or')}."
            )
    return matches


def _print_preview(table: Table | None, sheet: Sheet, planned: Plan) -> None:
    click.echo(f"Into {table.name if table else 'a new table'}:")
    for game in planned.games[:GAMES_PREVIEWED]:
        totals = ", ".join(f"{planned.names[p]} {n}" for p, n in score(game.record).totals.items())
        click.echo(f"  {game.day}, {counted(len(game.record.hands), 'hand')}: {totals}")
    if more := len(planned.games[GAMES_PREVIEWED:]):
        click.echo(f"  and {more:,} more")
    if planned.newcomers:
        click.echo(f"New players: {listed(planned.newcomers)}.")
    for remark in planned.remarks:
        click.echo(remark)
    sheets.print_remarks(sheet)


def _confirm(yes: bool) -> None:
    try:
        if not yes:
            click.confirm("Import it?", abort=True)
    except click.Abort:
        raise click.ClickException("Nothing was stored. --yes answers that question.") from None


@contextmanager
def _progress(hands: int) -> Iterator[import_job.Progress]:
    with click.progressbar(length=hands, label="Storing", file=sys.stderr) as bar:
        yield lambda stored: bar.update(stored - bar.pos)


def _announce(table: Table) -> None:
    click.echo(f"Made {table.name}. Its host code is {dashed(table.host_code)}.")


def _stamp() -> Stamp:
    return Stamp(None, "terminal", clock.now())
