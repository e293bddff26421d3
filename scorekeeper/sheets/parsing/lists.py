"""Sheets that are lists, with a row for each player and hand."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from scorekeeper.i18n import _
from scorekeeper.rules.wording import listed
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.formats.grid import MOST_CELLS, Line, too_many_cells
from scorekeeper.sheets.parsing.cells import plain
from scorekeeper.sheets.parsing.columns import LABELS, Columns
from scorekeeper.sheets.parsing.dates import readings
from scorekeeper.sheets.parsing.figures import is_steady
from scorekeeper.sheets.parsing.headings import could_be_a_name, heading_of, number_in
from scorekeeper.sheets.parsing.layout import Layout
from scorekeeper.sheets.sheet import Part, part_key


class _Entry(NamedTuple):
    hand: tuple[Hashable, str, int, str]  # its day, game, and number or else label
    labels: Line  # its date, game and hand number, as written
    name: str
    score: str


def claim_as_list(columns: Columns) -> bool:
    """A list has a column of names that come again and again, and one of scores."""
    cells, header = columns.reading.cells, columns.layout.header
    under: dict[Part | None, list[int]] = defaultdict(list)  # by heading
    for index in sorted(columns.parts.keys() - columns.chosen):
        under[columns.heading(index)].append(index)
    free = [index for index in under[None] if columns.parts[index] is not Part.DATE]
    steady = [index for index in free if is_steady(columns.numbers(index))]
    figures = [index for index in columns.having(Part.PLAYER) if index not in steady]
    scores = columns.having(Part.SCORES) or under[Part.SCORES] or figures or under[Part.TOTAL]
    may_be_one_hand = bool(under[Part.SCORES] and (under[Part.HAND] or len(header.cells) <= 3))

    def is_name(text: str) -> bool:
        return could_be_a_name(text) and cells.read(text) is None

    def holds_names(index: int) -> bool:
        texts = [line[index] for line in columns.sample if line[index]]
        recur = len(set(texts)) < len(texts) or may_be_one_hand
        names = [t for t in texts if is_name(t) or columns.heading(index)]  # even ids, if headed
        return recur and len(set(names)) > 1 and 3 * len(names) >= 2 * len(columns.sample)

    # Such as "Player 1, Score 1, Player 2, Score 2", where a name may be on either side.
    beside = [set(columns.texts(i - 1)) for i in scores if columns.parts.get(i - 1) is Part.IGNORE]
    are_pairs = len(beside) == len(scores) > 1 and any(map(is_name, set.intersection(*beside)))
    names = under[Part.NAMES] or free * (len({*scores, *figures}) == 1)
    names = columns.having(Part.NAMES) or [i for i in names if i not in steady and holds_names(i)]
    has_headings = scores and (scores[1:] or not cells.is_score(header[scores[0]]))
    if not (has_headings and (names or are_pairs)):
        return False
    with_winners = [index for index in scores if any(map(cells.says_out, columns.texts(index)))]
    numbered = {number_in(header[index]) for index in scores} >= {1, 2}
    # A running total starts as the scores do, but another hand does not.
    starts = {tuple(line[index] for line in columns.sample[:2]) for index in with_winners}
    if are_pairs or numbered or (columns.reading.rules.going_out and len(starts) > 1):
        seen = _(
            "Names come again, as if for each game, with several scores in a row. Give each player "
            "just one row or column, or give each player and hand a row of its own."
        )
        raise Unreadable(seen)
    has_losers = with_winners or columns.reading.rules.lowest_wins  # or else each row is a hand
    name_at = max(names, key=lambda index: sum(map(could_be_a_name, columns.texts(index))))
    for index in {*steady, *columns.having(Part.HAND)} - columns.chosen:
        if has_losers and len(set(columns.numbers(index))) == len(columns.sample):  # rows' numbers
            columns.parts[index], steady = Part.IGNORE, [i for i in steady if i != index]
    # Of two columns that count, the hands' changes more often than the games'.
    steady.sort(key=lambda index: -sum(a != b for a, b in pairwise(columns.numbers(index))))
    unclaimed = [part for part in (Part.HAND, Part.GAME) if not columns.having(part)]
    labels = [*steady, *map(columns.place_of, LABELS)]
    rows = [(*(line[index] for index in labels), line[name_at]) for line in columns.sample]
    if any(len(run := list(each)) > len(set(run)) for _, each in groupby(rows, lambda r: r[:-1])):
        unclaimed = [part for part in unclaimed if part is Part.GAME]  # a hand has each name once
    columns.parts |= dict.fromkeys(columns.having(Part.PLAYER), Part.IGNORE)
    columns.parts |= zip(steady, unclaimed, strict=False)
    columns.parts[name_at] = Part.NAMES
    columns.parts[scores[0]] = Part.SCORES
    if name_at in free and not with_winners:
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
        entries.sort(key=lambda e: (first[e.hand[:2]], e.hand[2], first[e.hand]))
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
    is_won = columns.reading.cells.read(line[columns.place_of(Part.SCORES)]) != 0
    is_numbered = hand_at is None or number_in(line[hand_at])
    if columns.reading.rules.lowest_wins or not (is_won and is_numbered):
        titles = (layout.header[i] for part in (*LABELS, Part.NAMES) for i in columns.having(part))
        words = _("The hand in %(row)s has only one player. Check its %(headings)s.")
        raise Unreadable(words % {"row": layout.row(line), "headings": listed(map(quoted, titles))})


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
            number = number_in(labels[2]) or 0
            hand = day, plain(labels[1]), number, "" if number else labels[2]
            name = spellings.setdefault(part_key(name).rstrip("."), name)
            yield _Entry(hand, Line(line.number, (*labels[:2], line[places[2]])), name, score)
