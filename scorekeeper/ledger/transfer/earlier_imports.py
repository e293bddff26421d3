"""The games that a table has from earlier imports, and what people have since done to them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import select

from scorekeeper.db.session import commit_and_release, db
from scorekeeper.ledger import history
from scorekeeper.ledger.changes import Change, Edit
from scorekeeper.ledger.models import Game, Hand, Import, Removal, Seat, Table
from scorekeeper.rules.names import name_key
from scorekeeper.rules.scoring.records import PlayerId
from scorekeeper.rules.scoring.scoring import ScoreSheet

_FROM_OTHER_DAYS = 200  # the newest, and one more for each game of the sheet

Scores = tuple[frozenset[tuple[str, int]], ...]  # for each line, by name


@dataclass(frozen=True)
class Stored:
    id: int
    revision: int
    day: date
    sheet_day: date  # before anyone redated it
    import_id: int | None  # None: it came from no sheet
    is_corrected: bool  # by a person, which includes deleting it
    is_deleted: bool
    scores: Scores
    totals: dict[str, int]


def scores_of(sheet: ScoreSheet, names: Mapping[PlayerId, str]) -> Scores:
    keys = {player: name_key(names[player]) for player in sheet.players}
    return tuple(
        frozenset((keys[player], points) for player, points in line.scores.items() if points)
        for line in sheet.lines
    )


class EarlierImports:
    def __init__(self, table: Table) -> None:
        games = select(Game.id, Game.day, Game.import_id, Game.fingerprint)
        shown = db.session.execute(games.where(table.owns_game())).all()
        self.fingerprints = {game.fingerprint for game in shown}
        self._corrected, self._sheet_days = _corrections(table)
        removed = games.join(Import).where(Import.shown, Game.table_id == table.id)
        removed = removed.where(Game.removed == Removal.DELETED)
        # By a person, and not by a later import.
        deleted = [game for game in db.session.execute(removed) if game.id in self._corrected]
        self.deleted = {game.fingerprint for game in deleted}
        self._games = [*shown, *deleted]
        commit_and_release()

    def others(self, known: Collection[str], days: Sequence[date]) -> Iterable[Stored]:
        """The games that a sheet's new ones, of these `days`, could be versions of.

        They are those of the same days, and imported ones whose dates may have been mended: first
        any that came with the sheet's `known` games.
        """
        related = {game.import_id for game in self._games if game.fingerprint in known}
        unknown, wanted = [g for g in self._games if g.fingerprint not in known], set(days)
        ids = {g.id for g in unknown if g.day in wanted or self._sheet_days.get(g.id) in wanted}
        imported = sorted((g.import_id in related, g.id) for g in unknown if g.fingerprint)
        ids |= {game_id for _, game_id in imported[-_FROM_OTHER_DAYS - len(days) :]}
        for game in history.whole_games(sorted(ids)):
            sheet = game.sheet()
            names = {seat.player: seat.name for seat in sheet.game.seats}
            yield Stored(
                game.id,
                game.revision,
                game.day,
                self._sheet_days.get(game.id, game.day),
                game.import_id if game.fingerprint else None,
                game.id in self._corrected,
                game.removed is Removal.DELETED,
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
