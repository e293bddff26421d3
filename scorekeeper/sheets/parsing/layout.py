"""Finds the table in a grid, and turns it so that each player has a column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.records import WENT_OUT
from scorekeeper.sheets.errors import Ambiguous, Unreadable
from scorekeeper.sheets.formats.grid import MOST_CELLS, Line, column_letters
from scorekeeper.sheets.parsing.cells import CellReader, plain
from scorekeeper.sheets.parsing.dates import WEEKDAY, readings
from scorekeeper.sheets.parsing.headings import Heading, could_be_a_name, hand_number, heading_of

_SEARCHED = 30  # lines, for the headings
_SAMPLED = 200  # lines, to judge what is below them
_WIDEST = 600  # past the most players that a table holds


class PlayersIn(StrEnum):
    COLUMNS = "columns"
    ROWS = "rows"


@dataclass(frozen=True)
class Layout:
    header: Line
    body: Sequence[Line]
    above: Sequence[Line]  # titles and the like
    row_numbers: Sequence[int] = ()  # of each column in the file, once it has been turned

    def column_name(self, index: int) -> str:
        """Where a player's figures are in the file."""
        turned = self.row_numbers
        return f"row {turned[index]}" if turned else f"column {column_letters(index)}"

    def line_name(self, line: Line) -> str:
        """Where a hand is in the file."""
        return (
            f"column {column_letters(line.number - 1)}"
            if self.row_numbers
            else f"row {line.number}"
        )

    def cell_name(self, line: Line, index: int) -> str:
        names = self.line_name(line), self.column_name(index)
        return ", ".join(reversed(names) if self.row_numbers else names)


def find_layout(
    lines: Sequence[Line], cells: CellReader, rules: HouseRules, said: PlayersIn | None
) -> Layout:
    upright = None if said == PlayersIn.ROWS else _players_in_columns(lines, cells)
    turned = None if said == PlayersIn.COLUMNS else _players_in_rows(lines, cells)
    if upright and turned:
        return _likelier(upright, turned, cells, rules)
    if found := upright or turned:
        return found
    raise Unreadable(
        "No scores were found. A sheet needs two or more players' names in one row, with a row "
        "for each hand below them; or the same with rows and columns swapped."
    )


def _players_in_columns(lines: Sequence[Line], cells: CellReader) -> Layout | None:
    best, most = None, 2
    for at, line in enumerate(lines[:_SEARCHED]):
        scores = sum(map(cells.is_score, line.cells[:_WIDEST]))
        names = [i for i, text in enumerate(line.cells[:_WIDEST]) if text and could_be_a_name(text)]
        if sum(_is_surely_a_score(text, cells) for text in line.cells[:_WIDEST]) >= 2:
            break  # the figures have begun
        below = lines[at + 1 : at + _SAMPLED]
        scored = [i for i in names if any(_meant_as_score(each[i], cells) for each in below)]
        players = len({name_key(line[i]) for i in scored})
        if players >= most and not (best and scores) and "out" not in map(plain, line.cells):
            # A date alone, just above the names, heads the first day as others head later ones.
            has_dates = Heading.DATE in map(heading_of, line.cells)
            dating = [
                each for each in lines[at - 1 : at] if _is_a_lone_date(each) and not has_dates
            ]
            best, most = (
                Layout(line, [*dating, *lines[at + 1 :]], lines[: at - len(dating)]),
                players,
            )
    return best


def _players_in_rows(lines: Sequence[Line], cells: CellReader) -> Layout | None:
    start = next((at for at, line in enumerate(lines[:_SEARCHED]) if _labels_hands(line)), 0)
    dating = [line for line in lines[:start] if _dates_hands(line)]
    table = [*dating, *lines[start:]]
    width = max((len(line.cells) for line in table), default=0)
    if len(table) > _WIDEST or len(table) * width > MOST_CELLS:
        return None

    def players_in(index: int) -> int:
        named = (line for line in table if line[index] and could_be_a_name(line[index]))
        return sum(
            not cells.is_score(line[index]) and any(map(cells.is_score, line.cells))
            for line in named
        )

    headed = [i for i, text in enumerate(lines[start].cells) if heading_of(text) is Heading.PLAYER]
    names_at = max(headed or range(min(width, 3)), key=players_in)
    if players_in(names_at) < 2:
        return None
    turned = [Line(index + 1, [line[index] for line in table]) for index in range(width)]
    body = [line for line in turned if line.number != names_at + 1 and any(line.cells)]
    above = [line for line in lines[:start] if line not in dating]
    return Layout(turned[names_at], body, above, [line.number for line in table])


def _labels_hands(line: Line) -> bool:
    """Such as "Player, Hand 1, Hand 2", but not a title's "Players, 4"."""
    filled = [text for text in line.cells[:_WIDEST] if text]
    labels = [text for text in filled if hand_number(text) is not None or readings(text)]
    if any(heading_of(text) is Heading.PLAYER for text in filled):
        return len(filled) > 2 or (len(filled) == 2 and not filled[1].isdigit())
    return len(labels) >= 2 and not any(map(could_be_a_name, filled))


def _dates_hands(line: Line) -> bool:
    return heading_of(line[0]) in (Heading.DATE, Heading.GAME) and len(line.cells) > 1


def _is_a_lone_date(line: Line) -> bool:
    filled = [text for text in line.cells if text]
    return len(filled) == 1 and bool(readings(filled[0]))


def _is_surely_a_score(text: str, cells: CellReader) -> bool:
    """Someone may be called Skip, Win or R."""
    return cells.is_score(text) and (not text.isalpha() or plain(text) == "out")


def _meant_as_score(text: str, cells: CellReader) -> bool:
    return bool(text) and (cells.is_score(text) or cells.looks_like_a_slip(text))


def _likelier(upright: Layout, turned: Layout, cells: CellReader, rules: HouseRules) -> Layout:
    """There are words both along the top and down the side."""
    headings = {heading_of(text) for text in upright.header.cells}
    corner = heading_of(upright.header[turned.header.number - 1])
    if corner is Heading.PLAYER:
        return turned
    if corner or headings & {Heading.DATE, Heading.HAND, Heading.GAME} or _are_weekdays(turned):
        return upright
    if _are_weekdays(upright):
        return turned

    def has_one_winner_a_hand(layout: Layout) -> bool:
        hands = (line for line in layout.body if Heading.TOTAL not in map(heading_of, line.cells))
        marks = (WENT_OUT, rules.going_out)
        return all(sum(cells.read(text) in marks for text in hand.cells) == 1 for hand in hands)

    fitting = list(filter(has_one_winner_a_hand, (upright, turned)))
    if len(fitting) == 1:
        return fitting[0]
    answers = {"columns": "Those along the top", "rows": "Those down the side"}
    raise Ambiguous("Which names are the players?", "players_in", answers)


def _are_weekdays(layout: Layout) -> bool:
    return sum(bool(re.fullmatch(WEEKDAY, plain(text))) for text in layout.header.cells) >= 2
