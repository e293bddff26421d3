"""Where a phone's outbox delivers, and where the questions that follow are answered."""

import msgspec
from flask import Response, jsonify, make_response, request

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger.actions import questions, saves
from scorekeeper.ledger.changes import Change
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.saves import Delivery
from scorekeeper.web import fields, forms
from scorekeeper.web.live import frames
from scorekeeper.web.security.access import table_blueprint, visit

blueprint = table_blueprint("entries")
_CODES = {"saved": 200, "kept": 202, "unreadable": 400, "clash": 409, "refused": 422}


@blueprint.post("/entries")
def deliver() -> Response:
    try:
        delivery = msgspec.json.decode(request.get_data(), type=Delivery)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        message = _("The server can't read that save.")
        return _reply("unreadable", error=message, detail=str(error)[:200])
    table, ids = visit().table, [save.id for save in delivery.changes]
    try:
        receipt = saves.receive(table, delivery, visit().stamp())
    except Refused as refusal:
        db.session.rollback()
        at_fault = [refusal.field] if refusal.field in ids else ids
        return _reply("refused", ids=at_fault, error=refusal.message)
    newcomers = [each.player for save in delivery.changes for each in save.newcomers]
    real_ids = {"players": {p: table.now_known_as(p) for p in newcomers}} if newcomers else {}
    revision = frames.commit_and_push(table).version.revision
    return _reply(receipt.status, ids=ids, game=receipt.game, revision=revision, **real_ids)


@blueprint.post("/questions/<id:key>")
@forms.writes()
def answer(change: Change, key: int) -> None:
    if not questions.answer(change, key, fields.text("answer")):
        forms.tell(_("That question has been settled already."))


def _reply(status: str, **detail: object) -> Response:
    return make_response(jsonify(status=status, **detail), _CODES[status])
