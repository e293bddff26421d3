"""Bringing a whole table here from another server, and following any import's progress."""

import re
import secrets

from flask import Blueprint, Response, jsonify, render_template
from flask.typing import ResponseReturnValue

from scorekeeper import clock
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.models import Stamp
from scorekeeper.ledger.transfer import import_job, table_import
from scorekeeper.ledger.transfer.archive import read_archive
from scorekeeper.rules.refusal import Refused
from scorekeeper.web import fields, forms, uploads
from scorekeeper.web.heavy_jobs import heavy_job
from scorekeeper.web.security import cookies, rate_limit
from scorekeeper.web.security.password import check_password

blueprint = Blueprint("table_import", __name__)


@blueprint.get("/import")
def show() -> str:
    return render_template("table_import/show.html", ticket=secrets.token_hex(16))


@blueprint.post("/import")
def bring() -> ResponseReturnValue:
    try:
        data = uploads.received()
        rate_limit.count_new_table()
        check_password(fields.text("password"))
        ticket = (
            fields.text("ticket") if re.fullmatch(uploads.TICKET, fields.text("ticket")) else None
        )
        with heavy_job():
            stamp = Stamp(None, cookies.device(), clock.now())
            table = table_import.from_archive(read_archive(data), stamp, ticket=ticket)
    except Refused as refusal:
        return forms.again(show, refusal)
    cookies.issue(table, Role.HOST, None)
    return forms.done(None, "board.show", slug=table.slug)


@blueprint.get("/progress/<ticket:ticket>")
def progress(ticket: str) -> Response:
    """Only whoever sent the file knows its ticket."""
    stored, in_all = import_job.hands_stored(ticket) or (0, 0)
    return jsonify(stored=stored, in_all=in_all)
