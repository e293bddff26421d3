"""Head starts, bonuses and fines, in rows that are labelled as an export labels them."""

from collections.abc import Iterator

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import ADJUSTMENTS_A_GAME, REASON_LENGTH, TYPED_POINTS
from scorekeeper.rules.names import tidy_text
from scorekeeper.rules.records import Adjustment, AdjustmentKind
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.parsing.cells import plain
from scorekeeper.sheets.parsing.rows import ADJUSTMENTS, Row


def read_adjustments(
    rows: list[Row], games: list[list[Row]], rules: HouseRules
) -> list[list[Adjustment]]:
    """For each game."""
    found: list[list[Adjustment]] = [[] for _ in games]
    places = {(game[0].day, game[0].game): place for place, game in enumerate(games)}
    for row in rows:
        place = places.get((row.day, row.game))
        if place is None or len(places) < len(games):
            raise Unreadable(
                f"It is unclear which game {quoted(row.label)} is in. Add a Game column."
            )
        after = sum(hand.line.number < row.line.number for hand in games[place])
        found[place] += _adjustments(row, after, rules)
        if len(found[place]) > ADJUSTMENTS_A_GAME:
            raise Unreadable(f"A game holds at most {ADJUSTMENTS_A_GAME} bonuses and fines.")
    return found


def _adjustments(row: Row, after: int, rules: HouseRules) -> Iterator[Adjustment]:
    """A figure counts as written, so one whose sign goes against its label changes its kind."""
    name, _, typed = row.label.partition(":")
    reason = tidy_text(typed, longest=REASON_LENGTH, what="A reason", field="file")
    helping = (
        AdjustmentKind.BONUS if (kind := ADJUSTMENTS[plain(name)]) is AdjustmentKind.FINE else kind
    )
    for player, points in row.scores.items():
        if not isinstance(points, int) or abs(points) > TYPED_POINTS:
            raise Unreadable(f"{quoted(row.label)} can hold only figures, up to {TYPED_POINTS:,}.")
        if points:
            kind = helping if (points < 0) == rules.lowest_wins else AdjustmentKind.FINE
            yield Adjustment(player, kind, abs(points), after, reason)
