"""One hand: its entries, voiding it, and who starts it."""

from flask import Response, render_template

from scorekeeper.ledger.actions import hands
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.codes import Role
from scorekeeper.web import fields, forms
from scorekeeper.web.presenters.board import BoardView
from scorekeeper.web.presenters.score_sheet import ScoreSheetView
from scorekeeper.web.security.access import needs, table_blueprint, visit

blueprint = table_blueprint("hands")
HAND = "/games/<id:game_id>/hands/<id:number>"


@blueprint.get(HAND)
def show(game_id: int, number: int) -> str:
    view = ScoreSheetView.of(visit().table.game(game_id))
    hand = view.game.hand(number)
    scored = next((each for each in view.sheet.hands if each.hand.number == number), None)
    return render_template(
        "hands/show.html", view=view, row=hand, hand=hand.record(), scored=scored
    )


@blueprint.post(f"{HAND}/void")
@forms.writes()
def void(change: Change, game_id: int, number: int) -> None:
    hands.set_void(change, change.table.game(game_id).hand(number), fields.text("void") != "off")


@blueprint.get(f"{HAND}/first")
@needs(Role.JOIN)
def ask_first(game_id: int, number: int) -> Response:
    view = BoardView.of(visit().table.game(game_id))
    return forms.panel("hands/_name_first.html", view=view, number=number)


@blueprint.post(f"{HAND}/first")
@forms.writes()
def name_first(change: Change, game_id: int, number: int) -> None:
    table = change.table
    hands.name_first(change, table.game(game_id), number, table.player(fields.number("player")))
