"""What a column's figures say that it is, whatever its heading."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from statistics import fmean

from scorekeeper.i18n import _
from scorekeeper.rules.limits import PLAYERS_A_TABLE, SEATS_A_GAME, too_many_players
from scorekeeper.sheets.errors import Unreadable
from scorekeeper.sheets.parsing.cells import plain, points_of
from scorekeeper.sheets.parsing.columns import Columns
from scorekeeper.sheets.sheet import Part

_NO_NAMES = "bonus(es)?|fines?|penalty|penalties|bids?|bets?|stakes?|diff(erence)?|.* cards?"
Figures = Sequence[int | None]  # down a column, with None for any other cell


def weigh_figures(columns: Columns) -> None:
    """Takes from the players every column that counts, sums or never varies."""
    if len(columns.having(Part.PLAYER)) > PLAYERS_A_TABLE:
        raise Unreadable(too_many_players())
    wins = _wins(columns)
    _take_labels(columns, wins)
    for _each in range(SEATS_A_GAME):  # each player may have a running total
        if len(columns.having(Part.PLAYER)) < 3 or not _take_a_total(columns, wins):
            break


def _wins(columns: Columns) -> Counter[int]:
    """How often each column alone goes out. Where that scores 0, it proves nothing."""
    cells, going_out = columns.reading.cells, columns.reading.rules.going_out
    outs = ([i for i, text in enumerate(e.cells) if cells.says_out(text)] for e in columns.sample)
    wins = Counter(found[0] for found in outs if len(found) == 1 and going_out)
    return Counter({index: n for index, n in wins.items() if not _is_one_word(columns, index)})


def _is_one_word(columns: Columns, index: int) -> bool:
    """Such as "Uno" in each row, which names the game more often than it says who went out."""
    scores = {plain(text) for text in columns.texts(index) if columns.reading.cells.is_score(text)}
    return bool(scores) and scores <= {"uno", "uno!", "won", "win", "winner"}


def _take_labels(columns: Columns, wins: Counter[int]) -> None:
    """Finds the hands' numbers, and asks about any other column that may only label them."""
    cells, players = columns.reading.cells, columns.having(Part.PLAYER)
    # Two players are both needed, and a tally of hands won creeps up in every column.
    is_tally = not wins and all(map(_may_be_a_tally, map(columns.numbers, players)))
    all_play = len(players) < 3 or is_tally
    settled = columns.chosen | set(columns.having(Part.DATE))
    for index in filter(columns.texts, sorted(columns.parts.keys() - settled)):
        is_figures = index in players and all(map(cells.is_score, columns.texts(index)))
        is_first = index <= min(columns.having(Part.PLAYER), default=0)
        is_no_name = re.fullmatch(_NO_NAMES, plain(columns.layout.header[index]))
        if wins[index] and columns.parts[index] not in (Part.PLAYER, Part.TOTAL):
            columns.ask(index, _("Its heading is no name, but it goes out."), Part.PLAYER)
        elif index in players and not wins[index] and (is_no_name or _is_one_word(columns, index)):
            columns.parts[index] = Part.IGNORE
            columns.ask(index, _("Its heading or its words suit no player."), Part.PLAYER)
        elif wins[index] or columns.heading(index) or (is_figures and all_play):
            continue
        elif _numbers_the_hands(columns, index, is_figures, is_first):
            columns.parts[index] = Part.HAND
        elif index in players and (why := _why_no_player(columns, index, zero_is_usual=not wins)):
            columns.parts[index] = Part.IGNORE
            columns.ask(index, why, Part.PLAYER, Part.HAND, Part.GAME)
        elif index not in players and is_first and _may_divide_games(columns, index):
            columns.ask(index, _("It may divide the hands into games."), Part.GAME, Part.DATE)


def _may_be_a_tally(figures: Figures) -> bool:
    """Whether it could count hands won. A latecomer's has many gaps, but starts from 1."""
    return not any(figures) or is_steady(figures) or (1 in figures and creeps(figures))


def _numbers_the_hands(columns: Columns, index: int, is_figures: bool, is_first: bool) -> bool:
    numbers = columns.numbers(index)
    has_gaps = any(a is None and (b or 0) > 1 for a, b in pairwise(numbers))
    if _counting(numbers) < 1 or has_gaps or columns.having(Part.HAND):
        return False
    could_be_a_player = is_figures and columns.layout.header[index]
    known = [number for number in numbers if number is not None]
    enough = 3 if is_first and [1, 2] in (known[:2], known[:-3:-1]) else 5  # to rule out chance
    return not could_be_a_player or len(known) >= enough


