"""An import under way: stored out of sight, then shown by one change or else removed."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import aliased

from scorekeeper import clock
from scorekeeper.db.session import begin_writing, db
from scorekeeper.i18n import _
from scorekeeper.ledger.changes import Change, Edit, begin_change
from scorekeeper.ledger.models import Game, Import, Seat, Stamp, Table
from scorekeeper.ledger.transfer import purge
from scorekeeper.rules.limits import PLAYERS_A_TABLE, too_many_players
from scorekeeper.rules.refusal import Refused

_OVERTAKEN = "overtaken-"

Progress = Callable[[int], object]  # told the number of hands stored so far


@contextmanager
def importing(table: Table, hands: int, ticket: str | None) -> Iterator[Import]:
    """Whatever was stored is removed again if the import does not reach its end."""
    if not table.hidden:  # a new table is still in its own transaction
        begin_writing()
    job = Import(
        table_id=table.id,
        ticket=ticket or secrets.token_hex(16),
        hands_in_all=hands,
        busy_at=clock.now(),
    )
    if earlier := db.session.scalar(select(Import).filter_by(ticket=job.ticket)):
        _take_the_ticket_from(earlier)
    db.session.add(job)
    db.session.commit()
    job_id = job.id
    try:
        yield job
    except BaseException:
        purge.purge_import(job_id)
        purge.sweep()
        raise


def _take_the_ticket_from(earlier: Import) -> None:
    """A retry takes over from an earlier try, crashed or still running, which is never shown."""
    if earlier.busy_at is None:
        raise Refused(_("That file has been imported already."))
    earlier.ticket = f"{_OVERTAKEN}{secrets.token_hex(16)}"
    db.session.flush()


def begin_showing(job: Import, table: Table, stamp: Stamp) -> Change:
    begin_writing()
    db.session.refresh(table, with_for_update=True)
    if job.ticket.startswith(_OVERTAKEN):
        raise Refused(_("That file is being imported already."))
    change = begin_change(table, stamp)
    change.set(job, shown=True)
    job.busy_at = None
    return change


def hands_stored(ticket: str) -> tuple[int, int] | None:
    """The hands that an import has stored so far, and how many it has in all."""
    job = db.session.scalar(select(Import).filter_by(ticket=ticket))
    return (job.hands_stored, job.hands_in_all) if job else None


def check_shown_or_hidden(job: Import, table: Table) -> None:
    """Refuses if the table makes no sense now that an import is shown, undone or redone."""
    own = select(Game.id).filter_by(import_id=job.id, removed=None)
    if not job.shown:
        if db.session.scalar(own.filter_by(on_board=True).limit(1)):
            raise Refused(_("One of those games has been reopened, so the import has to stay."))
        return
    theirs = aliased(Game)
    own_prints = select(theirs.fingerprint).where(theirs.import_id == job.id)
    twins = select(Game.id).where(table.owns_game(), Game.import_id != job.id)
    if db.session.scalar(twins.where(Game.fingerprint.in_(own_prints)).limit(1)):
        raise Refused(_("Those games have been imported again since."))
    if _seated_in(Game.id.in_(own.correlate(None))) - {player.id for player in table.players}:
        raise Refused(_("One of its players has gone since. Import the sheet again."))
    if len(table.players) > PLAYERS_A_TABLE:
        raise Refused(too_many_players())


def check_not_imported_since(games: ColumnElement[bool], hidden_by: Change) -> None:
    """Before imported games come back: a later import may have brought another version of them."""
    later = (
        select(Edit.row_id)
        .join(Change, Change.id == Edit.change_id)
        .where(Edit.subject == "imports", Change.table_id == hidden_by.table_id)
        .group_by(Edit.row_id)
        .having(func.min(Change.revision) > hidden_by.revision)
    )
    days = select(Game.day).where(games, Game.fingerprint.is_not(None)).correlate(None)
    theirs = select(Game.id).where(hidden_by.table.owns_game(), Game.import_id.in_(later))
    if db.session.scalar(theirs.where(Game.day.in_(days)).limit(1)):
        raise Refused(_("Those days have been imported again since. Undo that import first."))


def players_in_other_games(job: Import, table: Table) -> set[int]:
    return _seated_in(table.owns_game() & Game.import_id.is_distinct_from(job.id))


def _seated_in(games: ColumnElement[bool]) -> set[int]:
    seats = select(Seat.player_id).join(Game).where(games, ~Seat.hidden)
    return set(db.session.scalars(seats.distinct()))
