"""A table's name, time zone and secrets."""

from flask import Response, jsonify, make_response, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.db.session import commit_and_release
from scorekeeper.ledger import passes
from scorekeeper.ledger.actions import table_settings
from scorekeeper.ledger.changes import Change, begin_change
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.transfer import purge
from scorekeeper.rules.refusal import Refused
from scorekeeper.web import fields, forms, uploads
from scorekeeper.web.addresses import invite_address
from scorekeeper.web.damage import damage_watch
from scorekeeper.web.live import frames
from scorekeeper.web.security import cookies
from scorekeeper.web.security.access import needs, table_blueprint, visit

blueprint = table_blueprint("table")


@blueprint.get("/settings")
@needs(Role.JOIN)
def show() -> Response:
    page = render_template(
        "table/show.html", zones=table_settings.time_zones(), where=invite_address()
    )
    return make_response(page, {"Cache-Control": "no-store"})


@blueprint.post("/settings")
@forms.writes(page=show)
def describe(change: Change) -> None:
    table_settings.describe(change, fields.text("table_name"), fields.text("time_zone"))


@blueprint.get("/notices")
@needs(Role.HOST)
def host_notices() -> Response:
    commit_and_release()
    damage_watch().look()
    return jsonify(html=render_template("table/_host_notices.html").strip())


@blueprint.post("/codes")
@needs(Role.HOST)
@forms.writes()
def replace_code(change: Change) -> None:
    table_settings.replace_code(change, fields.choice("role", Role))
    if also := fields.optional_choice("also", Role):
        table_settings.replace_code(change, also)
    cookies.issue(change.table, Role.HOST, visit().kept_id)


@blueprint.post("/delete")
@needs(Role.HOST)
def delete() -> ResponseReturnValue:
    table = visit().table
    slug, table_id = table.slug, table.id
    passes.void([cookies.seal(table, role) for role in Role])
    try:
        table_settings.mark_deleted(begin_change(table, visit().stamp()), fields.text("confirm"))
    except Refused as refusal:
        return forms.again(show, refusal)
    frames.commit_and_push(table)
    purge.purge_table(table_id)
    uploads.discard(slug)
    cookies.withdraw(slug)
    return forms.done(None, "home.show", deleted="")
