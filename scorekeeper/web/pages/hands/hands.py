"""One hand: its entries, voiding it, and who deals and starts it."""

from flask import Response, render_template, url_for

from scorekeeper.ledger import history
from scorekeeper.ledger.actions import hand_order, hands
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


@blueprint.get(f"{HAND}/move")
@needs(Role.JOIN)
def ask_move(game_id: int, number: int) -> Response:
    game = visit().table.game(game_id)
    return forms.panel("hands/_move.html", hand=game.hand(number), games=history.games_around(game))


@blueprint.post(f"{HAND}/move")
@forms.writes()
def move(change: Change, game_id: int, number: int) -> None:
    game = change.table.game(game_id)
    hand = game.hand(number)
    if other_id := fields.optional_number("game"):
        game = change.table.game(other_id)
        hand_order.move(change, hand, game)
    else:
        hand_order.swap(change, hand, game.hand(fields.number("hand")))
    forms.go_on_to(url_for("games.show", game_id=game.id))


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


@blueprint.get(f"{HAND}/dealer")
@needs(Role.JOIN)
def ask_dealer(game_id: int, number: int) -> Response:
    view = BoardView.of(visit().table.game(game_id))
    return forms.panel("hands/_name_dealer.html", view=view, number=number)


@blueprint.post(f"{HAND}/dealer")
@forms.writes()
def name_dealer(change: Change, game_id: int, number: int) -> None:
    table = change.table
    hands.name_dealer(change, table.game(game_id), number, table.player(fields.number("player")))
