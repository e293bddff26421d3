"""Sheets that are lists, with a row for each player and hand."""

from collections.abc import Hashable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from scorekeeper.i18n import _
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.formats.grid import MOST_CELLS, Line, too_many_cells
from scorekeeper.sheets.parsing.columns import LABELS, Columns
from scorekeeper.sheets.parsing.dates import readings
from scorekeeper.sheets.parsing.figures import is_steady
from scorekeeper.sheets.parsing.headings import could_be_a_name, heading_of, number_in
from scorekeeper.sheets.parsing.layout import Layout
from scorekeeper.sheets.sheet import Part, part_key


class _Entry(NamedTuple):
    hand: tuple[Hashable, ...]  # its day, game and number, however they are written
    labels: Line  # its date, game and hand number, as written
    name: str
    score: str


def claim_as_list(columns: Columns) -> bool:
    """A list has a column of names that come again and again, and one of scores."""
    headings = {index: columns.heading(index) for index in columns.parts}
    free = [i for i in sorted(columns.parts) if i not in columns.chosen and not headings[i]]
    free = [index for index in free if columns.parts[index] is not Part.DATE]
    steady = [index for index in free if is_steady(columns.numbers(index))]
    figures = [index for index in columns.having(Part.PLAYER) if index not in steady]
    headed = {heading: index for index, heading in headings.items() if index not in columns.chosen}

    def under(heading: Part) -> list[int]:
        return [headed[heading]] if heading in headed else []

    scores = columns.having(Part.SCORES) or under(Part.SCORES) or figures or under(Part.TOTAL)

    def holds_names(index: int) -> bool:
        texts = [line[index] for line in columns.sample if line[index]]
        recur = len(set(texts)) < len(texts) or {Part.SCORES, Part.HAND} <= headed.keys()
        names = [t for t in texts if could_be_a_name(t) and not columns.reading.cells.is_score(t)]
        names = texts if headings[index] else names  # under such a heading, even numbers
        return recur and len(set(names)) > 1 and 3 * len(names) >= 2 * len(columns.sample)

    names = under(Part.NAMES) or free * (len({*scores, *figures}) == 1)
    names = columns.having(Part.NAMES) or [i for i in names if i not in steady and holds_names(i)]
    if not (names and scores):
        return False
    with_winners = [i for i in scores if any(map(columns.reading.cells.says_out, columns.texts(i)))]
    numbered = {number_in(columns.layout.header[index]) for index in scores} >= {1, 2}
    if numbered or (columns.reading.rules.going_out and with_winners[1:]):
        seen = _(
            "Names come again, as if for each game, with several hands in a row. Give each player "
            "just one row, or give each player and hand a row of its own."
        )
        raise Unreadable(seen)
    for index in {*steady, *columns.having(Part.HAND)} - columns.chosen:
        if len(set(columns.numbers(index))) == len(columns.sample):  # it only numbers the rows
            columns.parts[index], steady = Part.IGNORE, [i for i in steady if i != index]
    # Of two columns that count, the hands' changes more often than the games'.
    steady.sort(key=lambda index: -sum(a != b for a, b in pairwise(columns.numbers(index))))
    unclaimed = [part for part in (Part.HAND, Part.GAME) if not columns.having(part)]
    name_at = max(names, key=lambda index: len(columns.texts(index)))
    labels = [*steady, *map(columns.place_of, LABELS)]
    rows = [(*(line[index] for index in labels), line[name_at]) for line in columns.sample]
    if any(len(run := list(each)) > len(set(run)) for _, each in groupby(rows, lambda r: r[:-1])):
        unclaimed = [part for part in unclaimed if part is Part.GAME]  # a hand has each name once
    columns.parts |= dict.fromkeys(columns.having(Part.PLAYER), Part.IGNORE)
    columns.parts |= zip(steady, unclaimed, strict=False)
    columns.parts[name_at] = Part.NAMES
    columns.parts[scores[0]] = Part.SCORES
    if not (with_winners or headings[name_at] or name_at in columns.chosen):
        columns.ask(name_at, _("Its words come again, but nobody goes out."), Part.NAMES)
    if scores[1:]:
        columns.ask(scores[0], _("A list of names has just one column of scores."), Part.SCORES)
    return True


def pivot(columns: Columns) -> Layout:
    """The same hands, with a row for each hand and a column for each player."""
    layout, entries = columns.layout, list(_entries(columns))
    names = list(dict.fromkeys(entry.name for entry in entries))
    # Labels that tell every hand apart allow any order. Otherwise a hand's rows stand together.
    if len({(entry.hand, entry.name) for entry in entries}) == len(entries):
        first = {key: e.labels.number for e in reversed(entries) for key in (e.hand, e.hand[:2])}
        entries.sort(key=lambda e: (first[e.hand[:2]], number_in(e.labels[2]) or 0, first[e.hand]))
    hands: list[tuple[Line, dict[str, str]]] = []
    for at, entry in enumerate(entries):
        if not at or entry.hand != entries[at - 1].hand or entry.name in hands[-1][1]:
            hands.append((entry.labels, {}))
        hands[-1][1][entry.name] = entry.score
    if len(hands) * len(names) > MOST_CELLS:
        raise too_many_cells()
    body, lines = [], {line.number: line for line in layout.body}
    for labels, scores in hands:
        if len(scores) == 1:
            _check_lone_score(columns, lines[labels.number])
        body.append(Line(labels.number, (*labels.cells, *(scores.get(n, "") for n in names))))
    header = Line(layout.header.number, (*LABELS, *names))
    return Layout(header, body, places=[None] * len(header.cells))


def _check_lone_score(columns: Columns, line: Line) -> None:
    """Only a winner who collects can stand alone. Otherwise the row has lost its hand."""
    layout, hand_at = columns.layout, columns.place_of(Part.HAND)
    if columns.reading.rules.lowest_wins or not (hand_at is None or number_in(line[hand_at])):
        said = _("The hand in %(row)s has only one player.", row=layout.row(line))
        if hand_at is not None:
            said += " " + _(
                "Its %(heading)s is %(text)s.",
                heading=quoted(layout.header[hand_at]),
                text=quoted(line[hand_at]),
            )
        raise Unreadable(said)


def _entries(columns: Columns) -> Iterator[_Entry]:
    layout, reading = columns.layout, columns.reading
    name_at, score_at, *places = map(columns.place_of, (Part.NAMES, Part.SCORES, *LABELS))
    labels, spellings = [""] * len(LABELS), dict[str, str]()
    for line in layout.body:
        name, score = line[name_at], line[score_at]
        labels = [line[index] or last for index, last in zip(places, labels, strict=True)]
        is_total = Part.TOTAL in (heading_of(name), heading_of(line[0]))
        is_remark = line.cells == layout.header.cells or not (name or number_in(score))
        if is_total or is_remark or reading.choice(layout, line) is Part.IGNORE:
            reading.leave_out(layout, line)
        elif not name or (score and reading.cells.read(score) is None):
            cell = layout.about(line, score_at or 0)
            raise Unreadable(_("In %(cell)s, %(text)s is not a player's score.", **cell))
        else:
            day = tuple(readings(labels[0], True).values()) or labels[0]  # whatever its time
            hand = day, labels[1], number_in(labels[2]) or labels[2]
            name = spellings.setdefault(part_key(name).rstrip("."), name)
            yield _Entry(hand, Line(line.number, labels), name, score)
