"""Sheets that are lists, with a row for each player and hand."""

from collections.abc import Sequence
from itertools import pairwise

from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.formats.grid import MOST_CELLS, Line
from scorekeeper.sheets.options import Part, part_key
from scorekeeper.sheets.parsing.columns import LABELS, Columns
from scorekeeper.sheets.parsing.dates import readings
from scorekeeper.sheets.parsing.headings import could_be_a_name, heading_of, number_in
from scorekeeper.sheets.parsing.layout import SAMPLED, SEARCHED, Layout, count_figures
from scorekeeper.sheets.parsing.patterns import creeps
from scorekeeper.sheets.parsing.reading import Reading


def find_list(lines: Sequence[Line], reading: Reading) -> Columns | None:
    """A list has a column of names that come again and again, and one of scores."""
    at = next(
        (n for n, e in enumerate(lines[:SEARCHED]) if count_figures(e, reading.cells) and n), 0
    )
    at = max(range(at), key=lambda n: (sum(map(bool, lines[n].cells)), n), default=0)
    columns = Columns(Layout(lines[at], lines[at + 1 : SAMPLED], lines[:at]), reading)
    headings = list(map(heading_of, lines[at].cells))
    steady = [i for i in columns.parts if i not in columns.chosen and creeps(columns.numbers(i))]
    figures = [i for i in columns.having(Part.PLAYER) if i not in steady]
    names = [
        index
        for index, heading in enumerate(headings)
        if heading in (Part.NAMES, None) and columns.parts[index] is Part.IGNORE
        if all(line[index] for line in columns.sample) and index not in columns.chosen
        if len(texts := columns.texts(index)) > 1 and all(map(could_be_a_name, texts))
        if len(texts) < len(columns.sample) or {Part.SCORES, Part.HAND} <= {*headings}
    ]
    names.sort(key=lambda index: (not headings[index], -len(columns.texts(index))))
    scores = [i for i, heading in enumerate(headings) if heading is Part.SCORES] or figures
    is_list = names and (headings[names[0]] or (len(scores) == 1 and figures in ([], scores)))
    if not (columns.having(Part.NAMES) or (is_list and scores)):
        return None
    columns.parts[(columns.having(Part.NAMES) or names)[0]] = Part.NAMES
    if len(scores := columns.having(Part.SCORES) or scores) == 1:
        columns.parts[scores[0]] = Part.SCORES
    else:
        why = "A list with a row for each player and hand has one column of scores."
        columns.doubts += [columns.question(index, why, Part.SCORES) for index in scores]
    # Of two columns that count, the hands' changes more often than the games'.
    steady.sort(key=lambda index: -sum(a != b for a, b in pairwise(columns.numbers(index))))
    unclaimed = [part for part in (Part.HAND, Part.GAME) if not columns.having(part)]
    counters = [i for i in steady if not heading_of(lines[at][i]) and i not in (*scores, *names)]
    columns.parts |= dict.fromkeys(columns.having(Part.PLAYER), Part.IGNORE)
    columns.parts |= zip(counters, unclaimed, strict=False)
    columns.layout = Layout(lines[at], lines[at + 1 :], lines[:at])
    return columns


def pivot(columns: Columns, reading: Reading) -> Layout:
    """The same hands, with a row for each hand and a column for each player."""
    layout, entries, label = columns.layout, [], [""] * len(LABELS)
    if not columns.having(Part.SCORES):
        raise Unreadable("A list with a row for each player and hand needs a column of scores.")
    name_at, score_at = columns.having(Part.NAMES)[0], columns.having(Part.SCORES)[0]
    places = list(map(columns.place_of, LABELS))
    for line in layout.body:
        is_left_out = reading.options.part_of(layout.line_name(line)) is Part.IGNORE
        if is_left_out or line.cells == layout.header.cells or heading_of(line[0]) is Part.TOTAL:
            reading.leave_out(layout, line)
            continue
        label = [line[i] or last for i, last in zip(places, label, strict=True)]
        if line[score_at] and (reading.cells.read(line[score_at]) is None or not line[name_at]):
            where = layout.cell_name(line, score_at)
            raise Unreadable(f"In {where}, {quoted(line[score_at])} is not a player's score.")
        if line[name_at]:
            day = tuple(readings(label[0], True).values()) or label[0]  # whatever its time
            entries.append((line, (day, *label[1:]), part_key(line[name_at]), label))

    names = {key: line[name_at] for line, _, key, _ in reversed(entries)}
    order = list(dict.fromkeys(key for _, _, key, _ in entries))
    # Labels that tell every hand apart allow any order. Otherwise a hand's rows stand together.
    any_order = len({(hand, key) for _, hand, key, _ in entries}) == len(entries)
    hands: dict[object, tuple[int, list[str], dict[str, str]]] = {}
    run, last, dealt = 0, None, {}
    for line, hand, key, label in entries:
        run += not any_order and (hand != last or key in dealt)
        last, dealt = hand, hands.setdefault((hand, run), (line.number, label, {}))[2]
        dealt[key] = line[score_at]
    if len(hands) * len(order) > MOST_CELLS:
        raise Unreadable(f"A sheet can have at most {MOST_CELLS:,} cells.")
    body = [Line(n, (*label, *(got.get(k, "") for k in order))) for n, label, got in hands.values()]
    if any_order:
        body.sort(key=lambda line: number_in(line[2]) or 0)
    header = Line(layout.header.number, (*LABELS, *(names[key] for key in order)))
    return Layout(header, body, layout.above, [""] * len(header.cells))
