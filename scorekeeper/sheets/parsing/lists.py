"""Sheets that are lists, with a row for each player and hand."""

from dataclasses import dataclass, field
from itertools import pairwise

from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.formats.grid import MOST_CELLS, Line
from scorekeeper.sheets.parsing.columns import LABELS, Columns
from scorekeeper.sheets.parsing.dates import readings
from scorekeeper.sheets.parsing.figures import creeps
from scorekeeper.sheets.parsing.headings import could_be_a_name, heading_of, number_in
from scorekeeper.sheets.parsing.layout import Layout
from scorekeeper.sheets.sheet import Part, part_key


@dataclass(slots=True)
class _Hand:
    line: Line  # its first row's number, with its date, game and hand number
    scores: dict[str, str] = field(default_factory=dict)


def claim_as_list(columns: Columns) -> bool:
    """A list has a column of names that come again and again, and one of scores."""
    headings = {index: columns.heading(index) for index in columns.parts}
    free = [i for i in sorted(columns.parts) if i not in columns.chosen and not headings[i]]
    steady = [index for index in free if _is_steady(columns.numbers(index))]
    figures = [index for index in columns.having(Part.PLAYER) if index not in steady]
    headed = {heading: index for index, heading in headings.items() if index not in columns.chosen}
    scores = columns.having(Part.SCORES) or (
        [headed[Part.SCORES]] if Part.SCORES in headed else figures
    )

    def holds_names(index: int) -> bool:
        texts = [line[index] for line in columns.sample if line[index]]
        recur = len(set(texts)) < len(texts) or {Part.SCORES, Part.HAND} <= headed.keys()
        names = [t for t in texts if could_be_a_name(t) and not columns.reading.cells.is_score(t)]
        return recur and len(set(names)) > 1 and 3 * len(names) >= 2 * len(columns.sample)

    names = [headed[Part.NAMES]] if Part.NAMES in headed else free * (len({*scores, *figures}) == 1)
    names = columns.having(Part.NAMES) or [i for i in names if i not in steady and holds_names(i)]
    if not (names and scores):
        return False
    with_winners = [i for i in scores if any(map(columns.reading.cells.says_out, columns.texts(i)))]
    if columns.reading.rules.going_out and with_winners[1:]:
        raise Unreadable("Where names come again, a row can hold only one hand's score.")
    for index in {*steady, *columns.having(Part.HAND)} - columns.chosen:
        if len(set(columns.numbers(index))) == len(columns.sample):  # it only numbers the rows
            columns.parts[index], steady = Part.IGNORE, [i for i in steady if i != index]
    # Of two columns that count, the hands' changes more often than the games'.
    steady.sort(key=lambda index: -sum(a != b for a, b in pairwise(columns.numbers(index))))
    unclaimed = [part for part in (Part.HAND, Part.GAME) if not columns.having(part)]
    columns.parts |= dict.fromkeys(columns.having(Part.PLAYER), Part.IGNORE)
    columns.parts |= zip(steady, unclaimed, strict=False)
    columns.parts[max(names, key=lambda index: len(columns.texts(index)))] = Part.NAMES
    columns.parts[scores[0]] = Part.SCORES
    if scores[1:]:
        columns.ask(scores[0], "A list of names has just one column of scores.", Part.SCORES)
    return True


def _is_steady(numbers: list[int | None]) -> bool:
    return creeps(numbers) and 2 * numbers.count(None) < len(numbers)


def pivot(columns: Columns) -> Layout:
    """The same hands, with a row for each hand and a column for each player."""
    layout, reading = columns.layout, columns.reading
    name_at, score_at, *places = map(columns.place_of, (Part.NAMES, Part.SCORES, *LABELS))
    label, entries, names = [""] * len(LABELS), [], dict[str, str]()
    for line in layout.body:
        name, score = line[name_at], line[score_at]
        label = [line[index] or last for index, last in zip(places, label, strict=True)]
        is_total = Part.TOTAL in (heading_of(name), heading_of(line[0]))
        is_no_entry = (
            is_total or line.cells == layout.header.cells or not (name or number_in(score))
        )
        if is_no_entry or reading.choice(layout, line) is Part.IGNORE:
            reading.leave_out(layout, line)
        elif not name or (score and reading.cells.read(score) is None):
            where = layout.cell_name(line, score_at or 0)
            raise Unreadable(f"In {where}, {quoted(score)} is not a player's score.")
        else:
            day = tuple(readings(label[0], True).values()) or label[0]  # whatever its time
            name = names.setdefault(part_key(name).rstrip("."), name)
            entries.append(
                (
                    (day, label[1], number_in(label[2]) or label[2]),
                    name,
                    score,
                    Line(line.number, label),
                )
            )

    # Labels that tell every hand apart allow any order. Otherwise a hand's rows stand together.
    any_order = len({entry[:2] for entry in entries}) == len(entries)
    hands: dict[object, _Hand] = {}
    run, last, hand = 0, None, _Hand(layout.header)
    for key, name, score, line in entries:
        run += not any_order and (key != last or name in hand.scores)
        last, hand = key, hands.setdefault((key, run), _Hand(line))
        hand.scores[name] = score
    if len(hands) * len(names) > MOST_CELLS:
        raise Unreadable(f"A sheet can have at most {MOST_CELLS:,} cells.")
    body = []
    for hand in sorted(
        hands.values(), key=lambda hand: any_order and (number_in(hand.line[2]) or 0)
    ):
        if len(hand.scores) == 1 and reading.rules.lowest_wins:
            raise Unreadable(f"The hand in {layout.line_name(hand.line)} has only one player.")
        cells = (*hand.line.cells, *(hand.scores.get(name, "") for name in names.values()))
        body.append(Line(hand.line.number, cells))
    header = Line(layout.header.number, (*LABELS, *names.values()))
    return Layout(header, body, places=[""] * len(header.cells))
