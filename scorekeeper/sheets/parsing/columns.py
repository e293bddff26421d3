"""Decides what each column is: a player, the date, a label, or something to leave out."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from scorekeeper.rules.limits import PLAYERS_A_TABLE, TOO_MANY_PLAYERS
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.records import SAT_OUT
from scorekeeper.rules.refusal import Refused
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.parsing.cells import CellReader
from scorekeeper.sheets.parsing.dates import readings
from scorekeeper.sheets.parsing.headings import Heading, hand_number, heading_of
from scorekeeper.sheets.parsing.layout import Layout

_SAMPLED = 200  # different values in a column


@dataclass
class Columns:
    """By index."""

    players: dict[int, str] = field(default_factory=dict)
    date: int | None = None
    game: int | None = None
    hand: int | None = None
    total: int | None = None
    ignored: list[str] = field(default_factory=list)


def sort_columns(layout: Layout, cells: CellReader, skip: Collection[str]) -> Columns:
    values: dict[int, Counter[str]] = {i: Counter() for i in range(len(layout.header.cells))}
    for line in (line for line in layout.body if line.cells != layout.header.cells):
        for index, text in enumerate(line.cells):
            if text:
                values.setdefault(index, Counter())[text] += 1

    skipped = {name_key(each) for each in skip}
    columns = Columns()
    # Columns that say what they are come first, to claim their parts.
    for index in sorted(values, key=lambda index: (not heading_of(layout.header[index]), index)):
        title, place = layout.header[index], layout.column_name(index)
        left_out = skipped & {name_key(title), name_key(place)} - {""}
        why = "left out" if left_out else _place(columns, index, values[index], layout, cells)
        if why and (title or values[index]):
            columns.ignored.append(f"{place}{title and ', ' + quoted(title)}: {why}.")
    _check_players(columns, layout)
    return columns


def _place(
    columns: Columns, index: int, values: Counter[str], layout: Layout, cells: CellReader
) -> str | None:
    """Gives a column its part, or says why it has none."""
    title = layout.header[index]
    heading = heading_of(title)
    texts = [text for text in list(values)[:_SAMPLED] if not heading_of(text)]
    if all(cells.read(text) == SAT_OUT for text in texts):
        return "nothing in it"

    dates = sum(bool(readings(text, in_date_column=True)) for text in texts)
    names_days = heading is Heading.DATE and not dates and not any("/" in text for text in texts)
    if names_days and title.casefold() == "day" and columns.game is None:
        columns.game = index  # "Monday", or day 1 and day 2
    elif heading is Heading.DATE or (2 * dates > len(texts) and heading is not Heading.OTHER):
        if columns.date is not None:
            return "a second date"
        columns.date = index
    elif heading is Heading.GAME and columns.game is None:
        columns.game = index
    elif heading is Heading.TOTAL and len(title.split()) == 1:
        columns.total = index
    elif columns.hand is None and _numbers_hands(heading, title, texts, not columns.players):
        columns.hand = index
        return "it counts up, so it numbers the hands" if title and not heading else None
    elif heading:
        return "not a player"
    else:
        return _place_player(columns, index, values, texts, layout, cells)
    return None


def _numbers_hands(heading: Heading | None, title: str, texts: list[str], is_first: bool) -> bool:
    if heading in (Heading.HAND, Heading.PLAYER):
        return True
    numbers = [hand_number(text) for text in texts]
    counts_up = numbers in (list(range(len(texts))), list(range(1, len(texts) + 1)))
    return counts_up and (not title or not texts[0].isdigit() or (is_first and len(texts) >= 5))


def _place_player(
    columns: Columns,
    index: int,
    values: Counter[str],
    texts: list[str],
    layout: Layout,
    cells: CellReader,
) -> str | None:
    title, place = layout.header[index], layout.column_name(index)
    slips = sum(values[text] for text in texts if cells.looks_like_a_slip(text))
    scores = [text for text in values if cells.is_score(text)]
    if not scores and (not title or 2 * slips <= sum(values[text] for text in texts)):
        return "no scores in it"
    if not title:
        line = next(line for line in layout.body if line[index] == scores[0])
        raise Unreadable(
            f"In {layout.cell_name(line, index)}, {quoted(scores[0])} has no player's name. "
            "If a cell holds commas, put it in quotation marks.",
            skippable=place,
        )
    try:
        # An export puts an apostrophe before a name that looks like a formula or a heading.
        columns.players[index] = tidy_name(title.removeprefix("'"))
    except Refused as refusal:
        where = layout.cell_name(layout.header, index)
        raise Unreadable(f"In {where}, {quoted(title)}: {refusal}", skippable=place) from None
    return None


def _check_players(columns: Columns, layout: Layout) -> None:
    if len(columns.players) > PLAYERS_A_TABLE:
        raise Unreadable(TOO_MANY_PLAYERS)
    seen: dict[str, int] = {}
    for index, name in columns.players.items():
        if (first := seen.setdefault(name_key(name), index)) != index:
            places = f"{layout.column_name(first)} and {layout.column_name(index)}"
            raise Unreadable(f"{name} is in both {places}.", skippable=layout.column_name(index))
    if len(columns.players) < 2:
        raise Unreadable("A sheet needs scores for at least two players.")
