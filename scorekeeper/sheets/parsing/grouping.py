"""Groups a sheet's hands into games."""

from datetime import date
from itertools import groupby, pairwise

from scorekeeper.sheets.errors import Ambiguous
from scorekeeper.sheets.parsing.headings import number_in
from scorekeeper.sheets.parsing.rows import Row


def into_games(hands: list[Row], total_ends_game: bool | None) -> list[list[Row]]:
    """One game a date, oldest first, unless the sheet divides a date further."""
    unnumbered = all(row.number is None for row in hands)
    if unnumbered and all((a.day, a.game) != (b.day, b.game) for a, b in pairwise(hands)):
        for row in hands:  # many people call each hand a game
            row.game, row.number = "", number_in(row.game)
    if total_ends_game is None and any(row.after_total for row in hands):
        answers = {"yes": "A new game", "no": "More of the same game"}
        raise Ambiguous("Hands follow a total. Are they a new game?", "total_ends_game", answers)

    # A date's hands belong together wherever they stand; two runs of "Monday" do not.
    days: dict[tuple[date, str, int], list[Row]] = {}
    for run, ((day, label), rows) in enumerate(groupby(hands, lambda row: (row.day, row.game))):
        days.setdefault((day or date.min, label, 0 if day else run), []).extend(rows)
    games: list[list[Row]] = []
    for key in sorted(days, key=lambda key: key[0]):
        numbers = [row.number for row in days[key] if row.number is not None]
        falls = sum(a > b for a, b in pairwise(numbers)) > sum(a < b for a, b in pairwise(numbers))
        newest_first = falls and numbers[0] > min(numbers)
        first, last = min([*numbers, 1]), None
        come_twice = any(a == b != first for a, b in pairwise(numbers))
        for at, row in enumerate(reversed(days[key]) if newest_first else days[key]):
            restarts = (
                row.number == first and last is not None and not (come_twice and last == first)
            )
            if at == 0 or restarts or (total_ends_game and row.after_total):
                games.append([])
            games[-1].append(row)
            last = last if row.number is None else row.number
    return games
