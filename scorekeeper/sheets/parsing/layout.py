"""Finds the table in a grid, and turns it if each player has a row."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from scorekeeper.i18n import _
from scorekeeper.rules.names import name_key
from scorekeeper.rules.scoring.records import SAT_OUT
from scorekeeper.rules.wording import listed
from scorekeeper.sheets.errors import Ambiguous, Unreadable, quoted
from scorekeeper.sheets.formats.grid import MOST_CELLS, MOST_COLUMNS, Line, Place
from scorekeeper.sheets.parsing.cells import CellReader, figure_in, plain
from scorekeeper.sheets.parsing.dates import is_weekday, readings
from scorekeeper.sheets.parsing.headings import could_be_a_name, heading_of, number_in
from scorekeeper.sheets.sheet import Part, PlayersIn

_SEARCHED = 30  # lines, for the headings
SAMPLED = 200  # lines, to judge what is below them
_WIDEST = 600  # past the most players that a table holds


@dataclass(frozen=True)
class Layout:
    header: Line
    body: Sequence[Line]
    above: Sequence[Line] = ()  # titles and the like
    places: Sequence[Place | None] = ()  # where each column is in the file, once it has been moved
    turned: bool = False

    def row(self, line: Line) -> Place:
        return Place(self.turned, line.number)

    def column(self, index: int) -> Place | None:
        """None for a column that was gathered from a list."""
        return self.places[index] if self.places else Place(True, index + 1)

    def about(self, line: Line, index: int) -> dict[str, str]:
        """For a message: where a `cell` is, and its `text`."""
        places = sorted(filter(None, [self.row(line), self.column(index)]))
        return {"cell": ", ".join(map(str, places)), "text": quoted(line[index])}

    def column_key(self, index: int) -> str:
        return place.key if (place := self.column(index)) else ""

    def key(self, index: int) -> str:
        """What a choice calls a column: its heading, if that is enough."""
        title = self.header[index]
        is_plain = 0 < len(title) <= 40 and title.isprintable()
        return title if is_plain and self.header.cells.count(title) == 1 else self.column_key(index)


def find_layout(lines: Sequence[Line], cells: CellReader, said: PlayersIn | None) -> Layout | None:
    upright = under_headings(lines, cells)
    names = {name_key(title) for title in _over_scores(upright, cells) if could_be_a_name(title)}
    turned = None if said == PlayersIn.COLUMNS else _players_in_rows(lines, cells)
    if len(names) < 2 or said == PlayersIn.ROWS or _count_figures(upright.header, cells) > 1:
        return turned
    return _likelier(upright, turned, cells) if turned else upright


def under_headings(lines: Sequence[Line], cells: CellReader) -> Layout:
    """The headings are the last of the lines, above the figures, that head the most scores."""
    top = list(takewhile(lambda line: _count_figures(line, cells) < 2, lines[:_SEARCHED]))
    _refuse_two_headings(top, cells)

    def fit(at: int) -> tuple[int, int]:
        titles = _over_scores(Layout(lines[at], lines[at + 1 : SAMPLED]), cells)
        words = (t for t in titles if could_be_a_name(t) or heading_of(t))
        names = {name_key(word) for word in words if cells.read(word) is not SAT_OUT}
        return len(names) - _count_figures(lines[at], cells), at

    top_cells = [line.cells for line in top]  # headings that come again count where they first do
    at = max(map(top_cells.index, top_cells), key=fit, default=0)
    header, titles = lines[at], lines[at].cells[1:]
    if titles and all(could_be_a_name(t) or heading_of(t) for t in titles):
        # Each day or game may have its own headings, with its label in their corner.
        again = (line for line in lines[at:] if line.cells[1:] == titles and line[0])
        labelled = {e.number for e in again if not (could_be_a_name(e[0]) or heading_of(e[0]))}
        if readings(header[0]) or labelled - {header.number}:
            body = [Line(e.number, e.cells[:1]) if e.number in labelled else e for e in lines[at:]]
            if header.number in labelled:
                return Layout(Line(header.number, ("", *titles)), body, lines[:at])
            return Layout(header, body[1:], lines[:at])
    # A date alone, just above the names, heads the first day as others head later ones.
    before = [text for line in lines[at - 1 : at] for text in line.cells if text]
    is_dated = len(before) == 1 and Part.DATE not in map(heading_of, lines[at].cells)
    start = at - 1 if is_dated and readings(before[0]) else at
    return Layout(lines[at], [*lines[start:at], *lines[at + 1 :]], lines[:start])


def _refuse_two_headings(top: Sequence[Line], cells: CellReader) -> None:
    """Such as "Cards" and "Score" under each name. Nothing says which of them counts."""
    for above, line in pairwise(top):
        names = set(filter(could_be_a_name, above.cells[:_WIDEST]))
        words = Counter(t for t in line.cells[:_WIDEST] if t and not re.search("[0-9]", t))
        repeated = [word for word, times in words.items() if times > 1 and cells.read(word) is None]
        if len(names) > 1 and len(repeated) > 1:
            seen = _(
                "Row %(row)s is a second heading, with %(headings)s under each name. Keep one "
                "column for each player: their scores, under their name.",
                row=line.number,
                headings=listed(map(quoted, repeated[:5])),
            )
            raise Unreadable(seen)


def width_of_table(header: Line) -> int:
    """Past the players and a gap, a column headed "Player" is part of a leaderboard."""
    titles = header.cells[:_WIDEST]
    names_at = next((i for i, text in enumerate(titles) if heading_of(text) is Part.NAMES), 0)
    gap = max((index for index in range(names_at) if not titles[index]), default=0)
    return gap if sum(map(could_be_a_name, titles[:gap])) > 1 else MOST_COLUMNS


def _over_scores(layout: Layout, cells: CellReader) -> Iterator[str]:
    for index, title in enumerate(layout.header.cells[:_WIDEST]):
        below = filter(None, (line[index] for line in layout.body[:SAMPLED]))
        if title and any(cells.is_score(text) or cells.looks_like_a_slip(text) for text in below):
            yield title


def _count_figures(line: Line, cells: CellReader) -> int:
    """Cells that are surely scores. Someone may be called Skip, Win or R."""
    scores = filter(cells.is_score, line.cells[:_WIDEST])
    return sum(not text.isalpha() or plain(text) == "out" for text in scores)


def _players_in_rows(lines: Sequence[Line], cells: CellReader) -> Layout | None:
    width = max((len(line.cells) for line in lines), default=0)
    if not 2 <= len(lines) <= _WIDEST or len(lines) * width > MOST_CELLS:
        return None
    first = next((at for at, line in enumerate(lines[:_SEARCHED]) if _starts_table(line)), 0)
    joined = (at for at in range(first) if lines[first].number - lines[at].number == first - at)
    start = next((at for at in joined if _belongs(lines[at], lines[first], cells)), first)
    table = lines[start:]
    scored = [line for line in table if any(map(cells.is_score, line.cells))]

    def count_names(index: int) -> int:
        texts = {line[index] for line in scored if not cells.is_score(line[index])}
        return sum(map(could_be_a_name, texts))

    titles = table[0].cells[: width_of_table(table[0])]
    headed = [index for index, text in enumerate(titles) if heading_of(text) is Part.NAMES]
    if {1, 2} <= set(map(number_in, titles)) and count_names(width - 1) >= len(table) - 1:
        headed = headed or [*range(width)]  # a name may follow each row of numbered hands
    names_at = max(headed or range(min(width, 3)), key=count_names)
    if count_names(names_at) < 2:
        return None
    turned = [Line(index + 1, tuple(line[index] for line in table)) for index in range(width)]
    header, places = turned.pop(names_at), [Place(False, line.number) for line in table]
    return Layout(header, [each for each in turned if any(each.cells)], lines[:start], places, True)


def _starts_table(line: Line) -> bool:
    """Such as "Player, Hand 1, Hand 2" or "Ann, 7, out", but not a title's "Players, 4"."""
    first, *rest = [text for text in line.cells if text][:_WIDEST]
    if heading_of(first) in (Part.NAMES, Part.DATE) and rest and not rest[0].isdigit():
        return True
    return sum(bool(re.search("[0-9]|^out$", plain(text))) for text in rest) >= 2


