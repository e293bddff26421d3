"""Which of a table's games a sheet's games are, or are newer versions of."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from sqlalchemy import select

from scorekeeper.db.session import commit_and_release, db
from scorekeeper.ledger import history
from scorekeeper.ledger.changes import Change, Edit
from scorekeeper.ledger.models import Game, Hand, Import, Removal, Seat, Table
from scorekeeper.rules.names import name_key
from scorekeeper.rules.records import PlayerId
from scorekeeper.rules.scoring import ScoreSheet

_STRAYS_COMPARED = 200

Scores = tuple[frozenset[tuple[str, int]], ...]  # for each line, by name


@dataclass(frozen=True)
class Stored:
    id: int
    revision: int
    day: date
    sheet_day: date  # before anyone redated it
    import_id: int | None  # None: it came from no sheet
    is_corrected: bool
    scores: Scores
    totals: dict[str, int]


def scores_of(sheet: ScoreSheet, names: Mapping[PlayerId, str]) -> Scores:
    keys = {player: name_key(names[player]) for player in sheet.players}
    return tuple(
        frozenset((keys[player], points) for player, points in line.scores.items() if points)
        for line in sheet.lines
    )


def likeness(old: Scores, new: Scores) -> float:
    """The share of the old game's scores that the new one has too."""
    before, after = (Counter(cell for line in each for cell in line) for each in (old, new))
    return (before & after).total() / max(before.total(), 1)


class EarlierImports:
    def __init__(self, table: Table) -> None:
        columns = Game.id, Game.day, Game.import_id, Game.fingerprint
        self._games = db.session.execute(select(*columns).where(table.owns_game())).all()
        self.fingerprints = {game.fingerprint for game in self._games}
        self._corrected, self._sheet_days = _corrections(table)
        deleted = select(Game.id, Game.fingerprint).join(Import).where(Import.shown)
        deleted = deleted.where(Game.table_id == table.id, Game.removed == Removal.DELETED)
        # By a person, and not by a later import.
        self.deleted = {
            mark for game, mark in db.session.execute(deleted) if game in self._corrected
        }
        commit_and_release()

    def others(self, known: Collection[str], days: Collection[date]) -> Iterable[Stored]:
        """The games on those days, and strays, that are not a sheet's `known` games as they stand.

        A stray came with some of the known games, or in a one-day import, as undated sheets do.
        """
        related = {game.import_id for game in self._games if game.fingerprint in known}
        days_of = defaultdict(set)
        for each in self._games:
            days_of[each.import_id].add(self._sheet_days.get(each.id, each.day))
        unknown = [game for game in self._games if game.fingerprint not in known]
        ids = {g.id for g in unknown if g.day in days or self._sheet_days.get(g.id) in days}
        strays = [
            game.id
            for game in unknown
            if game.fingerprint and (game.import_id in related or len(days_of[game.import_id]) == 1)
        ]
        for game in history.whole_games(sorted({*ids, *sorted(strays)[-_STRAYS_COMPARED:]})):
            sheet = game.sheet()
            names = {seat.player: seat.name for seat in sheet.game.seats}
            yield Stored(
                game.id,
                game.revision,
                game.day,
                self._sheet_days.get(game.id, game.day),
                game.import_id if game.fingerprint else None,
                game.id in self._corrected,
                scores_of(sheet, names),
                {names[player]: total for player, total in sheet.totals.items()},
            )


def _corrections(table: Table) -> tuple[set[int], dict[int, date]]:
    """The imported games that a person has changed, and the first days of those redated."""
    is_touched = (Game.table_id == table.id) & Game.fingerprint.is_not(None) & (Game.revision > 0)
    touched = select(Game.id).where(is_touched).correlate(None)
    importing = select(Edit.change_id).filter_by(subject="imports").correlate(None)
    corrected: set[int] = set()
    days: dict[int, date] = {}
    for subject, row_id, game_id in (
        ("games", Game.id, Game.id),
        ("hands", Hand.id, Hand.game_id),
        ("seats", Seat.id, Seat.game_id),
    ):
        edits = select(game_id, Edit, Change).where(
            game_id.in_(touched),
            (Edit.subject == subject) & (Edit.row_id == row_id),
            (Edit.change_id == Change.id) & ~Change.undone & Change.id.not_in(importing),
        )
        for game, edit, change in db.session.execute(edits.order_by(Edit.id)):
            if not change.is_an_undo:
                corrected.add(game)
                if edit.field == "day":
                    days.setdefault(game, edit.typed(edit.before))
    return corrected, days
