"""Sheets that keep running totals in place of each hand's points."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import cast

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.records import PlayerId
from scorekeeper.sheets.errors import Ambiguous, Unreadable
from scorekeeper.sheets.parsing.rows import Row

Figures = dict[PlayerId, int]
_NEARLY_ALL = 0.8  # leaves room for a slip of the pencil


def undo_running_totals(games: list[list[Row]], rules: HouseRules, said: bool | None) -> None:
    figures = None if said is False else _figures_of(games)
    if said and figures is None:
        raise Unreadable("A sheet of running totals can hold only figures, and this one has cards.")
    if figures and said:
        for row, points in zip(chain(*games), chain(*_as_hands(figures, rules)), strict=True):
            row.scores = dict(points)
    elif figures and _look_running(figures, rules):
        answers = {"yes": "Running totals", "no": "Each hand's points"}
        question = "These figures look like running totals. Are they?"
        raise Ambiguous(question, "running_totals", answers)


def _figures_of(games: Sequence[Sequence[Row]]) -> list[list[Figures]] | None:
    """None if any cell holds more than a figure."""
    if all(isinstance(score, int) for row in chain(*games) for score in row.scores.values()):
        return [[cast(Figures, row.scores) for row in game] for game in games]
    return None


def _look_running(games: list[list[Figures]], rules: HouseRules) -> bool:
    """Whether the steps from line to line make better hands than the lines themselves."""
    written = [hand for game in games for hand in game]
    if all(len(hand) == 1 for hand in written):
        return _only_ever_rise(games)  # just the winner's figure is written down
    if len(written) < 2 or all(_is_a_hand(hand, rules) for hand in written):
        return False
    steps = [hand for game in _as_hands(games, rules) for hand in game]
    if _hands_among(steps, rules) > max(_hands_among(written, rules), len(steps) / 2):
        return True
    # The sheet may not follow these rules; figures that only ever grow are still suspect.
    later_steps = [hand for game in games for hand in list(_steps(game, {}))[1:]]
    growing = [hand for hand in later_steps if min(hand.values()) >= 0]
    return len(later_steps) >= 2 and len(growing) >= _NEARLY_ALL * len(later_steps)


def _as_hands(games: list[list[Figures]], rules: HouseRules) -> list[list[Figures]]:
    """Each hand's points. Some sheets start each game at zero, and some never do."""
    carried: Figures = {}
    afresh = [list(_steps(game, {})) for game in games]
    unbroken = [list(_steps(game, carried)) for game in games]

    def fit(steps: list[list[Figures]]) -> tuple[int, int]:
        firsts = [game[0] for game in steps]
        return _hands_among(firsts, rules), -sum(abs(n) for hand in firsts for n in hand.values())

    return max(afresh, unbroken, key=fit)


def _only_ever_rise(games: list[list[Figures]]) -> bool:
    rises: list[bool] = []
    for game in games:
        last: Figures = {}
        for hand in game:
            rises += [total > last[player] for player, total in hand.items() if player in last]
            last |= hand
    return len(rises) >= 2 and all(rises)


def _steps(game: Iterable[Figures], last: Figures) -> Iterator[Figures]:
    for totals in game:
        yield {player: total - last.get(player, 0) for player, total in totals.items()}
        last.update(totals)


def _hands_among(lines: Iterable[Figures], rules: HouseRules) -> int:
    return sum(_is_a_hand(line, rules) for line in lines)


def _is_a_hand(line: Figures, rules: HouseRules) -> bool:
    figures = sorted(line.values())
    if rules.lowest_wins:
        return figures[0] == rules.going_out and all(figure >= 0 for figure in figures[1:])
    return not any(figures[:-1]) and figures[-1] >= 0
