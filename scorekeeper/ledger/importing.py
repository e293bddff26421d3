"""Brings a sheet's games into a table: all of them or none, and as one change to undo."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, time

from sqlalchemy import select
from sqlalchemy.orm import aliased

from scorekeeper.ledger import bulk, clock, purging, roster, tables
from scorekeeper.ledger.changes import Change, begin_change
from scorekeeper.ledger.database import begin_writing, db
from scorekeeper.ledger.import_plan import Plan
from scorekeeper.ledger.models import Game, Import, Player, Seat, Stamp, Table
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import PLAYERS_A_TABLE, TOO_MANY_PLAYERS
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import counted

Progress = Callable[[int], object]  # told the number of hands stored so far
_MEANWHILE = "The table changed while that was being imported. Nothing was added: try again."


def unwatched(_stored: int) -> None:
    """The Progress of an import that nobody follows from this thread."""


def import_sheet(
    table: Table,
    plan: Plan,
    stamp: Stamp,
    progress: Progress = unwatched,
    ticket: str | None = None,
) -> Change:
    """Returns the change that shows the games, still to be committed."""
    with importing(table, plan.hands, ticket) as job:
        with bulk.short_write():
            newcomers = [
                _hidden_player(job, table, name, n) for n, name in enumerate(plan.newcomers)
            ]
            db.session.add_all(newcomers)
            db.session.flush()
            rows = {name_key(player.name): player.id for player in (*table.players, *newcomers)}
            if not rows.keys() >= set(map(name_key, plan.names.values())):
                raise Refused(_MEANWHILE)
            zone = table.zone
        ids = {player: rows[name_key(name)] for player, name in plan.names.items()}

        def incoming() -> Iterator[bulk.Incoming]:
            for game in plan.games:
                noon = datetime.combine(game.day, time(12), zone)
                columns = {"day": game.day, "opened_at": noon, "ended_at": noon}
                played_at = [noon] * len(game.record.hands)
                yield bulk.Incoming(
                    game.record, played_at, columns | {"fingerprint": game.fingerprint}
                )

        for stored in bulk.store_games(job, incoming(), ids):
            progress(stored)

        change = begin_showing(job, table, stamp)
        if any(roster.find(table, player.name) for player in newcomers):
            raise Refused(_MEANWHILE)
        for player in newcomers:
            change.set(player, hidden=False, name_key=name_key(player.name))
        check_shown_or_hidden(job, table)
        change.say(f"Imported {counted(len(plan.games), 'game')}, {counted(plan.hands, 'hand')}.")
        return change


def start_table_from(plan: Plan, rules: HouseRules, stamp: Stamp, progress: Progress) -> Table:
    """A new table of the sheet's games, with its last players ready to start another."""
    begin_writing()
    table = tables.create(plan.newcomers[0], "UTC", rules)
    table.hidden = True
    change = import_sheet(table, plan, stamp, progress)
    change.undoable = False
    last_players = (plan.names[seat.player] for seat in plan.games[-1].record.seats)
    players = [player for name in last_players if (player := roster.find(table, name))]
    db.session.add(
        Game(
            table=table,
            rules=rules,
            lot=players[0].id,
            day=table.today,
            opened_at=stamp.at,
            ended_at=stamp.at,
            seats=[Seat(player_id=player.id, position=player.position) for player in players],
        )
    )
    table.hidden = False
    db.session.commit()
    return table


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
        purging.purge_import(job_id)
        purging.sweep()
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


def _hidden_player(job: Import, table: Table, name: str, place: int) -> Player:
    return Player(
        table_id=table.id,
        name=name,
        name_key=purging.hidden_key(job.id, name_key(name)),
        position=max((player.position for player in table.players), default=0) + 1 + place,
        hidden=True,
    )
