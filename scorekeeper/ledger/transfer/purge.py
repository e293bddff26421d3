"""Removes what nobody can see any more: deleted tables, and imports that never finished."""

from datetime import timedelta

from sqlalchemy import ColumnElement, delete, select

from scorekeeper import clock
from scorekeeper.db.session import Row, commit_and_release, db
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Hand, Import, Player, Table
from scorekeeper.ledger.transfer.bulk import HANDS_AT_ONCE, short_write

GIVEN_UP_AFTER = timedelta(minutes=10)


def sweep() -> None:
    """Finishes what a crash interrupted."""
    lately = Import.busy_at.between(clock.now() - GIVEN_UP_AFTER, clock.now() + GIVEN_UP_AFTER)
    abandoned = select(Import.id).where(~lately)
    for import_id in db.session.scalars(abandoned).all():
        purge_import(import_id)
    being_imported = select(Import.table_id).where(Import.busy_at.is_not(None))
    deleted = select(Table.id).where(Table.hidden, Table.id.not_in(being_imported))
    for table_id in db.session.scalars(deleted).all():
        purge_table(table_id)
    commit_and_release()


def purge_table(table_id: int) -> None:
    _purge_games(Game.table_id == table_id)
    _in_batches(Change, Change.table_id == table_id)
    _in_batches(Table, Table.id == table_id)


def purge_import(import_id: int) -> None:
    _purge_games(Game.import_id == import_id)
    _in_batches(Player, Player.hidden & Player.name_key.startswith(hidden_key(import_id, "")))
    _in_batches(Import, Import.id == import_id)


def hidden_key(import_id: int, key: str) -> str:
    """A name's key that no typed name can have, so a hidden player keeps nobody from the name."""
    return f"\n{import_id}\n{key}"


def _purge_games(which: ColumnElement[bool]) -> None:
    _in_batches(Hand, Hand.game_id.in_(select(Game.id).where(which)))
    _in_batches(Game, which)


def _in_batches(model: type[Row], which: ColumnElement[bool]) -> None:
    """Foreign keys take each row's dependants with it."""
    db.session.rollback()
    ids = db.session.scalars(select(model.id).where(which)).all()
    for start in range(0, len(ids), HANDS_AT_ONCE):
        with short_write():
            some = delete(model).where(model.id.in_(ids[start : start + HANDS_AT_ONCE]))
            db.session.execute(some, execution_options={"synchronize_session": False})
