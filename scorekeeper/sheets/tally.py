"""Scores a sheet that has been read."""

from dataclasses import dataclass, replace
from datetime import date

from scorekeeper.rules.scoring.first_player import PastDay, first_player
from scorekeeper.rules.scoring.records import GameRecord
from scorekeeper.rules.scoring.scoring import score
from scorekeeper.rules.scoring.standings import winners
from scorekeeper.sheets.sheet import Sheet

_GAMES_RECALLED = 50  # of one day, which keeps a sheet of endless undated games linear


@dataclass(frozen=True)
class Tally:
    """One game, as `scorekeeper tally --json` prints it."""

    date: date | None
    hands: int
    totals: dict[str, int]
    winners: list[str]
    first: str | None  # None: by lot
    first_next: str | None


def tally(sheet: Sheet) -> list[Tally]:
    tallies = []
    history: list[PastDay] = []
    for game in sheet.games:
        record, day = sheet.record(game), game.day or date.min
        scored = score(record)
        starters = tuple(
            replace(s, away=False) for s in record.seats if s.player in game.hands[0].dealt
        )
        tallies.append(
            Tally(
                date=game.day,
                hands=len(scored.hands),
                totals={record.name(player): total for player, total in scored.totals.items()},
                winners=[record.name(winner.members[0]) for winner in winners(scored)],
                first=_first(
                    GameRecord(sheet.rules, starters, (), starters[0].player), history, day
                ),
                first_next=_first(record, history, day),
            )
        )
        earlier = history.pop().games if history and history[-1].day == day else ()
        history.append(PastDay(day, [*earlier[-_GAMES_RECALLED:], scored]))
    return tallies


def _first(record: GameRecord, history: list[PastDay], day: date) -> str | None:
    found = first_player(score(record), reversed(history), day)
    return record.name(found.player) if found and not found.by_lot else None
