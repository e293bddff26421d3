"""Brings a sheet's games into a table: all of them or none, and as one change to undo."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, time

from scorekeeper.db.session import begin_writing, db
from scorekeeper.i18n import N_, _
from scorekeeper.ledger import events
from scorekeeper.ledger.actions import games, removing_players, roster, table_settings
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Import, Origin, Player, Removal, Stamp, Table
from scorekeeper.ledger.transfer import bulk, import_job, purge
from scorekeeper.ledger.transfer.import_choices import Choices, to_remember
from scorekeeper.ledger.transfer.import_job import Progress, begin_showing, importing
from scorekeeper.ledger.transfer.import_plan import Plan
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusal import Refused

_MEANWHILE = N_("The table changed while that was being imported. Nothing was added: try again.")


def import_sheet(
    table: Table,
    plan: Plan,
    stamp: Stamp,
    progress: Progress = lambda _stored: None,
    ticket: str | None = None,
    choices: Choices | None = None,
) -> Change:
    """Returns the change that shows the games, still to be committed. It remembers `choices`."""
    with importing(table, plan.hands, ticket) as job:
        with bulk.short_write():
            newcomers = [
                _hidden_player(job, table, name, n) for n, name in enumerate(plan.newcomers)
            ]
            db.session.add_all(newcomers)
            db.session.flush()
            rows = {name_key(player.name): player.id for player in (*table.players, *newcomers)}
            if not rows.keys() >= set(map(name_key, plan.names.values())):
                raise Refused(_(_MEANWHILE))
            zone = table.zone
        ids = {player: rows[name_key(name)] for player, name in plan.names.items()}

        def incoming() -> Iterator[bulk.Incoming]:
            for game in plan.games:
                noon = datetime.combine(game.day, time(12), zone)
                columns = {"day": game.day, "opened_at": noon, "ended_at": noon}
                source = {
                    "fingerprint": game.fingerprint,
                    "origin": Origin(game.day, game.is_dated),
                }
                yield bulk.Incoming(game.record, [noon] * len(game.record.hands), columns | source)

        for stored in bulk.store_games(job, incoming(), ids):
            progress(stored)

        change = begin_showing(job, table, stamp)
        if any(roster.find(table, player.name) for player in newcomers):
            raise Refused(_(_MEANWHILE))
        for player in newcomers:
            change.set(player, hidden=False, name_key=name_key(player.name))
        change.report(events.SheetImported(len(plan.games), plan.hands))
        _remove_replaced(change, plan)
        import_job.check_shown_or_hidden(job, table)
        if choices:
            change.set(table, import_choices=to_remember(choices, table, plan))
        return change


def _remove_replaced(change: Change, plan: Plan) -> None:
    for old in plan.replaced:
        game = db.session.get_one(Game, old.id, populate_existing=True)
        if game.revision != old.revision:
            raise Refused(_(_MEANWHILE))
        if game.on_board:
            games.delete(change, game)
        change.set(game, removed=Removal.DELETED)
    if plan.replaced:
        change.report(events.GamesReplaced(len(plan.replaced)))
        _remove_mistyped(
            change, {name for old in plan.replaced for name, _total in old.scores.totals}
        )


def _remove_mistyped(change: Change, names: set[str]) -> None:
    """Those of these players who had scores only in the games that were replaced."""
    db.session.flush()
    staying = removing_players.with_scores(change.table) | change.table.playing()
    for player in [p for p in change.table.players if p.name in names and p.id not in staying]:
        with suppress(Refused):  # the last one left on an empty board stays
            removing_players.delete(change, player)


def start_table_from(
    plan: Plan, rules: HouseRules, stamp: Stamp, progress: Progress, choices: Choices
) -> Table:
    """A new table of the sheet's games, with its last players ready to start another."""
    begin_writing()
    table = table_settings.create(plan.newcomers[0], "UTC", rules)
    table.hidden = True
    change = import_sheet(table, plan, stamp, progress, choices=choices)
    change.undoable = False
    last_players = (plan.names[seat.player] for seat in plan.games[-1].record.seats)
    players = [player for name in last_players if (player := roster.find(table, name))]
    change.set(games.new_game(change, players), ended_at=stamp.at)
    table.hidden = False
    db.session.commit()
    return table


def _hidden_player(job: Import, table: Table, name: str, place: int) -> Player:
    return Player(
        table_id=table.id,
        name=name,
        name_key=purge.hidden_key(job.id, name_key(name)),
        position=max((player.position for player in table.players), default=0) + 1 + place,
        hidden=True,
    )
