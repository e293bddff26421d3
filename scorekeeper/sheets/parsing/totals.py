"""A sheet's own totals are never trusted, only compared with its hands."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorekeeper.rules.records import PlayerId
from scorekeeper.rules.scoring import score
from scorekeeper.rules.wording import figure
from scorekeeper.sheets.parsing.cells import figure_in
from scorekeeper.sheets.parsing.columns import Columns
from scorekeeper.sheets.parsing.layout import Layout
from scorekeeper.sheets.parsing.rows import Row, Rows
from scorekeeper.sheets.sheet import Sheet


def take_unlabelled_totals(rows: Rows, layout: Layout) -> None:
    """A line that is exactly the sum of two or more before it, on its day or in all, is no hand."""
    hands: list[Row] = []
    so_far: Counter[PlayerId] = Counter()
    lately: Counter[PlayerId] = Counter()
    lately_from = 0
    for row in rows.hands:
        sums = [dict(so_far)] * (len(hands) >= 2) + [dict(lately)] * (len(hands) - lately_from >= 2)
        is_sum = (
            row.number is None and row.scores in sums and sum(map(bool, row.scores.values())) >= 2
        )
        if is_sum or (hands and (row.day, row.game) != (hands[-1].day, hands[-1].game)):
            lately, lately_from = Counter(), len(hands)
        if is_sum:
            rows.totals.append(row)
            rows.ignored.append(f"{layout.line_name(row.line)}: the sum of those before.")
            continue
        hands.append(row)
        figures = {player: each for player, each in row.scores.items() if isinstance(each, int)}
        so_far.update(figures)
        lately.update(figures)
    rows.hands = hands


def disagreements(
    sheet: Sheet, games: Sequence[Sequence[Row]], rows: Rows, layout: Layout, columns: Columns
) -> Iterator[str]:
    if not rows.totals and columns.total is None:
        return
    scores = {
        row.line.number: scored.scores
        for game, game_rows in zip(sheet.games, games, strict=True)
        for row, scored in zip(game_rows, score(sheet.record(game)).hands, strict=True)
    }
    for row in rows.adjustments:
        scores[row.line.number] = {p: n for p, n in row.scores.items() if isinstance(n, int)}
    everything: Counter[PlayerId] = Counter()
    for each in scores.values():
        everything.update(each)

    so_far: Counter[PlayerId] = Counter()
    since_last_total: Counter[PlayerId] = Counter()
    for row in sorted(
        [*rows.hands, *rows.adjustments, *rows.totals], key=lambda row: row.line.number
    ):
        place = layout.line_name(row.line)
        if (hand := scores.get(row.line.number)) is not None:
            so_far.update(hand)
            since_last_total.update(hand)
            said = None if columns.total is None else figure_in(row.line[columns.total])
            if said not in (None, sum(hand.values()), so_far.total()):
                yield f"The total in {place} is {said}, but it adds up to {sum(hand.values())}."
            continue
        # It may close the whole sheet, or one day; or stand above the hands.
        sums = max(
            (each for each in (so_far, since_last_total, everything) if each),
            key=lambda each: sum(each[player] == said for player, said in row.scores.items()),
        )
        for player, total in row.scores.items():
            if isinstance(total, int) and total != sums[player]:
                yield (
                    f"The total in {place} gives {sheet.players[player - 1]} {figure(total)}, "
                    f"but the hands add up to {figure(sums[player])}."
                )
        since_last_total = Counter()
