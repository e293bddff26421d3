"""Ending all the games side by side, and starting the next round."""

from flask import Response, request

from scorekeeper.i18n import _
from scorekeeper.ledger.actions import rounds
from scorekeeper.ledger.actions.rounds import Draw, Groups
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.models import Table
from scorekeeper.rules.limits import LARGEST_ID, PLAYERS_A_TABLE
from scorekeeper.rules.numbers import whole_number
from scorekeeper.web import fields, forms
from scorekeeper.web.presenters.game import GameView
from scorekeeper.web.security.access import needs, table_blueprint, visit

blueprint = table_blueprint("rounds")


@blueprint.post("/games/end")
@forms.writes()
def end_all(change: Change) -> None:
    """Asks first, and then ends only the games that were named in that question."""
    named = fields.numbers("game")
    ending = [game for game in change.table.open_games() if game.id in named or not named]
    if ending and not named:
        raise forms.AskFirst("rounds/_end_all.html", views=[GameView.of(game) for game in ending])
    rounds.end_all(change, ending)


@blueprint.get("/round")
@needs(Role.JOIN)
def propose() -> Response:
    table = visit().table
    room = rounds.room_of(table)
    draw = fields.optional_choice("draw", Draw) or Draw.SAME
    count = fields.optional_number("games") or room.usual_count()
    return forms.panel(
        "rounds/_next.html",
        room=room,
        draw=draw,
        count=count,
        groups=room.groups(draw, count),
        views=[GameView.of(game) for game in table.open_games()],
        after=_newest_game(table),
    )


@blueprint.post("/round")
@forms.writes()
def start(change: Change) -> None:
    """Starts the games that were proposed."""
    if fields.number("after") == _newest_game(change.table):
        rounds.start(change, _groups_sent(change.table))
    else:
        forms.tell(_("Someone else had just started a game. Look at the round again."))


def _newest_game(table: Table) -> int:
    return max(game.id for game in table.board)


def _groups_sent(table: Table) -> Groups:
    """Each `group` is a game's label, and then its players."""
    groups = {}
    for label, *players in filter(None, map(str.split, request.form.getlist("group"))):
        # Translators: Begins a refusal of a faulty form: "A player must be a whole number".
        ids = (whole_number(each, 1, LARGEST_ID, _("A player"), "group") for each in players)
        # Translators: Begins a refusal of a faulty form: "A game must be a whole number".
        game = whole_number(label, 0, PLAYERS_A_TABLE, _("A game"), "group")
        groups[game] = [*map(table.player, ids)]
    return groups
