"""The games that a table has from earlier imports, and what people have since done to them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from sqlalchemy import func, select

from scorekeeper.db.session import db
from scorekeeper.ledger import history
from scorekeeper.ledger.changes import Change, Edit
from scorekeeper.ledger.models import Game, Hand, Import, Origin, Seat, Table
from scorekeeper.rules.scoring.records import PlayerId
from scorekeeper.rules.scoring.scoring import ScoreSheet

Cell = tuple[str, int]  # a player's name and points


@dataclass(frozen=True)
class Scores:
    """A game as a sheet shows it, for comparing one with another."""

    lines: tuple[frozenset[Cell], ...] = ()  # hands and adjustments, less their zeros
    totals: tuple[Cell, ...] = ()

    @classmethod
    def of(cls, sheet: ScoreSheet, names: Mapping[PlayerId, str] | None = None) -> "Scores":
        names = names or {seat.player: seat.name for seat in sheet.game.seats}
        lines = (frozenset((names[p], n) for p, n in e.scores.items() if n) for e in sheet.lines)
        return cls(tuple(lines), tuple((names[p], total) for p, total in sheet.totals.items()))


@dataclass(frozen=True, eq=False)
class Stored:
    id: int
    revision: int
    day: date
    fingerprint: str | None
    origin: Origin | None  # None: it was scored in the app
    scores: Scores  # none, if it was deleted


def origins_of(table: Table) -> dict[int, tuple[str, Origin]]:
    """By id, with its fingerprint: each imported game that is shown, or that a person deleted."""
    rows = db.session.execute(
        select(Game.id, Game.day, Game.fingerprint, Game.origin, Game.removed)
        .join(Import)
        .where(Import.shown, Game.table_id == table.id, Game.fingerprint.is_not(None))
    ).all()
    origins = {row.id: row.origin or Origin(row.day, None) for row in rows}
    for game_id, edit in _edits_by_people(table):
        if origin := origins.get(game_id):
            is_first_day = edit.field == "day" and origin.is_dated is None
            day = edit.typed(edit.before) if is_first_day else origin.day
            is_deleted = origin.is_deleted or edit.field == "removed"
            origins[game_id] = Origin(day, origin.is_dated, True, is_deleted)
    return {
        row.id: (row.fingerprint, origins[row.id])
        for row in rows
        if origins[row.id].is_deleted == bool(row.removed)
    }


def stored_games(
    table: Table,
    origins: Mapping[int, Origin],
    days: Collection[date | None],
    lengths: Collection[int],
) -> Iterator[Stored]:
    """Those with these `origins`, and those scored in the app, oldest first.

    Only some are worth loading: those of these `days`, where None is undated, or `lengths`.
    """
    ids = {id for id, origin in origins.items() if origin.day in days}
    ids |= {id for id, origin in origins.items() if None in days and not origin.is_dated}
    hands = select(func.count()).where(Hand.game_id == Game.id).scalar_subquery()
    shown = select(Game.id, Game.day, Game.fingerprint, hands).where(table.owns_game())
    for id, day, is_imported, length in db.session.execute(shown):
        if (id in origins or not is_imported) and (
            day in days or (is_imported and length in lengths)
        ):
            ids.add(id)
    for game in history.whole_games(sorted(ids)):
        scores = Scores() if game.removed else Scores.of(game.sheet())
        yield Stored(
            game.id, game.revision, game.day, game.fingerprint, origins.get(game.id), scores
        )


def _edits_by_people(table: Table) -> Iterator[tuple[int, Edit]]:
    """Corrections to imported games, newest first, less any that have been undone."""
    is_touched = (Game.table_id == table.id) & Game.fingerprint.is_not(None) & (Game.revision > 0)
    touched = select(Game.id).where(is_touched).correlate(None)
    importing = select(Edit.change_id).filter_by(subject="imports").correlate(None)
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
        for game, edit, change in db.session.execute(edits.order_by(Edit.id.desc())):
            if not change.is_an_undo:
                yield game, edit
