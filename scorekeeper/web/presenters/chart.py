"""The geometry of a game's running totals. templates/games/_chart.html draws it."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

from scorekeeper.rules.scoring.records import PlayerId
from scorekeeper.rules.scoring.scoring import ScoreSheet

WIDTH, LEFT, RIGHT, TOP, BOTTOM = 340, 32, 136, 12, 24
_LABEL_HEIGHT = 17
_MOST_POINTS = 120
_MOST_MARKERS = 12
# Each line differs in dash and marker, and ends at its name: colour is only a help.
_DASHES = ("none", "7 3", "2 3", "9 3 2 3", "4 4")
_MARKERS = (
    "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "m-3-3h6v6h-6z",
    "m0-4 4 7h-8z",
    "m0-4.5 4.5 4.5-4.5 4.5-4.5-4.5z",
    "m0 4 4-7h-8z",
    "m-1.2-4h2.4v2.8h2.8v2.4h-2.8v2.8h-2.4v-2.8h-2.8v-2.4h2.8z",
)


@dataclass(frozen=True)
class Line:
    player: PlayerId
    name: str
    total: int
    points: str
    markers: str
    dash: str
    end_y: int
    label_y: int


@dataclass(frozen=True)
class Chart:
    height: int
    lines: list[Line]
    levels: list[tuple[int, int]]  # a total, and its y
    hands: list[tuple[int, int]]  # a hand's number, and its x
    width: int = WIDTH
    left: int = LEFT
    right: int = WIDTH - RIGHT


def chart(sheet: ScoreSheet) -> Chart | None:
    if not sheet.hands:
        return None
    last, height = len(sheet.hands), max(220, TOP + BOTTOM + _LABEL_HEIGHT * len(sheet.players))
    totals: list[Mapping[PlayerId, int]] = [
        dict.fromkeys(sheet.players, 0),
        *(scored.totals for scored in sheet.hands),
    ]
    totals[-1] = sheet.totals  # with any bonus or fine since
    levels = _levels([total for each in totals for total in each.values()])

    def x(index: int) -> int:
        return LEFT + (WIDTH - LEFT - RIGHT) * index // last

    def y(total: int) -> int:
        return TOP + (height - TOP - BOTTOM) * (levels[-1] - total) // (levels[-1] - levels[0])

    highest_first = sorted(sheet.players, key=lambda player: -sheet.totals[player])
    labels = _spread([y(sheet.totals[player]) for player in highest_first], height - BOTTOM)
    lines = []
    for player, label_y in zip(highest_first, labels, strict=True):
        seat = sheet.players.index(player)
        marker = _MARKERS[seat % len(_MARKERS)]
        lines.append(
            Line(
                player=player,
                name=sheet.game.name(player),
                total=sheet.totals[player],
                points=" ".join(
                    f"{x(i)},{y(totals[i][player])}" for i in (0, *_some(last, _MOST_POINTS))
                ),
                markers="".join(
                    f"M{x(i)} {y(totals[i][player])}{marker}" for i in _some(last, _MOST_MARKERS)
                ),
                dash=_DASHES[seat % len(_DASHES)],
                end_y=y(sheet.totals[player]),
                label_y=label_y,
            )
        )
    hands = [(sheet.hands[index - 1].hand.number, x(index)) for index in _some(last, 8)]
    return Chart(height, lines, [(level, y(level)) for level in levels], hands)


def _some(last: int, most: int) -> range:
    """Evenly spaced numbers from 1 up, that end on `last`."""
    step = -(-last // most)
    return range((last - 1) % step + 1, last + 1, step)


def _levels(totals: list[int]) -> range:
    """A few round numbers that span the totals."""
    low, high = min(totals), max(*totals, 1)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= 5 * step)
    return range(low // step * step, high + step, step)


def _spread(wanted: list[int], bottom: int) -> list[int]:
    """Moves labels, given from the top down, just far enough not to overlap."""
    placed: list[int] = []
    for y in wanted:
        placed.append(max(y, placed[-1] + _LABEL_HEIGHT) if placed else y)
    return [min(y, bottom - _LABEL_HEIGHT * (len(placed) - 1 - n)) for n, y in enumerate(placed)]
