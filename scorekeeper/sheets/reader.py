"""From a file's bytes to the games in it."""

from collections.abc import Iterator

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import ADJUSTMENTS_A_GAME, IMPORT_BYTES, IMPORT_ROWS
from scorekeeper.rules.records import Adjustment
from scorekeeper.sheets.errors import Ambiguous, Unreadable, quoted
from scorekeeper.sheets.formats import workbook
from scorekeeper.sheets.formats.delimited import read_delimited
from scorekeeper.sheets.formats.grid import TOO_MANY_ROWS, Grid
from scorekeeper.sheets.parsing import running_totals
from scorekeeper.sheets.parsing.adjustments import read_adjustments
from scorekeeper.sheets.parsing.cells import CellReader
from scorekeeper.sheets.parsing.columns import Columns, sort_columns
from scorekeeper.sheets.parsing.grouping import into_games
from scorekeeper.sheets.parsing.hands import HandMaker
from scorekeeper.sheets.parsing.layout import find_layout
from scorekeeper.sheets.parsing.rows import Row, RowReader, Rows, describe_ignored
from scorekeeper.sheets.parsing.totals import disagreements, take_unlabelled_totals
from scorekeeper.sheets.sheet import Options, Sheet, SheetGame

TOO_MANY_BYTES = f"A file can be at most {IMPORT_BYTES >> 20} MB."
_MOST_REMARKS = 20
_ZIP = b"PK\x03\x04"


def read_sheet(data: bytes, rules: HouseRules, options: Options | None = None) -> Sheet:
    """Raises Unreadable or Ambiguous, and nothing else."""
    options = options or Options()
    grid = _grid(data, options)
    cells = CellReader(rules)
    try:
        layout = find_layout(grid.lines, cells, rules, options.players_in)
    except Unreadable as trouble:
        # The cause may be in how the file was read: a workbook's first sheet can be its cover.
        raise Unreadable(" ".join([trouble.message, *grid.notes])) from None
    columns = sort_columns(layout, cells, options.skip)
    rows = RowReader(layout, columns, cells).read(options.date_order)
    take_unlabelled_totals(rows, layout)
    if not rows.hands:
        raise Unreadable("The sheet has players' names, but no hands.")
    if len(rows.hands) > IMPORT_ROWS:
        raise Unreadable(TOO_MANY_ROWS)

    games = into_games(rows.hands)
    _undo_running_totals(games, rules, options.running_totals)
    hands = HandMaker(layout, columns, rules)
    sheet = Sheet(
        rules,
        tuple(columns.players.values()),
        tuple(
            SheetGame(game[0].day, hands.of(game), tuple(adjustments))
            for game, adjustments in zip(
                games, _adjustments(games, rows, columns, rules), strict=True
            )
        ),
    )
    above = [describe_ignored(f"row {line.number}", line) for line in layout.above]
    sheet.ignored.extend(_the_first_few([*above, *columns.ignored, *rows.ignored]))
    doubts = [*grid.notes, *disagreements(sheet, games, rows, layout, columns), *hands.doubts()]
    sheet.warnings.extend(_the_first_few(doubts))
    return sheet


def sheet_names(data: bytes) -> list[str]:
    """A workbook's sheets, to choose from. Other files have none."""
    return workbook.sheet_names(data) if data.startswith(_ZIP) else []


def _grid(data: bytes, options: Options) -> Grid:
    if len(data) > IMPORT_BYTES:
        raise Unreadable(TOO_MANY_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable("This is an old or locked Excel file. Save it as xlsx or CSV, unlocked.")
    is_zip = data.startswith(_ZIP)
    grid = workbook.read_workbook(data, options.sheet) if is_zip else read_delimited(data)
    if not grid.lines:
        raise Unreadable("The file is empty.")
    return grid


def _undo_running_totals(games: list[list[Row]], rules: HouseRules, said: bool | None) -> None:
    figures = running_totals.figures_of(games)
    if said and figures is None:
        raise Unreadable("A sheet of running totals can hold only figures, and this one has cards.")
    if figures is None or said is False:
        return
    if said is None:
        if running_totals.look_running(figures, rules):
            answers = {"yes": "Running totals", "no": "Each hand's points"}
            raise Ambiguous(
                "These figures look like running totals. Are they?", "running_totals", answers
            )
        return
    for game, steps in zip(games, running_totals.as_hands(figures, rules), strict=True):
        for row, points in zip(game, steps, strict=True):
            row.scores = dict(points)


def _adjustments(
    games: list[list[Row]], rows: Rows, columns: Columns, rules: HouseRules
) -> list[list[Adjustment]]:
    """For each game."""
    found: list[list[Adjustment]] = [[] for _ in games]
    places = {(game[0].day, game[0].game): place for place, game in enumerate(games)}
    for row in rows.adjustments:
        label, place = row.line[columns.hand or 0], places.get((row.day, row.game))
        if place is None or len(places) < len(games):
            raise Unreadable(f"It is unclear which game {quoted(label)} is in. Add a Game column.")
        after = sum(hand.line.number < row.line.number for hand in games[place])
        found[place] += read_adjustments(label, row.scores, after, rules)
        if len(found[place]) > ADJUSTMENTS_A_GAME:
            raise Unreadable(f"A game holds at most {ADJUSTMENTS_A_GAME} bonuses and fines.")
    return found


def _the_first_few(remarks: list[str]) -> Iterator[str]:
    yield from (remark[0].upper() + remark[1:] for remark in remarks[:_MOST_REMARKS])
    if more := len(remarks[_MOST_REMARKS:]):
        yield f"And {more:,} more like these."
