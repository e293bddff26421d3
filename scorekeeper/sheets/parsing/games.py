"""Groups a sheet's rows into games, with their head starts, bonuses and fines."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby, pairwise, takewhile

from scorekeeper.i18n import _, grouped
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.limits import ADJUSTMENTS_A_GAME, REASON_LENGTH, TYPED_POINTS
from scorekeeper.rules.names import tidy_text
from scorekeeper.rules.scoring.records import Adjustment, AdjustmentKind
from scorekeeper.sheets.errors import Ambiguous, Unreadable, quoted
from scorekeeper.sheets.formats.csv_export import as_typed
from scorekeeper.sheets.parsing.headings import number_in
from scorekeeper.sheets.parsing.rows import Row


def into_games(rows: list[Row], total_ends_game: bool | None) -> list[list[Row]]:
    """One game a date, oldest first, unless the sheet divides a date further."""
    if not (hands := [row for row in rows if not row.adjustment]):
        return []
    unnumbered = all(row.number is None for row in hands)
    if unnumbered and all((a.day, a.game) != (b.day, b.game) for a, b in pairwise(hands)):
        for row in hands:  # many people call each hand a game
            row.game, row.number = "", number_in(row.game)
    if total_ends_game is None and any(row.after_total for row in hands):
        question = _("Hands follow a total. Are they a new game?")
        answers = {"yes": _("A new game"), "no": _("More of the same game")}
        raise Ambiguous(question, "total_ends_game", answers)

    # A date's hands belong together wherever they stand; two runs of "Monday" do not.
    days: dict[tuple[date, str, int], list[Row]] = {}
    for run, ((day, label), same) in enumerate(groupby(rows, lambda row: (row.day, row.game))):
        days.setdefault((day or date.min, label, 0 if day else run), []).extend(same)
    in_order = (days[key] for key in sorted(days, key=lambda key: key[0]))
    return [game for day in in_order for game in _divided(day, bool(total_ends_game))]


def _divided(rows: list[Row], total_ends_game: bool) -> Iterator[list[Row]]:
    """A day's games: another starts wherever the hands' numbers do."""
    if all(row.adjustment for row in rows):
        raise Unreadable(
            _("It is unclear which game %(label)s is in.", label=quoted(rows[0].label))
        )
    numbers = [row.number for row in rows if row.number is not None]
    falls = sum(a > b for a, b in pairwise(numbers)) > sum(a < b for a, b in pairwise(numbers))
    newest_first = falls and numbers[0] > min(numbers)
    first, last = min([*numbers, 1]), None
    come_twice = any(a == b != first for a, b in pairwise(numbers))
    game: list[Row] = []
    for row in reversed(rows) if newest_first else rows:
        restarts = row.number == first and last is not None and not (come_twice and last == first)
        if restarts or (total_ends_game and row.after_total and not row.adjustment):
            # Between two games, a head start opens the later, and anything else closes the earlier.
            since = list(takewhile(lambda each: each.adjustment, reversed(game)))[::-1]
            opening = [each for each in since if each.adjustment is AdjustmentKind.HEAD_START]
            if len(since) < len(game):
                yield [each for each in game if each not in opening]
                game = opening
        game.append(row)
        last = last if row.number is None else row.number
    yield game


def adjustments_in(game: list[Row], rules: HouseRules) -> tuple[Adjustment, ...]:
    """A figure counts as written, so one whose sign goes against its label changes its kind."""
    found, hands = [], 0
    for row in game:
        if not row.adjustment:
            hands += 1
            continue
        typed = as_typed(row.label).partition(":")[2]
        reason = tidy_text(typed, longest=REASON_LENGTH, what=_("A reason"), field="file")
        helping = AdjustmentKind.BONUS if row.adjustment is AdjustmentKind.FINE else row.adjustment
        for player, points in row.scores.items():
            if not isinstance(points, int) or abs(points) > TYPED_POINTS:
                words = _("%(label)s can hold only figures, up to %(most)s.")
                raise Unreadable(
                    words % {"label": quoted(row.label), "most": grouped(TYPED_POINTS)}
                )
            if points:
                kind = helping if (points < 0) == rules.lowest_wins else AdjustmentKind.FINE
                found.append(Adjustment(player, kind, abs(points), hands, reason))
    if len(found) > ADJUSTMENTS_A_GAME:
        raise Unreadable(
            _("A game holds at most %(most)s bonuses and fines.", most=ADJUSTMENTS_A_GAME)
        )
    return tuple(found)