def _why_no_player(columns: Columns, index: int, *, zero_is_usual: bool) -> str | None:
    cells, texts, numbers = columns.reading.cells, columns.texts(index), columns.numbers(index)
    filled, from_one = sum(bool(line[index]) for line in columns.sample), {1, 2} <= set(numbers)
    words = [text for text in texts if not cells.is_score(text) or re.fullmatch(r"\D\D?", text)]
    slip = next(filter(cells.looks_like_a_slip, words), None)
    if slip and (len(columns.having(Part.PLAYER)) < 3 or re.match("#[A-Z]|=", slip)):
        return None  # a needed player's slip, or a failed formula, is refused by its cell
    if len(columns.sample) > 1 and 2 * len(words) > len(texts):
        return _("It holds mostly words, initials or fractions.")
    if 0 in numbers and zero_is_usual and _counting(numbers) < 1:
        return None  # such as a player who wins every hand
    only, *others = [text for text in texts if cells.is_score(text)] or texts
    times = sum(line[index] == only for line in columns.sample)
    if not others and times > (2 if re.fullmatch("[02-9]|[0-9]{2,3}", only) else 1):
        return _("It never varies.")
    if filled == len(numbers) > 2 and all(e.cells.count(e[index]) > 1 for e in columns.sample):
        return _("It only repeats other figures.")
    is_numbers = 3 * (len(numbers) - numbers.count(None)) >= 2 * filled and (filled > 2 or from_one)
    if is_numbers and (_counting(numbers) >= 2 / 3 or (from_one and creeps(numbers))):
        return _("It counts up, as hands or games do.")
    return None


def _may_divide_games(columns: Columns, index: int) -> bool:
    runs = len(list(groupby(line[index] for line in columns.sample if line[index])))
    if columns.having(Part.DATE):
        return 1 < runs < len(columns.sample) and creeps(columns.numbers(index))
    return 1 < runs < len(columns.sample) or bool(re.search("[0-9]{4}", columns.texts(index)[0]))


def _take_a_total(columns: Columns, wins: Counter[int]) -> bool:
    """Makes a total of the column that best adds up the others, if there is one."""
    cells, players = columns.reading.cells, columns.having(Part.PLAYER)
    # Where the winners show, a line without one may be a summary, and would blur the sums.
    won = [line for line in columns.sample if any(map(cells.says_out, line.cells))]
    hands = [
        points_of({index: cells.read(line[index]) for index in players}, columns.reading.rules)
        for line in (won if 2 * len(won) > len(columns.sample) else columns.sample)
    ]
    figures = {index: [hand.get(index, 0) for hand in hands] for index in players}
    sums = [sum(hand.values()) for hand in hands]
    unwritten = 0 if 2 * len(won) > len(hands) else columns.reading.rules.going_out
    unsettled = set(players) - columns.chosen - set(wins)
    shares = [(_summing(index, figures, sums, unwritten), index) for index in unsettled]
    share, index = max(shares, default=(0, 0))
    is_total = share > 0.5 and sum(map(bool, figures[index])) > 1  # one sum may well be chance
    if share > 0.5 and not (is_total and share == 1):
        columns.ask(index, _("It adds up other figures."), Part.PLAYER, must=is_total)
    if is_total:
        columns.parts[index] = Part.TOTAL
    return is_total


def _summing(
    index: int, columns: Mapping[int, list[int]], sums: list[int], unwritten: int
) -> float:
    """The share of its figures that add up the other columns, or keep a running total."""
    own = columns[index]
    rest = [total - figure for total, figure in zip(sums, own, strict=True)]
    shares = [fmean([a in (b, b + unwritten) for a, b in zip(own, rest, strict=True) if a] or [0])]
    if len(columns) == 3 and index < max(columns) and min(columns[max(columns)], default=0) < 0:
        shares[0] *= 0.9  # the last may be the difference between two players
    # A running total starts as the column that it follows does, and stands soon after it.
    alike = [other for at, other in columns.items() if at < index and other[:1] == own[:1]]
    for added in (rest, *alike[-3:]):
        if carried := _times_carried(own, added):
            shares.append(1 if carried > 1 or added is rest else 0.9)  # once may be chance
    return max(shares)


def _times_carried(totals: list[int], added: list[int]) -> int:
    """How often a running total grows by what was added: 0 if it is none. It may start again."""
    steps = [(a, b, c) for a, b, c in zip([0, *totals], totals, added, strict=False) if b]
    if any(now not in (before + step, step) for before, now, step in steps):
        return 0
    return sum(bool(before and step) and now == before + step for before, now, step in steps)


def _counting(figures: Figures) -> float:
    """The share of its steps that go 1, 2, 3 or start again, from the top or from the bottom."""
    rising = [steps for steps in _both_ways(figures) if any(b == a + 1 for a, b in steps)]
    again = 1 if 2 in figures else None
    return max((fmean(b in (a + 1, again) for a, b in steps) for steps in rising), default=0)


def creeps(figures: Figures) -> bool:
    """Such as 1, 1, 2, 2, 3: the numbers of games, of the hands in a list, or of hands won."""
    is_positive = min(filter(None, figures), default=0) > 0
    return is_positive and any(all(b in (a, a + 1, 1) for a, b in s) for s in _both_ways(figures))


def is_steady(figures: Figures) -> bool:
    """It creeps, and has too few gaps for that to be chance."""
    return creeps(figures) and 2 * figures.count(None) < len(figures)


def _both_ways(figures: Figures) -> list[list[tuple[int, int]]]:
    numbers = [number for number in figures if number is not None]
    return [list(pairwise(numbers)), list(pairwise(reversed(numbers)))]
