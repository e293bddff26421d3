"""From a file's bytes to the games in it."""

from datetime import timedelta

from scorekeeper import clock
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import IMPORT_BYTES, IMPORT_ROWS
from scorekeeper.sheets.errors import Unreadable
from scorekeeper.sheets.formats.csv_export import EXPORT_START
from scorekeeper.sheets.formats.delimited import read_delimited
from scorekeeper.sheets.formats.grid import TOO_MANY_ROWS
from scorekeeper.sheets.formats.workbook import XLS, ZIP, read_workbook
from scorekeeper.sheets.parsing.adjustments import read_adjustments, with_adjustments
from scorekeeper.sheets.parsing.columns import Columns
from scorekeeper.sheets.parsing.figures import weigh_figures
from scorekeeper.sheets.parsing.grouping import into_games
from scorekeeper.sheets.parsing.hands import HandMaker, mark_winners
from scorekeeper.sheets.parsing.layout import find_layout, under_headings
from scorekeeper.sheets.parsing.lists import claim_as_list, pivot
from scorekeeper.sheets.parsing.reading import Reading, excerpt
from scorekeeper.sheets.parsing.rows import Row, RowReader
from scorekeeper.sheets.parsing.running_totals import undo_running_totals
from scorekeeper.sheets.parsing.totals import Totals
from scorekeeper.sheets.sheet import Options, Part, Sheet, SheetGame

_MOST_REMARKS = 20
_NO_SCORES = (
    "No scores were found. A sheet needs two or more players' names, with a column or a row of "
    "scores for each; or a list with a row for each player and hand."
)


def read_sheet(data: bytes, rules: HouseRules, options: Options | None = None) -> Sheet:
    return read(data, Reading(rules, options or Options(), clock.now().date()))


def read(data: bytes, reading: Reading) -> Sheet:
    """Raises Unreadable or Ambiguous, and nothing else."""
    columns = _columns(data, reading)
    reader = RowReader(columns)
    hands, games = _games(reader, columns)
    mark_winners(hands, range(1, len(reader.names) + 1), reading)
    maker = HandMaker(hands, columns.layout, reader.names, reading)
    made = tuple(
        SheetGame(
            game[0].day,
            maker.of([row for row in game if not row.is_adjustment]),
            read_adjustments(game, reading.rules),
        )
        for game in games
    )

    doubts = list(maker.doubts())
    if (last := made[-1].day) and last > reading.today + timedelta(days=1):  # in any time zone
        doubts.append(f"The date {last} is in the future.")
    ignored, warnings = _the_first_few(reading.ignored), _the_first_few(doubts + reading.warnings)
    names = tuple(reader.names.values())
    return Sheet(reading.rules, names, made, ignored, warnings, reading.questions)


def _games(reader: RowReader, columns: Columns) -> tuple[list[Row], list[list[Row]]]:
    """Every hand, and each game's hands and adjustments."""
    reading, totals = columns.reading, Totals(list(reader), columns, list(reader.names.values()))
    for row in totals.counted:
        reader.check(row)
    hands = [row for row in totals.counted if not row.is_adjustment]
    if len(hands) > IMPORT_ROWS:
        raise Unreadable(TOO_MANY_ROWS)
    if hands and hands[0].day is None and hands[-1].day:
        where = columns.layout.line_name(hands[0].line)
        raise Unreadable(f"The first hand, in {where}, has no date, though later ones do.")

    # Running totals make many rows look doubtful, so they are asked about first.
    games = into_games(hands, False if totals.doubts else reading.options.total_ends_game)
    if hands:
        games = with_adjustments(games, [row for row in totals.counted if row.is_adjustment])
    if not reading.is_export:
        undo_running_totals(games, reading.rules, reading.options.running_totals)
    if totals.doubts:
        raise totals.doubts[0]
    if not hands:
        raise Unreadable("The sheet has players' names, but no hands.")
    return hands, games


def _columns(data: bytes, reading: Reading) -> Columns:
    """Of a table with a column for each player, whatever shape the file has."""
    columns = _first_table(data, reading)
    reading.layout, reading.parts = columns.layout, columns.parts
    reading.ignored += [f"row {line.number}: {excerpt(line)}." for line in columns.layout.above]
    if columns.having(Part.NAMES) and columns.having(Part.SCORES) and not columns.doubts:
        reading.ignored += columns.describe_ignored()
        columns = Columns(pivot(columns), reading)
    if not (columns.doubts or reading.is_export):
        weigh_figures(columns)
    if columns.doubts:
        raise columns.doubts[0]
    reading.ignored += columns.describe_ignored()
    return columns


def _first_table(data: bytes, reading: Reading) -> Columns:
    if len(data) > IMPORT_BYTES:
        raise Unreadable(f"A file can be at most {IMPORT_BYTES >> 20} MB.")
    options, trouble = reading.options, "The file is empty."
    reading.is_export = data.startswith(EXPORT_START)
    if data.startswith((ZIP, XLS)):
        grids = read_workbook(data, options.sheet)
    else:
        grids = read_delimited(data, options.encoding)
    for grid in grids:
        reading.sheet_names, reading.warnings = grid.sheet_names, list(grid.notes)
        if grid.lines:
            columns = Columns(under_headings(grid.lines, reading.cells), reading)
            if not options.players_in and claim_as_list(columns):
                return columns
            if layout := find_layout(grid.lines, reading.cells, options.players_in):
                return Columns(layout, reading) if layout.turned else columns
            trouble = _NO_SCORES
    raise Unreadable(trouble)


def _the_first_few(remarks: list[str]) -> list[str]:
    few = [remark[0].upper() + remark[1:] for remark in remarks[:_MOST_REMARKS]]
    more = len(remarks) - len(few)
    return [*few, f"And {more:,} more like these."] if more else few
