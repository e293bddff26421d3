"""What a column's figures say that it is, whatever its heading."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from statistics import fmean

from scorekeeper.rules.limits import PLAYERS_A_TABLE, TOO_MANY_PLAYERS
from scorekeeper.sheets.errors import Unreadable
from scorekeeper.sheets.options import Part
from scorekeeper.sheets.parsing.cells import points_of
from scorekeeper.sheets.parsing.columns import Columns

_HANDS_TO_WIN_ONE = 5  # times the players: nearly every real one goes out in so many
Figures = Sequence[int | None]  # down a column, with None for any other cell


def weigh_figures(columns: Columns) -> None:
    """Takes from the players every column that counts, sums or never varies."""
    players = columns.having(Part.PLAYER)
    if len(players) > PLAYERS_A_TABLE:
        raise Unreadable(TOO_MANY_PLAYERS)
    are_wins = all(creeps(each) or not any(each) for each in map(columns.numbers, players))
    for index in sorted(columns.parts.keys() - columns.chosen):
        if why := _doubt(columns, index, are_wins):
            columns.parts[index] = Part.IGNORE
            columns.ask(index, why, Part.PLAYER, Part.HAND, Part.GAME)
    while len(columns.having(Part.PLAYER)) > 2 and _take_a_total(columns):
        pass
    players, says_out = columns.having(Part.PLAYER), columns.reading.cells.says_out
    outs = {index: sum(says_out(line[index]) for line in columns.sample) for index in players}
    for index in (
        players if players[2:] and sum(outs.values()) >= _HANDS_TO_WIN_ONE * len(players) else ()
    ):
        if not outs[index] and index not in columns.chosen and all(columns.numbers(index)):
            columns.ask(
                index, "It counts as a player, but never goes out.", Part.PLAYER, must=False
            )


def _doubt(columns: Columns, index: int, are_wins: bool) -> str | None:
    """Why it may not be what it seems. One that plainly numbers the hands is given that part."""
    cells, going_out = columns.reading.cells, columns.reading.rules.going_out
    players, texts, numbers = (
        columns.having(Part.PLAYER),
        columns.texts(index),
        columns.numbers(index),
    )
    filled = [line[index] for line in columns.sample if line[index]]
    is_figures = index in players and all(map(cells.is_score, texts))
    is_first, from_one = index <= min(players, default=0), {1, 2} <= set(numbers)
    won = (line for line in columns.sample if going_out and cells.says_out(line[index]))
    if any(sum(map(cells.says_out, line.cells)) == 1 for line in won):
        is_known = columns.parts[index] in (Part.PLAYER, Part.TOTAL)
        return None if is_known else "Its heading is not a name, but it goes out as a player does."
    if columns.heading(index) or not texts or (is_figures and (are_wins or len(players) < 3)):
        return None

    has_gaps = any(a is None and (b or 0) > 1 for a, b in pairwise(numbers))
    is_no_chance = len(filled) >= (3 if is_first and from_one else 5)
    is_counter = _counting(numbers) == 1 and not has_gaps and not columns.having(Part.HAND)
    if is_counter and (is_no_chance or not is_figures or not columns.layout.header[index]):
        columns.parts[index] = Part.HAND
        return None
    if index not in players:
        has_runs = is_first and 1 < len(list(groupby(filled))) < len(columns.sample)
        divides = has_runs and (creeps(numbers) or not columns.having(Part.DATE))
        return "It may divide the hands into games." if divides else None
    words = [t for t in texts if not cells.is_score(t) or (t.isalpha() and len(t) <= 2)]
    if filled[1:] and 2 * len(words) > len(texts) and not any(map(cells.looks_like_a_slip, words)):
        return "It holds mostly initials or words."
    if 0 in numbers and not going_out and _counting(numbers) < 1:
        return None  # a player who often scores nothing
    if len(texts) == 1 and len(filled) > (2 if re.fullmatch("[0-9]{1,3}", texts[0]) else 1):
        return "It never varies."
    counts = _counting(numbers) >= 2 / 3 or (from_one and creeps(numbers))
    return "It counts up, as hands or games do." if counts and (filled[2:] or from_one) else None


def _take_a_total(columns: Columns) -> bool:
    cells, players = columns.reading.cells, columns.having(Part.PLAYER)
    # Where the winners show, a line without one may be a summary, and would blur the sums.
    won = [line for line in columns.sample if any(map(cells.says_out, line.cells))]
    hands = [
        points_of({index: cells.read(line[index]) for index in players}, columns.reading.rules)
        for line in (won if 2 * len(won) > len(columns.sample) else columns.sample)
    ]
    figures = {index: [hand.get(index, 0) for hand in hands] for index in players}
    sums = [sum(hand.values()) for hand in hands]
    shares = [(_summing(i, figures, sums), i) for i in players if i not in columns.chosen]
    share, index = max(shares, default=(0, 0))
    is_total = share > 0.5 and sum(map(bool, figures[index])) > 1  # one sum may well be chance
    if share > 0.5 and not (is_total and share == 1):
        columns.ask(index, "It adds up other figures.", Part.PLAYER, must=is_total)
    if is_total:
        columns.parts[index] = Part.TOTAL
    return is_total


def _summing(index: int, columns: Mapping[int, list[int]], sums: list[int]) -> float:
    """The share of its figures that add up the other columns, or keep a running total."""
    own = columns[index]
    rest = [total - figure for total, figure in zip(sums, own, strict=True)]
    fits = [sum(figure == total for figure, total in zip(own, rest, strict=True) if figure)]
    for added in (rest, *(e for at, e in columns.items() if at < index and e[:1] == own[:1])):
        steps = [(a, b, c) for a, b, c in zip([0, *own], own, added, strict=False) if b]
        if any(before and step and after == before + step for before, after, step in steps):
            fits.append(sum(after in (before + step, step) for before, after, step in steps))
    return max(fits) / max(sum(map(bool, own)), 1)


def _counting(figures: Figures) -> float:
    """The share of its steps that go 1, 2, 3 or start again, from the top or from the bottom."""
    rising = [steps for steps in _both_ways(figures) if any(b == a + 1 for a, b in steps)]
    return max((fmean(b in (a + 1, 1) for a, b in steps) for steps in rising), default=0)


def creeps(figures: Figures) -> bool:
    """Such as 1, 1, 2, 2, 3: the numbers of games, of the hands in a list, or of hands won."""
    is_positive = min(filter(None, figures), default=0) > 0
    return is_positive and any(all(b in (a, a + 1, 1) for a, b in s) for s in _both_ways(figures))


def _both_ways(figures: Figures) -> list[list[tuple[int, int]]]:
    numbers = [number for number in figures if number is not None]
    return [list(pairwise(numbers)), list(pairwise(reversed(numbers)))]
