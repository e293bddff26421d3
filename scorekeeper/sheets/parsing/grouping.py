"""Groups a sheet's hands into games."""

from datetime import date
from itertools import groupby, pairwise

from scorekeeper.sheets.parsing.headings import hand_number
from scorekeeper.sheets.parsing.rows import Row


def into_games(hands: list[Row]) -> list[list[Row]]:
    """One game a date, oldest first, unless a Game column divides a date further."""
    labels = [(row.day, row.game) for row in hands]
    # Many people call each hand a game.
    unnumbered = all(row.number is None for row in hands)
    if unnumbered and all(one != next_one for one, next_one in pairwise(labels)):
        for row in hands:
            row.game, row.number = "", hand_number(row.game)

    # A date's hands belong together wherever they stand; two runs of "Monday" do not.
    games: dict[tuple[date, str, int], list[Row]] = {}
    for run, ((day, label), rows) in enumerate(groupby(hands, lambda row: (row.day, row.game))):
        games.setdefault((day or date.min, label, 0 if day else run), []).extend(rows)
    by_day = [games[key] for key in sorted(games, key=lambda key: key[0])]
    return [part for game in by_day for part in _restarted(_oldest_first(game))]


def _oldest_first(game: list[Row]) -> list[Row]:
    numbers = [row.number for row in game if row.number is not None]
    descending = len(numbers) == len(game) and all(a > b for a, b in pairwise(numbers))
    return game[::-1] if descending else game


def _restarted(game: list[Row]) -> list[list[Row]]:
    """With no dates to go by, a new hand 1 is a new game."""
    if game[0].day or game[0].game:
        return [game]
    starts = 0

    def games_started(row: Row) -> int:
        nonlocal starts
        starts += row.number == 1 and game[0].number == 1
        return starts

    return [[*rows] for _, rows in groupby(game, games_started)]
