"""What a column's figures say about it, whatever its heading."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean as mean

Figures = Sequence[int | None]  # down a column, with None for any other cell


def counting(figures: Figures) -> float:
    """The share of its steps that go 1, 2, 3 or start again, from the top or from the bottom."""
    numbers = [number for number in figures if number is not None]
    runs = [list(pairwise(run)) for run in (numbers, numbers[::-1])]
    rising = [steps for steps in runs if any(b == a + 1 for a, b in steps)]
    return max((mean(b in (a + 1, 1) for a, b in steps) for steps in rising), default=0)


def creeps(figures: Figures) -> bool:
    """Such as 1, 1, 2, 2, 3: the numbers of games, or of the hands in a list."""
    numbers = [number for number in figures if number is not None]
    return (
        any(numbers)
        and min(numbers) >= 0
        and any(
            all(b - a in (0, 1) or b == 1 for a, b in pairwise(run))
            for run in (numbers, numbers[::-1])
        )
    )


def summing(index: int, columns: Mapping[int, Figures], sums: Sequence[int]) -> float:
    """The share of its figures that add up the other columns, or keep a running total of one."""
    own = columns[index]
    rest = [total - (figure or 0) for total, figure in zip(sums, own, strict=True)]
    earlier = [other for at, other in columns.items() if at < index and other[0] == own[0]]
    fits = [sum(figure == total for figure, total in zip(own, rest, strict=True) if figure)]
    for added in (rest, *earlier):
        steps = zip([0, *own], own, added, strict=False)
        running = [(a or 0, b, c or 0) for a, b, c in steps if b]
        if any(a and c and b == a + c for a, b, c in running):
            fits.append(sum(b in (a + c, c) for a, b, c in running))
    return max(fits) / max(sum(map(bool, own)), 1)
