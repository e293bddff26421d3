"""Sheets that keep running totals in place of each hand's points."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import cast

from scorekeeper.i18n import _
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.scoring.records import PlayerId
from scorekeeper.sheets.errors import Ambiguous, Unreadable
from scorekeeper.sheets.parsing.games import into_games
from scorekeeper.sheets.parsing.reading import Reading
from scorekeeper.sheets.parsing.rows import Row
from scorekeeper.sheets.sheet import Part

Figures = dict[PlayerId, int]


def undo_running_totals(rows: list[Row], reading: Reading) -> None:
    """Leaves each hand's points in its row. It asks first, if they could be running totals."""
    said, rules = reading.options.running_totals, reading.rules
    if said is False or (reading.is_export and not said):
        return
    counted = (row for row in rows if row.scores and row.part in (None, Part.HAND))
    lines = [row for row in counted if (said if row.adjustment else row.part or not row.label)]
    games = into_games(lines, False)
    if not all(isinstance(score, int) for row in chain(*games) for score in row.scores.values()):
        if said:
            raise Unreadable(_("Running totals can only be figures, and this sheet has cards."))
        return
    figures = [[cast(Figures, row.scores) for row in game] for game in games]
    if said:
        for row, points in zip(chain(*games), _as_hands(figures, rules), strict=True):
            if any(points.values()) or row.number or row.adjustment:  # or it may be a final total
                row.scores, row.part = dict(points), Part.HAND
            elif not any(row.scores.values()):  # the zeros that they start from
                row.part = Part.IGNORE
    elif _could_be_running(figures, rules):
        answers = {"yes": _("Running totals"), "no": _("Each hand's points")}
        question = _("These figures could be running totals. Are they?")
        raise Ambiguous(question, "running_totals", answers)


def _could_be_running(games: list[list[Figures]], rules: HouseRules) -> bool:
    written = list(chain(*games))
    if all(len(hand) == 1 for hand in written):  # just the winner's figure is written down
        own = ([hand[p] for hand in game if p in hand] for game in games for p in {*chain(*game)})
        rises = [after > before for figures in own for before, after in pairwise(figures)]
        return len(rises) >= 2 and all(rises)
    if len(written) < 2 or (hands := _hands_among(written, rules)) == len(written):
        return False
    if _hands_among(_as_hands(games, rules), rules) > max(hands, len(written) / 2):
        return True  # the steps from line to line make better hands than the lines do

    def marks_a_winner(before: Figures, line: Figures) -> bool:
        """By these rules, or by dropping to a 0 or a blank, which a total hardly does."""
        drops = (not line.get(player) for player, total in before.items() if total)
        return _hands_among([line], rules) > 0 or any(drops)

    if steps := [step for game in games for step in pairwise(game)]:
        return 2 * sum(marks_a_winner(*step) for step in steps) < len(steps)
    # With one line a game, they are suspect only if they keep on growing.
    return all(sum(a.values()) < sum(b.values()) for a, b in pairwise(written)) and all(
        total >= written[0].get(player, 0) for player, total in written[-1].items()
    )


def _as_hands(games: list[list[Figures]], rules: HouseRules) -> Iterator[Figures]:
    """Each hand's points. Some sheets start each game at zero, and some never do."""
    carried: Figures = {}
    afresh = [list(_steps(game, {})) for game in games]
    unbroken = [list(_steps(game, carried)) for game in games]

    def fit(steps: list[list[Figures]]) -> tuple[int, int]:
        firsts = [game[0] for game in steps]
        return _hands_among(firsts, rules), -sum(abs(n) for hand in firsts for n in hand.values())

    return chain(*max(afresh, unbroken, key=fit))


def _steps(game: Iterable[Figures], last: Figures) -> Iterator[Figures]:
    for totals in game:
        yield {player: total - last.get(player, 0) for player, total in totals.items()}
        last.update(totals)


def _hands_among(lines: Iterable[Figures], rules: HouseRules) -> int:
    rising = (sorted(line.values()) for line in lines)
    if rules.lowest_wins:
        return sum(low == rules.going_out and min(rest, default=0) >= 0 for low, *rest in rising)
    return sum(high >= 0 and not any(rest) for *rest, high in rising)
