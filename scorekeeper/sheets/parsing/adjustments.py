"""Head starts, bonuses and fines, in rows that are labelled as an export labels them."""

from bisect import bisect
from collections.abc import Iterator
from datetime import date
from itertools import accumulate

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import ADJUSTMENTS_A_GAME, REASON_LENGTH, TYPED_POINTS
from scorekeeper.rules.names import tidy_text
from scorekeeper.rules.records import Adjustment, AdjustmentKind
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.parsing.cells import plain
from scorekeeper.sheets.parsing.rows import ADJUSTMENTS, Row


def with_adjustments(games: list[list[Row]], rows: list[Row]) -> list[list[Row]]:
    """Each game's hands, with its adjustments in their places among them."""
    hands = [(hand, place) for place, game in enumerate(games) for hand in game]
    lines: dict[tuple[date | None, str], list[tuple[int, int]]] = {}
    for hand, place in sorted(hands, key=lambda each: each[0].line.number):
        lines.setdefault((hand.day, hand.game), []).append((hand.line.number, place))
    placed = [list(game) for game in games]
    for row in rows:
        if not (near := lines.get((row.day, row.game))):
            raise Unreadable(f"It is unclear which game {quoted(row.label)} is in.")
        # Between two games, a head start opens the later, and anything else closes the earlier.
        at = bisect(near, (row.line.number,)) - (_kind(row) is not AdjustmentKind.HEAD_START)
        placed[near[min(max(at, 0), len(near) - 1)][1]].append(row)
    for game, whole in zip(games, placed, strict=True):
        newest_first = game[0].line.number > game[-1].line.number
        whole.sort(key=lambda row: row.line.number, reverse=newest_first)
    return placed


def read_adjustments(game: list[Row], rules: HouseRules) -> tuple[Adjustment, ...]:
    hands_so_far = accumulate(int(not row.is_adjustment) for row in game)
    rows = (each for each in zip(game, hands_so_far, strict=True) if each[0].is_adjustment)
    found = tuple(each for row, after in rows for each in _adjustments(row, after, rules))
    if len(found) > ADJUSTMENTS_A_GAME:
        raise Unreadable(f"A game holds at most {ADJUSTMENTS_A_GAME} bonuses and fines.")
    return found


def _kind(row: Row) -> AdjustmentKind:
    return ADJUSTMENTS[plain(row.label.partition(":")[0])]


def _adjustments(row: Row, after: int, rules: HouseRules) -> Iterator[Adjustment]:
    """A figure counts as written, so one whose sign goes against its label changes its kind."""
    typed = row.label.partition(":")[2]
    reason = tidy_text(typed, longest=REASON_LENGTH, what="A reason", field="file")
    helping = AdjustmentKind.BONUS if _kind(row) is AdjustmentKind.FINE else _kind(row)
    for player, points in row.scores.items():
        if not isinstance(points, int) or abs(points) > TYPED_POINTS:
            raise Unreadable(f"{quoted(row.label)} can hold only figures, up to {TYPED_POINTS:,}.")
        if points:
            kind = helping if (points < 0) == rules.lowest_wins else AdjustmentKind.FINE
            yield Adjustment(player, kind, abs(points), after, reason)
