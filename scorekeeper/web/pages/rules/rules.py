"""The quick reference: a table's own, a preset's, and the page to tape to the table."""

from flask import Blueprint, Response, make_response, render_template, request

from scorekeeper.ledger.codes import Role
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.preset import DEFAULT_PRESET, PRESETS, preset_rules
from scorekeeper.rules.referee.pairs import pairs
from scorekeeper.rules.reference.answers import answers
from scorekeeper.rules.reference.reference import reference
from scorekeeper.rules.reference.search_words import SEARCH_WORDS
from scorekeeper.web.addresses import invite_address
from scorekeeper.web.pages.rules.rules_form import edit
from scorekeeper.web.security.access import needs, visit

blueprint = Blueprint("rules", __name__)


@blueprint.get("/rules")
def of_preset() -> str:
    return _show(rules_in_address())


@blueprint.get("/t/<slug>/rules")
def show() -> Response:
    """Every visit to the board fetches this, to have it offline, so a copy is only revalidated."""
    response = make_response(_show(rules_in_force()))
    response.add_etag(weak=True)
    response.make_conditional(request)
    return response


@blueprint.get("/t/<slug>/print")
@needs(Role.JOIN)
def poster() -> Response:
    rules = visit().table.rules
    page = render_template(
        "rules/print.html", rules=rules, reference=reference(rules), where=invite_address()
    )
    return make_response(page, {"Cache-Control": "no-store"})


def rules_in_address() -> HouseRules:
    """A preset, with any toggles that the query sets."""
    preset = preset_rules(request.args.get("preset", DEFAULT_PRESET).strip().lower())
    return edit(preset, request.args.to_dict()).checked()


def rules_in_force() -> HouseRules:
    """A reopened game is played under its own rules, which may be older than the table's."""
    game = visit().game()
    return game.rules if game and not game.is_over() else visit().table.rules


def _show(rules: HouseRules) -> str:
    return render_template(
        "rules/show.html",
        rules=rules,
        reference=reference(rules),
        answers=answers(rules),
        pairs=pairs(rules),
        search_words=SEARCH_WORDS,
        presets=PRESETS,
    )
