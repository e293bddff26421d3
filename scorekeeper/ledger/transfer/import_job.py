"""An import under way: stored out of sight, then shown by one change or else removed."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import select
from sqlalchemy.orm import aliased

from scorekeeper import clock
from scorekeeper.db.session import begin_writing, db
from scorekeeper.ledger.actions import roster
from scorekeeper.ledger.changes import Change, begin_change
from scorekeeper.ledger.models import Game, Import, Player, Seat, Stamp, Table
from scorekeeper.ledger.transfer import purge
from scorekeeper.rules.limits import PLAYERS_A_TABLE, TOO_MANY_PLAYERS
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusal import Refused

Progress = Callable[[int], object]  # told the number of hands stored so far


def unwatched(_stored: int) -> None:
    """The Progress of an import that nobody follows from this thread."""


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
    if db.session.scalar(select(Import.id).filter_by(ticket=job.ticket)):
        raise Refused("That file is being imported already.")
    db.session.add(job)
    db.session.commit()
    job_id = job.id
    try:
        yield job
    except BaseException:
        purge.purge_import(job_id)
        purge.sweep()
        raise


def begin_showing(job: Import, table: Table, stamp: Stamp) -> Change:
    begin_writing()
    db.session.refresh(table, with_for_update=True)
    change = begin_change(table, stamp)
    change.set(job, shown=True)
    job.busy_at = None
    return change


def hands_stored(ticket: str) -> tuple[int, int] | None:
    """So far, and in all."""
    job = db.session.scalar(select(Import).filter_by(ticket=ticket))
    return (job.hands_stored, job.hands_in_all) if job else None


def check_shown_or_hidden(job: Import, table: Table) -> None:
    """After an import is shown, undone or redone."""
    db.session.flush()
    own = select(Game.id).filter_by(import_id=job.id)
    if not job.shown and db.session.scalar(own.filter_by(on_board=True).limit(1)):
        raise Refused("One of those games has been reopened, so the import has to stay.")
    theirs = aliased(Game)
    own_prints = select(theirs.fingerprint).where(theirs.import_id == job.id)
    twins = select(Game.id).where(table.owns_game(), Game.import_id != job.id)
    if job.shown and db.session.scalar(twins.where(Game.fingerprint.in_(own_prints)).limit(1)):
        raise Refused("Those games have been imported again since.")

    # Someone who came with the import, and has played since, stays.
    has_played = select(Seat.id).join(Game).where(table.owns_game(), Seat.player_id == Player.id)
    staying = select(Player).where(Player.table_id == table.id, Player.hidden, has_played.exists())
    for player in db.session.scalars(staying).all():
        player.hidden, player.name_key = False, name_key(player.name)
        if roster.find(table, player.name) not in (None, player):
            raise Refused(f"{player.name} is already a player at this table.")
    db.session.flush()
    db.session.expire(table, ["players"])
    if len(table.players) > PLAYERS_A_TABLE:
        raise Refused(TOO_MANY_PLAYERS)
