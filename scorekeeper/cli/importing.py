"""Bringing a sheet into a table, or a whole table onto this server."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

import click

from scorekeeper import clock
from scorekeeper.cli import sheets
from scorekeeper.cli.options import storage_options
from scorekeeper.cli.table_choice import find_table, table_option
from scorekeeper.db.session import db
from scorekeeper.i18n import ngettext
from scorekeeper.ledger.codes import dashed
from scorekeeper.ledger.models import Stamp, Table
from scorekeeper.ledger.transfer import import_job, sheet_import, table_import
from scorekeeper.ledger.transfer.archive import is_archive, read_archive
from scorekeeper.ledger.transfer.import_choices import Choices, answers_in
from scorekeeper.ledger.transfer.import_plan import Plan
from scorekeeper.ledger.transfer.import_preview import Preview, preview
from scorekeeper.ledger.transfer.reconciling import IfChanged, IfCorrected, Updating
from scorekeeper.rules.limits import IMPORT_BYTES
from scorekeeper.rules.names import name_key
from scorekeeper.rules.wording import listed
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
@click.option(
    "--if-changed",
    type=click.Choice(IfChanged, case_sensitive=False),
    help="What becomes of an imported game that the sheet now tells differently.",
)
@click.option(
    "--if-corrected",
    type=click.Choice(IfCorrected, case_sensitive=False),
    help="The same, for one that was changed in the app since.",
)
@click.option("--afresh", is_flag=True, help="Use none of the last import's answers.")
@sheets.reading_options
@click.option("--yes", "-y", is_flag=True, help="Store it without asking.")
@storage_options
def import_(
    file: BinaryIO, data: str | None, database: str | None, yes: bool, **choices: Any
) -> None:
    """Add a score sheet to a table, or make a table of an exported JSON file."""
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
    games = ngettext("%(num)s game", "%(num)s games", len(archive.games))
    click.echo(f"A new table of {games} and {sheets.count_of_hands(hands)}.")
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
    if_changed: IfChanged | None,
    if_corrected: IfCorrected | None,
    afresh: bool,
    **answers: Any,
) -> None:
    target = None if new else find_table(table)
    matches = dict(pair.partition("=")[::2] for pair in match)
    given = Choices(
        Options(**answers), preset or "", matches, date or "", Updating(if_changed, if_corrected)
    )
    found = preview(target, content, given, recall=not afresh)
    if found.sheet:
        _check_matches(matches, found.sheet)
    if not (found.sheet and found.plan):
        assert found.trouble
        raise found.trouble
    planned, rules = found.plan, found.sheet.rules
    _print_preview(target, found, planned)
    sheets.print_remarks(found.sheet)
    if not planned.games:
        return
    _confirm(yes)
    if target and not yes:  # the question may have waited for hours
        now = preview(find_table(target.slug), content, given, recall=not afresh).plan
        if not now or now.digest != planned.digest:
            raise click.ClickException("The table has changed, so nothing was stored. Try again.")
    with _progress(planned.hands) as progress:
        if target is None:
            _announce(
                sheet_import.start_table_from(planned, rules, _stamp(), progress, found.choices)
            )
            return
        change = sheet_import.import_sheet(
            target, planned, _stamp(), progress, choices=found.choices
        )
        db.session.commit()
    click.echo(f"{change.words} The table's log can undo it.")


def _check_matches(matches: dict[str, str], sheet: Sheet) -> None:
    for old, new in matches.items():
        if not new or name_key(old) not in map(name_key, sheet.players):
            raise click.ClickException(
                f"--match takes OLD=NEW, where OLD is {listed(sheet.players, 'or')}."
            )


def _print_preview(table: Table | None, found: Preview, planned: Plan) -> None:
    click.echo(f"Into {table.name if table else 'a new table'}:")
    for game in planned.games[:GAMES_PREVIEWED]:
        totals = ", ".join(f"{name} {total}" for name, total in game.scores.totals)
        click.echo(f"  {game.day}, {sheets.count_of_hands(len(game.record.hands))}: {totals}")
    if more := len(planned.games[GAMES_PREVIEWED:]):
        click.echo(f"  and {more:,} more")
    if planned.newcomers:
        click.echo(f"New players: {listed(planned.newcomers)}.")
    for remark in planned.remarks:
        click.echo(remark)
    for name, other in found.choices.matches.items():
        click.echo(f"{name} is {other}.")
    if found.recalled:
        click.echo(f"As last time: {shlex.join(_flags(found.choices))}. --afresh forgets that.")


def _flags(choices: Choices) -> Iterator[str]:
    for option, answer in {"preset": choices.preset, **answers_in(choices.options)}.items():
        if answer:
            yield from sheets.flag(option, answer)
    for about, part in choices.options.parts.items():
        yield from sheets.flag("parts", part, about)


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
