"""The games that the reader found in a sheet."""

from dataclasses import dataclass
from datetime import date

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.records import Adjustment, GameRecord, HandRecord, SeatRecord
from scorekeeper.sheets.errors import Ambiguous


@dataclass(frozen=True)
class SheetGame:
    day: date | None
    hands: tuple[HandRecord, ...]
    adjustments: tuple[Adjustment, ...] = ()


@dataclass(frozen=True)
class Sheet:
    """Players are known by their place in `players`, counted from 1, which is also clockwise."""

    rules: HouseRules
    players: tuple[str, ...]
    games: tuple[SheetGame, ...]
    ignored: list[str]
    warnings: list[str]
    questions: list[Ambiguous]  # that need no answer: the figures count as they are written

    def record(self, game: SheetGame) -> GameRecord:
        """Anyone missing from the last hand has left."""
        dealt = {player for hand in game.hands for player in hand.dealt}
        only_adjusted = {each.player for each in game.adjustments} - dealt
        players, last = sorted(dealt | only_adjusted), {*game.hands[-1].dealt, *only_adjusted}
        seats = tuple(SeatRecord(p, self.players[p - 1], away=p not in last) for p in players)
        return GameRecord(
            self.rules, seats, game.hands, lot=players[0], adjustments=game.adjustments
        )
