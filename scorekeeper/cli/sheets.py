"""Reading a score sheet in the terminal."""

import json
from collections.abc import Sequence
from typing import Any, BinaryIO

import click
import msgspec

from scorekeeper.cli.options import together
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import IMPORT_BYTES
from scorekeeper.rules.preset import DEFAULT_PRESET, PRESETS
from scorekeeper.rules.wording import counted, listed
from scorekeeper.sheets import tally as tallying
from scorekeeper.sheets.errors import Ambiguous, Unreadable
from scorekeeper.sheets.parsing.dates import DateOrder
from scorekeeper.sheets.parsing.layout import PlayersIn
from scorekeeper.sheets.reader import read_sheet
from scorekeeper.sheets.sheet import Options, Sheet

PRESET = click.Choice(list(PRESETS), case_sensitive=False)

reading_options = together(
    click.option(
        "--date-order",
        type=click.Choice(DateOrder, case_sensitive=False),
        help="How to read a date such as 3/4/2026.",
    ),
    click.option(
        "--running-totals/--no-running-totals",
        default=None,
        help="Whether the figures are running totals.",
    ),
    click.option(
        "--players-in",
        type=click.Choice(PlayersIn, case_sensitive=False),
        help="Whether each player has a column or a row.",
    ),
    click.option("--skip", metavar="NAME", multiple=True, help="Leave out this player or column."),
    click.option("--sheet", metavar="NAME", help="The workbook's sheet, if not its first."),
)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--preset", type=PRESET, default=DEFAULT_PRESET, show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@reading_options
def tally(file: BinaryIO, preset: str, as_json: bool, **answers: Any) -> None:
    """Score a CSV, TSV or xlsx sheet, and store nothing."""
    sheet = read(file.read(IMPORT_BYTES + 1), PRESETS[preset].rules, Options(**answers))
    games = tallying.tally(sheet)
    if as_json:
        click.echo(json.dumps({"games": msgspec.to_builtins(games)}))
    else:
        click.echo("\n\n".join(map(in_words, games)))
    print_remarks(sheet, err=True)


def read(data: bytes, rules: HouseRules, options: Options) -> Sheet:
    """Reads a sheet, and words any trouble with the flag that answers it."""
    try:
        return read_sheet(data, rules, options)
    except Ambiguous as doubt:
        flag = "--" + doubt.option.replace("_", "-")
        flags = {"yes": flag, "no": f"--no-{flag[2:]}"}
        ways = [
            f"{flags.get(key, f'{flag} {key}')} ({what})" for key, what in doubt.answers.items()
        ]
        raise click.ClickException(f"{doubt} Say {listed(ways, 'or')}.") from None
    except Unreadable as trouble:
        way_round = f' If that is no player, say --skip "{trouble.skippable}".'
        raise click.ClickException(f"{trouble}{way_round if trouble.skippable else ''}") from None


def in_words(game: tallying.Tally) -> str:
    lines = [f"{game.date or 'No date'}, {counted(game.hands, 'hand')}"]
    lines += [f"  {total:>6}  {name}" for name, total in game.totals.items()]
    lines.append(f"  Won by {listed(game.winners)}.")
    lines.append(
        f"  First: {game.first or 'by lot'}. First in another hand: {game.first_next or 'by lot'}."
    )
    return "\n".join(lines)


def print_remarks(sheet: Sheet, *, err: bool = False) -> None:
    remarks: Sequence[tuple[str, list[str]]] = (
        ("Ignored", sheet.ignored),
        ("Check", sheet.warnings),
    )
    for label, lines in remarks:
        for line in lines:
            click.echo(f"{label}: {line}", err=err)
