"""Settle it. The whole pile is in the address, so nothing is stored."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import urlencode

from flask import Blueprint, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.i18n import _
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.rules.limits import SEATS_A_GAME
from scorekeeper.rules.numbers import whole_number
from scorekeeper.rules.referee.pile import TAKE, Colour, Move, kinds, read_pile, write_pile
from scorekeeper.rules.referee.play import Position, legal_part
from scorekeeper.rules.referee.ruling import rule_on, unknown_deck
from scorekeeper.rules.reference.reference import reference
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import listed
from scorekeeper.web.errors import wants_json
from scorekeeper.web.pages.rules.rules import rules_in_address, rules_in_force
from scorekeeper.web.security.access import visit

blueprint = Blueprint("referee", __name__)
_KEPT = ("preset", "players", "first", "direction", "colour", *TOGGLES)
_DIRECTIONS = ("clockwise", "anticlockwise")


@blueprint.get("/referee")
def of_preset() -> ResponseReturnValue:
    typed = request.args.get("players", "4")
    players = whole_number(typed, 2, SEATS_A_GAME, _("Players"), "players")
    # Translators: stands for a name, in any place in a sentence
    names = [_("Player %(number)s", number=seat) for seat in range(1, players + 1)]
    return _settle(rules_in_address(), names)


@blueprint.get("/t/<slug>/referee")
def show() -> ResponseReturnValue:
    game = visit().game()
    sheet = game and game.sheet()
    if not sheet or len(sheet.playing_now) < 2:
        raise Refused(_("The referee needs a game with at least two players."))
    rules = rules_in_force()
    if not rules.classic_play and not wants_json():
        # The table changed its deck while this page was open, which is nobody's mistake.
        return render_template("referee/unknown_deck.html", why=unknown_deck(rules))
    return _settle(rules, sheet.game.names(sheet.playing_now))


def _settle(rules: HouseRules, names: Sequence[str]) -> ResponseReturnValue:
    if not rules.classic_play:
        raise Refused(unknown_deck(rules))
    if wants_json():
        first, clockwise = _beginning(len(names))
        moves = read_pile(request.args.get("pile", ""), rules, len(names))
        at = rule_on(rules, names, moves, first, clockwise).position
        may_play = [str(card) for card in at.may_play]
        return jsonify(turn=at.turn, owes=at.owes, clockwise=at.clockwise, may_play=may_play)
    return _page(rules, names)


def _page(rules: HouseRules, names: Sequence[str]) -> ResponseReturnValue:
    try:
        first, clockwise = _beginning(len(names))
        moves = read_pile(request.args.get("pile", ""), rules, len(names))
        tapped, unreadable = _with_tap(moves, rules, len(names)), False
    except Refused:
        # The page wrote this address, and then a player or a card left the game. Whoever is
        # tapping has no use for a lesson in the notation.
        first, clockwise, moves, tapped, unreadable = 1, True, [], [], True
    start = Position(rules, len(names), first, clockwise)
    legal, illegal = legal_part(tapped, start)
    if tapped != moves and not illegal:
        return redirect(_address(tapped), 303)
    # The page goes on from the last card that was allowed. A tap may have spoiled a legal move.
    moves = legal if tapped == moves else legal_part(moves, start)[0]
    page = render_template(
        "referee/show.html",
        rules=rules,
        reference=reference(rules),
        names=names,
        moves=moves,
        ruling=rule_on(rules, names, moves, first, clockwise),
        illegal=illegal,
        unreadable=unreadable,
        kinds=kinds(rules),
        colours=Colour,
        address=_address,
        kept=_kept(),
        pile=write_pile(moves),
        first=first,
    )
    return page, 422 if illegal or unreadable else 200


def _beginning(players: int) -> tuple[int, bool]:
    """The seat that played first, and whether play was going clockwise."""
    # Translators: who played the first card. It begins "… must be a whole number"
    first = whole_number(request.args.get("first", "1"), 1, players, _("The first seat"), "first")
    direction = request.args.get("direction", _DIRECTIONS[0])
    if direction not in _DIRECTIONS:
        # Translators: the values are as typed in an address, in English
        raise Refused(_("The direction must be %(values)s.", values=listed(_DIRECTIONS, "or")))
    return first, direction == "clockwise"


def _with_tap(moves: list[Move], rules: HouseRules, players: int) -> list[Move]:
    """The pile with the card that was just tapped."""
    kind, how = request.args.get("add"), request.args.get("how", "")
    if not kind:
        return moves
    card = TAKE if kind == TAKE else f"{request.args.get('colour', '')}-{kind}"
    out_of_turn = how.isdigit() and kind != TAKE
    move = read_pile(f"{how}:{card}" if out_of_turn else card, rules, players)[0]
    if how == "together" and moves and moves[-1].cards and move.cards:
        return [*moves[:-1], replace(moves[-1], cards=moves[-1].cards + move.cards)]
    return [*moves, move]


def _kept() -> dict[str, str]:
    return {key: request.args[key] for key in _KEPT if key in request.args}


def _address(moves: Sequence[Move]) -> str:
    return f"{request.path}?{urlencode({**_kept(), 'pile': write_pile(moves)}, safe=',:')}"
