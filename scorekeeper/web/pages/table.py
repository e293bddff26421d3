"""A table's name, time zone and secrets."""

from flask import Response, make_response, render_template

from scorekeeper.ledger import tables
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.codes import Role
from scorekeeper.web import forms, passes
from scorekeeper.web.access import needs, table_blueprint, visit
from scorekeeper.web.pages.invite import whereabouts

blueprint = table_blueprint("table")


@blueprint.get("/settings")
@needs(Role.JOIN)
def show() -> Response:
    page = render_template("table/show.html", zones=tables.time_zones(), where=whereabouts())
    return make_response(page, {"Cache-Control": "no-store"})


@blueprint.post("/settings")
@forms.writes(page=show)
def describe(change: Change) -> None:
    tables.describe(change, forms.text("table_name"), forms.text("time_zone"))


@blueprint.post("/codes")
@needs(Role.HOST)
@forms.writes()
def replace_code(change: Change) -> None:
    tables.replace_code(change, forms.choice("role", Role))
    passes.issue(change.table, Role.HOST, visit().player_id)
