"""From a file's bytes to the games in it."""

from datetime import timedelta

from scorekeeper import clock
from scorekeeper.i18n import _, ngettext
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.limits import IMPORT_BYTES, IMPORT_ROWS
from scorekeeper.rules.wording import dated
from scorekeeper.sheets.errors import Unreadable
from scorekeeper.sheets.formats.csv_export import EXPORT_START
from scorekeeper.sheets.formats.delimited import read_delimited
from scorekeeper.sheets.formats.grid import Place, too_many_rows
from scorekeeper.sheets.formats.workbook import XLS, ZIP, read_workbook
from scorekeeper.sheets.parsing.columns import Columns, too_few_players
from scorekeeper.sheets.parsing.figures import weigh_figures
from scorekeeper.sheets.parsing.games import adjustments_in, into_games
from scorekeeper.sheets.parsing.hands import HandMaker, mark_winners
from scorekeeper.sheets.parsing.layout import find_layout, under_headings
from scorekeeper.sheets.parsing.lists import claim_as_list, pivot
from scorekeeper.sheets.parsing.players import confirm_players, confirm_spelling
from scorekeeper.sheets.parsing.reading import Reading, described
from scorekeeper.sheets.parsing.rows import Row, RowReader
from scorekeeper.sheets.parsing.running_totals import undo_running_totals
from scorekeeper.sheets.parsing.totals import Totals
from scorekeeper.sheets.sheet import Options, Part, Sheet, SheetGame

_MOST_REMARKS = 20


def read_sheet(data: bytes, rules: HouseRules, options: Options | None = None) -> Sheet:
    return read(data, Reading(rules, options or Options(), clock.now().date()))


def read(data: bytes, reading: Reading) -> Sheet:
    """Raises Unreadable or Ambiguous, and nothing else.

    A question about the whole sheet is raised at once. One about a column or a row waits in
    `reading.doubts`, since an answer about the sheet may settle it.
    """
    try:
        columns = _columns(data, reading)
        rows = _counted_rows(columns)
    except Unreadable:
        if not reading.doubts:  # otherwise the fault may lie in a wrong guess
            raise
    if reading.doubts:
        raise reading.doubts[0]
    games = into_games(rows, reading.options.total_ends_game)
    maker, made = HandMaker(games, columns), []
    rows.clear()
    for game in games:
        made.append(SheetGame(game[0].day, maker.of(game), adjustments_in(game, reading.rules)))
        game.clear()  # a big sheet is not held twice
    if not reading.is_export:
        confirm_players(columns, made)

    doubts = list(maker.doubts())
    if (last := made[-1].day) and last > reading.today + timedelta(days=1):  # in any time zone
        doubts.append(_("The date %(date)s is in the future.", date=dated(last)))
    ignored, warnings = _the_first_few(reading.ignored), _the_first_few(doubts + reading.warnings)
    names = tuple(columns.players.values())
    return Sheet(reading.rules, names, tuple(made), ignored, warnings, reading.questions)


def _counted_rows(columns: Columns) -> list[Row]:
    """The hands and adjustments."""
    reading, reader = columns.reading, RowReader(columns)
    if reading.is_encoding_a_guess:
        confirm_spelling(columns)
    rows, players = list(reader), range(1, len(columns.players) + 1)
    if reading.options.went_out and not reading.options.running_totals:
        mark_winners(rows, players, reading)
    undo_running_totals(rows, reading)
    counted = Totals(rows, columns).counted
    for row in counted:
        reader.check(row)
    hands = [row for row in counted if not row.adjustment]
    if not hands:
        raise Unreadable(_("The sheet has players' names, but no hands."))
    if len(hands) > IMPORT_ROWS:
        raise too_many_rows()
    if hands[0].day is None and hands[-1].day:
        words = _("The first hand, in %(row)s, has no date, though later ones do.")
        raise Unreadable(words % {"row": columns.layout.row(hands[0].line)})
    mark_winners(hands, players, reading)
    return counted


def _columns(data: bytes, reading: Reading) -> Columns:
    """Of a table with a column for each player, whatever shape the file has."""
    columns = _first_table(data, reading)
    reading.layout, reading.parts = columns.layout, columns.parts
    reading.ignored += [described(Place(False, line.number), line) for line in columns.layout.above]
    if columns.having(Part.NAMES) and columns.having(Part.SCORES):
        if reading.doubts:
            raise reading.doubts[0]
        reading.ignored += columns.describe_ignored()
        columns = Columns(pivot(columns), reading)
    if not reading.is_export:
        weigh_figures(columns)
    reading.ignored += columns.describe_ignored()
    return columns


def _first_table(data: bytes, reading: Reading) -> Columns:
    if len(data) > IMPORT_BYTES:
        raise Unreadable(_("A file can be at most %(size)s MB.", size=IMPORT_BYTES >> 20))
    options, trouble = reading.options, None
    reading.is_export = data.startswith(EXPORT_START)
    if data.startswith((ZIP, XLS)):
        grids = read_workbook(data, options.sheet)
    else:
        grids = read_delimited(data, options.encoding)
    for grid in grids:
        reading.sheet_names, reading.warnings = grid.sheet_names, list(grid.notes)
        reading.is_encoding_a_guess = grid.is_a_guess
        if grid.lines:
            columns = Columns(under_headings(grid.lines, reading.cells), reading)
            if not options.players_in and claim_as_list(columns):
                return columns
            if layout := find_layout(grid.lines, reading.cells, options.players_in):
                return Columns(layout, reading) if layout.turned else columns
            trouble = trouble or too_few_players(grid.lines[0])
    raise trouble or Unreadable(_("The file is empty."))


def _the_first_few(remarks: list[str]) -> list[str]:
    few, more = remarks[:_MOST_REMARKS], len(remarks) - _MOST_REMARKS
    rest = ngettext("And %(num)s more like these.", "And %(num)s more like these.", more)
    return [*few, rest] if more > 0 else few
