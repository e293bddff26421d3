"""The question of where a waiting entry belongs, with what is known of each answer."""

from datetime import datetime
from typing import Any

from scorekeeper.ledger.actions.placing import Place, Unsure
from scorekeeper.ledger.models import Game, Table
from scorekeeper.rules.wording import dated, listed
from scorekeeper.web.presenters.game import GameView


def question(doubt: Unsure) -> dict[str, Any]:
    table = doubt.places[0].game.table
    made = f"Entered {_when(doubt.made_at, table)}"
    if doubt.of_game:
        asked = f"Which game is this from? {made}, and its game is over or gone."
        return {"question": asked, "places": [_game(each, doubt) for each in doubt.places]}
    asked = f"Which hand is this from? {made}, out of sight of the table."
    return {"question": asked, "places": [_hand(each) for each in doubt.places]}


def question_of_action(game: Game, *, starts: bool) -> dict[str, Any]:
    here = Place(game, game.record().hand_number)
    state = "is over" if game.is_over() else f"is on hand {here.hand}"
    asked = f"The table has moved on since this phone last heard: that game {state}."
    if not starts:
        answers = [_answer(here, "Do it now", "It shows on every phone.") | {"sure": True}]
    else:
        answers = [
            _answer(
                here, "It is the same game", f"This phone's hands follow, from hand {here.hand}."
            ),
            _answer(here, "End it, and start the new one", "All its hands count.") | {"sure": True},
        ]
    return {"question": asked, "places": answers}


def _game(place: Place, doubt: Unsure) -> dict[str, Any]:
    game, view = place.game, GameView.of(place.game)
    if place.starts_a_game:
        stand_in = f"{game.id}@{doubt.made_at.astimezone(game.table.zone).date()}"
        return _answer(place, "A new game", "It starts with this hand.") | {"game": stand_in}
    if place is doubt.places[0]:
        detail = f"Started {_when(game.opened_at, game.table)}. This is its hand {place.hand}."
        return _answer(place, "The new game", detail)
    result = f"{listed(view.leaders)} won it, and this may change that." if view.leaders else ""
    detail = f"Ended {_when(game.ended_at or game.opened_at, game.table)}. {result}"
    return _answer(place, "The finished game", detail.strip()) | {"sure": True}


def _hand(place: Place) -> dict[str, Any]:
    game = place.game
    if place.inserts:
        label, detail = "A hand of its own", f"Played before hand {place.hand}, and not entered."
    elif place.hand > len(game.hands) or not game.hand(place.hand).played:
        label, detail = "New hand", f"Hand {place.hand}: nobody has entered it yet."
    else:
        hand, label = game.hand(place.hand), f"Hand {place.hand}"
        winner = hand.record().winner
        news = f"{game.table.player(winner).name} went out" if winner else "Begun"
        detail = f"{news} {_when(hand.played_at, game.table)}."
    return _answer(place, label, detail) | {"sure": True}


def _answer(place: Place, label: str, detail: str) -> dict[str, Any]:
    where = {"game": place.game.id, "hand": place.hand, "inserts": place.inserts}
    return where | {"label": label, "detail": detail}


def _when(moment: datetime, table: Table) -> str:
    local = moment.astimezone(table.zone)
    day = "" if local.date() == table.today else f"on {dated(local.date(), table.today)} "
    return f"{day}at {local:%H:%M}"
