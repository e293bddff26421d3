"""Reading a score sheet in the terminal."""

import json
import shlex
from typing import Any, BinaryIO

import click
import msgspec

from scorekeeper.cli.options import together
from scorekeeper.i18n import ngettext
from scorekeeper.rules.house.preset import DEFAULT_PRESET, PRESETS
from scorekeeper.rules.limits import IMPORT_BYTES
from scorekeeper.rules.wording import listed
from scorekeeper.sheets import tally as tallying
from scorekeeper.sheets.errors import Ambiguous
from scorekeeper.sheets.parsing.dates import YEARS
from scorekeeper.sheets.reader import read_sheet
from scorekeeper.sheets.sheet import DateOrder, Options, Part, PlayersIn, Sheet, WentOut

PRESET = click.Choice(list(PRESETS), case_sensitive=False)


def _parts(
    _context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, Part]:
    try:
        split = (pair.rsplit("=", 1) for pair in pairs)
        return {name: Part(part.strip().lower()) for name, part in split}
    except ValueError:
        raise click.BadParameter(f"Write NAME=PART, where PART is {listed(Part, 'or')}.") from None


reading_options = together(
    click.option(
        "--date-order",
        type=click.Choice(DateOrder, case_sensitive=False),
        help="How to read a date such as 3/4/2026.",
    ),
    click.option(
        "--year", type=click.IntRange(YEARS[0], YEARS[-1]), help="For dates that have none."
    ),
    click.option(
        "--total-ends-game/--no-total-ends-game",
        default=None,
        help="Whether hands that follow a total are a new game.",
    ),
    click.option(
        "--went-out",
        type=click.Choice(WentOut, case_sensitive=False),
        help="What is written for the player who went out.",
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
    click.option(
        "--part",
        "parts",
        metavar="NAME=PART",
        multiple=True,
        callback=_parts,
        help='What a column or row is, such as Ronda=hand, "column C=player" or "row 9=hand".',
    ),
    click.option("--skip", metavar="NAME", multiple=True, help="Leave out this column or row."),
    click.option("--sheet", metavar="NAME", help="The workbook's sheet, if not its first."),
    click.option("--encoding", metavar="NAME", help="A text file's encoding, such as cp1250."),
)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--preset", type=PRESET, default=DEFAULT_PRESET, show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@reading_options
def tally(file: BinaryIO, preset: str, as_json: bool, **answers: Any) -> None:
    """Score a sheet (CSV, TSV, xlsx, xls or ods), and store nothing."""
    sheet = read_sheet(file.read(IMPORT_BYTES + 1), PRESETS[preset].rules, Options(**answers))
    games = tallying.tally(sheet)
    if as_json:
        click.echo(json.dumps({"games": msgspec.to_builtins(games)}))
    else:
        click.echo("\n\n".join(map(in_words, games)))
    print_remarks(sheet, err=True)


def with_flags(question: Ambiguous) -> str:
    ways = [
        shlex.join(flag(question.option, answer, question.about))
        + ("" if words == answer else f" ({words})")
        for answer, words in question.answers.items()
    ]
    lines = [f"{question} Say {listed(ways, 'or')}.", *question.details]
    return "\n  ".join(lines)


def flag(option: str, answer: str, about: str = "") -> list[str]:
    name = option.replace("_", "-")
    if about:
        return ["--part", f"{about}={answer}"]
    return {"yes": [f"--{name}"], "no": [f"--no-{name}"]}.get(answer, [f"--{name}", answer])


def in_words(game: tallying.Tally) -> str:
    lines = [f"{game.date or 'No date'}, {count_of_hands(game.hands)}"]
    lines += [f"  {total:>6}  {name}" for name, total in game.totals.items()]
    first, first_next = game.first or "by lot", game.first_next or "by lot"
    lines.append(f"  Won by {listed(game.winners)}.")
    lines.append(f"  First: {first}. First in another hand: {first_next}.")
    return "\n".join(lines)


def print_remarks(sheet: Sheet, *, err: bool = False) -> None:
    for line in sheet.ignored:
        click.echo(f"Ignored: {line}", err=err)
    for line in (*map(with_flags, sheet.questions), *sheet.warnings):
        click.echo(f"Check: {line}", err=err)


def count_of_hands(count: int) -> str:
    return ngettext("%(num)s hand", "%(num)s hands", count)
