"""What importing a sheet would add to a table. Making a plan stores nothing."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from sqlalchemy import select

from scorekeeper.db.session import commit_and_release, db
from scorekeeper.ledger import history
from scorekeeper.ledger.actions import roster
from scorekeeper.ledger.models import Game, Table
from scorekeeper.rules import limits
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.records import GameRecord, PlayerId
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring import ScoreSheet, score
from scorekeeper.rules.wording import counted, listed
from scorekeeper.sheets.sheet import Sheet


@dataclass(frozen=True)
class PlannedGame:
    day: date
    record: GameRecord
    fingerprint: str


@dataclass(frozen=True)
class Plan:
    names: dict[PlayerId, str]  # what each of the sheet's players is called at the table
    newcomers: list[str]
    games: list[PlannedGame]
    known: int  # games that the table already has
    crowded_days: list[date]  # that would then have a different game too

    @property
    def hands(self) -> int:
        return sum(len(game.record.hands) for game in self.games)

    @property
    def remarks(self) -> list[str]:
        known = f"The table already has {counted(self.known, 'game')} of this sheet, so "
        known += "only the rest is added." if self.games else "there is nothing to add."
        days = listed(map(str, self.crowded_days[:5])) + (
            " and more" if self.crowded_days[5:] else ""
        )
        crowded = f"The table has a different game on {days}. Both would be kept."
        return [text for text, applies in ((known, self.known), (crowded, days)) if applies]


def plan(table: Table | None, sheet: Sheet, matches: Mapping[str, str], undated: date) -> Plan:
    """`matches` takes a name in the sheet to one on the roster. No table means a new one."""
    names = _names(table, sheet, matches)
    roster_keys = {player.name_key for player in table.players} if table else set()
    newcomers = [name for name in names.values() if name_key(name) not in roster_keys]
    if len(roster_keys) + len(newcomers) > limits.PLAYERS_A_TABLE:
        raise Refused(limits.TOO_MANY_PLAYERS, field="file")

    commit_and_release()
    games = _planned(sheet, undated)
    if table is None:
        return Plan(names, newcomers, games, 0, [])
    stored = db.session.execute(
        select(Game.id, Game.day, Game.fingerprint).where(table.owns_game())
    ).all()
    commit_and_release()
    fingerprints = {fingerprint for _, _, fingerprint in stored}
    unknown = [game for game in games if game.fingerprint not in fingerprints]

    # A table's own export has no fingerprints, so games of the same day are compared by score.
    days = {game.day for game in unknown}
    there: Counter[object] = Counter()
    busy_days = set()
    for game in history.whole_games([game_id for game_id, day, _ in stored if day in days]):
        scored = game.sheet()
        there[game.day, _scores(scored, {s.player: s.name for s in scored.game.seats})] += 1
        busy_days |= {game.day} if scored.hands else set()
    new = []
    for planned in unknown:
        twin = planned.day in busy_days and (planned.day, _scores(score(planned.record), names))
        if there[twin]:
            there[twin] -= 1
        else:
            new.append(planned)
    crowded = sorted(busy_days & {game.day for game in new})
    return Plan(names, newcomers if new else [], new, len(games) - len(new), crowded)


def _names(table: Table | None, sheet: Sheet, matches: Mapping[str, str]) -> dict[PlayerId, str]:
    matched = {name_key(name): other for name, other in matches.items()}
    names: dict[PlayerId, str] = {}
    for player, in_sheet in enumerate(sheet.players, 1):
        name = tidy_name(matched.get(name_key(in_sheet), in_sheet), field="file")
        known = table and roster.find(table, name)
        name = known.name if known else name
        if name_key(name) in map(name_key, names.values()):
            raise Refused(f"Two of the sheet's players are matched to {name}.", field="file")
        names[player] = name
    return names


def _planned(sheet: Sheet, undated: date) -> list[PlannedGame]:
    planned = []
    seen: Counter[str] = Counter()
    keys = dict(enumerate(map(name_key, sheet.players), 1))
    for game in sheet.games:
        record, which = sheet.record(game), f"The game of {game.day}" if game.day else "The game"
        if len(game.hands) > limits.HANDS_A_GAME:
            raise Refused(
                f"{which} has more than {limits.HANDS_A_GAME:,} hands. Give the sheet dates.",
                field="file",
            )
        if len(record.seats) > limits.SEATS_A_GAME:
            raise Refused(f"{which} has more than {limits.SEATS_A_GAME} seats.", field="file")
        hands = [
            sorted((keys[p], r.points, sorted(r.cards)) for p, r in hand.results.items())
            for hand in game.hands
        ]
        adjusted = [(keys[each.player], each.points(sheet.rules)) for each in game.adjustments]
        digest = hashlib.sha256(repr((str(game.day), hands, *adjusted)).encode()).hexdigest()[:24]
        seen[digest] += 1
        planned.append(PlannedGame(game.day or undated, record, f"{digest}-{seen[digest]}"))
    return planned


def _scores(sheet: ScoreSheet, names: Mapping[PlayerId, str]) -> object:
    return tuple(
        frozenset((name_key(names[p]), points) for p, points in scored.scores.items() if points)
        for scored in sheet.lines
    )
