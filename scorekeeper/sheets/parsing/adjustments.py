"""Head starts, bonuses and fines, in rows that are labelled as an export labels them."""

from collections.abc import Iterator, Mapping

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import REASON_LENGTH, TYPED_POINTS
from scorekeeper.rules.names import tidy_text
from scorekeeper.rules.records import Adjustment, AdjustmentKind, PlayerId
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.parsing.cells import Score, plain

_KINDS = {plain(kind.label): kind for kind in AdjustmentKind}


def is_adjustment(label: str) -> bool:
    """Such as "Bonus", or "Fine: table talk"."""
    return not label.isdigit() and plain(label.partition(":")[0]) in _KINDS


def read_adjustments(
    label: str, scores: Mapping[PlayerId, Score], after: int, rules: HouseRules
) -> Iterator[Adjustment]:
    """A figure counts as written, so one whose sign goes against its label changes its kind."""
    name, _, typed = label.partition(":")
    reason = tidy_text(typed, longest=REASON_LENGTH, what="A reason", field="file")
    helping = AdjustmentKind.BONUS if (kind := _KINDS[plain(name)]) is AdjustmentKind.FINE else kind
    for player, points in scores.items():
        if not isinstance(points, int) or abs(points) > TYPED_POINTS:
            raise Unreadable(f"{quoted(label)} can hold only figures, up to {TYPED_POINTS:,}.")
        if points:
            kind = helping if (points < 0) == rules.lowest_wins else AdjustmentKind.FINE
            yield Adjustment(player, kind, abs(points), after, reason)
