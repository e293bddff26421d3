"""What was asked of the reader, and what it understood."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.records import Adjustment, GameRecord, HandRecord, SeatRecord
from scorekeeper.sheets.parsing.dates import DateOrder
from scorekeeper.sheets.parsing.layout import PlayersIn


@dataclass(frozen=True)
class Options:
    """The owner's answers. None leaves it to the reader, which asks if it is unsure."""

    date_order: DateOrder | None = None
    running_totals: bool | None = None
    players_in: PlayersIn | None = None
    skip: Collection[str] = ()  # by heading, or as "column C" or "row 4"
    sheet: str | None = None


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
    ignored: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def record(self, game: SheetGame) -> GameRecord:
        """Anyone missing from the last hand has left."""
        dealt = {player for hand in game.hands for player in hand.dealt}
        only_adjusted = {each.player for each in game.adjustments} - dealt
        players, last = sorted(dealt | only_adjusted), {*game.hands[-1].dealt, *only_adjusted}
        seats = tuple(SeatRecord(p, self.players[p - 1], away=p not in last) for p in players)
        return GameRecord(
            self.rules, seats, game.hands, lot=players[0], adjustments=game.adjustments
        )
