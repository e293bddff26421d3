"""Sheets that keep running totals in place of each hand's points."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import cast

from scorekeeper.i18n import _
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.scoring.records import PlayerId
from scorekeeper.sheets.errors import Ambiguous, Unreadable
from scorekeeper.sheets.parsing.rows import Row

Figures = dict[PlayerId, int]
_NEARLY_ALL = 0.8  # leaves room for a slip of the pencil


def undo_running_totals(games: list[list[Row]], rules: HouseRules, said: bool | None) -> None:
    if not all(isinstance(score, int) for row in chain(*games) for score in row.scores.values()):
        if said:
            raise Unreadable(_("Running totals can only be figures, and this sheet has cards."))
        return
    figures = [
        [cast(Figures, row.scores) for row in game if said or not row.adjustment] for game in games
    ]
    if said:
        for row, points in zip(chain(*games), _as_hands(figures, rules), strict=True):
            row.scores = dict(points)
    elif said is None and _look_running(figures, rules):
        answers = {"yes": _("Running totals"), "no": _("Each hand's points")}
        question = _("These figures look like running totals. Are they?")
        raise Ambiguous(question, "running_totals", answers)


def _look_running(games: list[list[Figures]], rules: HouseRules) -> bool:
    """Whether the steps from line to line make better hands than the lines themselves."""
    written = list(chain(*games))
    if all(len(hand) == 1 for hand in written):  # just the winner's figure is written down
        own = ([hand[p] for hand in game if p in hand] for game in games for p in {*chain(*game)})
        rises = [after > before for figures in own for before, after in pairwise(figures)]
        return len(rises) >= 2 and all(rises)
    if len(written) < 2 or (hands := _hands_among(written, rules)) == len(written):
        return False
    if _hands_among(_as_hands(games, rules), rules) > max(hands, len(written) / 2):
        return True
    # The sheet may not follow these rules; figures that only ever grow are still suspect.
    grow = [min(step.values()) >= 0 for game in games for step in list(_steps(game, {}))[1:]]
    return len(grow) >= 2 and sum(grow) >= _NEARLY_ALL * len(grow)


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
