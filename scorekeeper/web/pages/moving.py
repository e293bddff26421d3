"""Bringing a whole table here from another server, and following any import's progress."""

import re
import secrets

from flask import Blueprint, Response, jsonify, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.ledger import archiving, clock, importing
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.models import Stamp
from scorekeeper.rules.refusal import Refused
from scorekeeper.sheets.archive import read_archive
from scorekeeper.web import doorman, fields, forms, passes, uploads
from scorekeeper.web.heavy_jobs import heavy_job

blueprint = Blueprint("moving", __name__)


@blueprint.get("/import")
def show() -> str:
    return render_template("home/move.html", ticket=secrets.token_hex(16))


@blueprint.post("/import")
def bring() -> ResponseReturnValue:
    try:
        data = uploads.received()
        doorman.admit_new_table()
        ticket = (
            fields.text("ticket") if re.fullmatch(uploads.TICKET, fields.text("ticket")) else None
        )
        with heavy_job():
            stamp = Stamp(None, passes.device(), clock.now())
            table = archiving.from_archive(read_archive(data), stamp, ticket=ticket)
    except Refused as refusal:
        return forms.again(show, refusal)
    passes.issue(table, Role.HOST, None)
    return forms.done(None, "board.show", slug=table.slug)


@blueprint.get("/progress/<ticket:ticket>")
def progress(ticket: str) -> Response:
    """Only whoever sent the file knows its ticket."""
    stored, in_all = importing.hands_stored(ticket) or (0, 0)
    return jsonify(stored=stored, in_all=in_all)
