"""A table's name, time zone and secrets."""

from flask import Response, make_response, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.ledger import purging, tables
from scorekeeper.ledger.changes import Change, begin_change
from scorekeeper.ledger.codes import Role
from scorekeeper.rules.refusal import Refused
from scorekeeper.web import fields, forms, frames, passes, uploads
from scorekeeper.web.access import needs, table_blueprint, visit
from scorekeeper.web.whereabouts import whereabouts

blueprint = table_blueprint("table")


@blueprint.get("/settings")
@needs(Role.JOIN)
def show() -> Response:
    page = render_template("table/show.html", zones=tables.time_zones(), where=whereabouts())
    return make_response(page, {"Cache-Control": "no-store"})


@blueprint.post("/settings")
@forms.writes(page=show)
def describe(change: Change) -> None:
    tables.describe(change, fields.text("table_name"), fields.text("time_zone"))


@blueprint.post("/codes")
@needs(Role.HOST)
@forms.writes()
def replace_code(change: Change) -> None:
    tables.replace_code(change, fields.choice("role", Role))
    passes.issue(change.table, Role.HOST, visit().player_id)


@blueprint.post("/delete")
@needs(Role.HOST)
def delete() -> ResponseReturnValue:
    table = visit().table
    slug, table_id = table.slug, table.id
    try:
        tables.condemn(begin_change(table, visit().stamp()), fields.text("confirm"))
    except Refused as refusal:
        return forms.again(show, refusal)
    frames.commit_and_push(table)
    purging.purge_table(table_id)
    uploads.discard(slug)
    passes.withdraw(slug)
    return forms.done(None, "home.show")