def _belongs(line: Line, first: Line, cells: CellReader) -> bool:
    """Whether a line just above the table heads its hands, or is a player with one score."""
    is_dated = any(readings(text, True) for text in line.cells[1:_WIDEST])
    is_a_player = could_be_a_name(line[0]) and could_be_a_name(first[0]) and cells.is_score(line[1])
    heads_hands = is_dated or len(line.cells) > 2 or heading_of(line[0]) in (Part.GAME, Part.HAND)
    return heads_hands or is_a_player


def _likelier(upright: Layout, turned: Layout, cells: CellReader) -> Layout:
    """There are words both along the top and down the side."""
    corner = heading_of(upright.header[turned.header.number - 1])
    if Part.NAMES in (corner, heading_of(turned.header[0])):
        return turned
    if corner or {Part.DATE, Part.HAND, Part.GAME} & set(map(heading_of, upright.header.cells)):
        return upright

    def evidence(layout: Layout) -> tuple[bool, ...]:
        """That its headings are players, the strongest first."""
        titles = [plain(text) for text in layout.header.cells if text]
        hands = [line for line in layout.body[:SAMPLED] if _count_figures(line, cells) >= 2]
        figures = [[figure_in(text) or 0 for text in hand.cells] for hand in hands]
        if any(sum(column[:-1]) == column[-1] != 0 for column in zip(*figures, strict=False)):
            hands.pop()  # totals
        labels = (text for hand in hands for text in hand.cells[:3] if len(text) > 5)
        return (
            len(set(titles)) == len(titles) and sum(is_weekday(t, "en") for t in titles) < 2,
            any(readings(label, True) for label in labels),
            not {1, 2} <= {number_in(t) for t in titles if not t.startswith("player")},
            all(sum(map(cells.says_out, hand.cells)) == 1 for hand in hands),
        )

    if evidence(upright) == evidence(turned):
        answers = {"columns": _("Those along the top"), "rows": _("Those down the side")}
        raise Ambiguous(_("Which names are the players?"), "players_in", answers)
    return max(upright, turned, key=evidence)
