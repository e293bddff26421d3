"""Whose phone this is."""

from flask import render_template
from flask.typing import ResponseReturnValue

from scorekeeper.i18n import _
from scorekeeper.ledger.actions import roster
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.models import Player
from scorekeeper.rules.names import split_names
from scorekeeper.rules.refusal import Refused
from scorekeeper.web import fields, forms
from scorekeeper.web.pages.table import arrivals
from scorekeeper.web.security import cookies
from scorekeeper.web.security.access import locks_nothing, needs, table_blueprint, visit

blueprint = table_blueprint("joining")


@blueprint.get("/who")
@needs(Role.JOIN)
def ask() -> str:
    table = visit().table
    open_games = table.open_games()
    playing = table.playing()
    return render_template(
        "joining/ask.html",
        expected=[p for p in table.roster if p.id in playing or not open_games],
        others=[p for p in table.roster if p.id not in playing and open_games],
    )


@blueprint.post("/who")
@forms.writes(page=ask, then="board.show")
def answer(change: Change) -> None:
    player_id = fields.optional_number("player")
    if player_id != cookies.NOBODY:
        player = (
            roster.add(change, change.table.player(player_id).name) if player_id else _new(change)
        )
        arrivals.deal_in(change, [player])
        player_id = player.id
    cookies.issue(change.table, visit().role, player_id)


@blueprint.post("/leave")
@needs(Role.WATCH)
@locks_nothing
def leave() -> ResponseReturnValue:
    cookies.withdraw(visit().table.slug)
    return forms.done(None, "home.show")


def _new(change: Change) -> Player:
    if len(split_names(fields.text("name"), "name")) != 1:
        raise Refused(_("Type one name: your own. Others can be added under Table."), field="name")
    return arrivals.people_named(change, "name")[0]
