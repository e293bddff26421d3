"""Where a phone's outbox delivers. Every answer names the ids that it is about."""

from typing import Any, TypeVar

import msgspec
from flask import Response, abort, jsonify, make_response, request

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger.actions import entries, offline_actions
from scorekeeper.ledger.actions.entries import Clash, Delivery, TooEarly, Undeliverable
from scorekeeper.ledger.actions.placing import Unsure
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import entry_in_words
from scorekeeper.web.live import frames
from scorekeeper.web.live.keypad_data import result_json
from scorekeeper.web.presenters.places import question, question_of_action
from scorekeeper.web.security.access import table_blueprint, visit

T = TypeVar("T")

blueprint = table_blueprint("entries")


@blueprint.post("/entries")
def deliver() -> Response:
    delivery = _read(Delivery)
    table, ids = visit().table, [change.id for change in delivery.changes]
    try:
        game_id = entries.record(table, delivery, visit().stamp())
    except Clash as clash:
        return _no(409, "clash", ids=ids, **_both_sides(clash))
    except Unsure as doubt:
        return _no(409, "unsure", ids=ids, **question(doubt))
    except Undeliverable as refusal:
        status = "early" if isinstance(refusal, TooEarly) else "refused"
        return _no(
            422, status, ids=refusal.ids, error=refusal.message, another=refusal.another_hand
        )
    except Refused as refusal:
        return _no(422, "refused", ids=ids, error=refusal.message)
    frame = frames.commit_and_push(table)
    return jsonify(status="saved", ids=ids, game=game_id, revision=frame.version.revision)


@blueprint.post("/actions")
def act() -> Response:
    table, step = visit().table, _read(offline_actions.Step)
    try:
        game, leads_to = offline_actions.take(table, step, visit().stamp())
    except offline_actions.MovedOn as doubt:
        asked = question_of_action(
            doubt.game, starts=isinstance(step.action, offline_actions.Start)
        )
        return _no(409, "unsure", ids=[step.id], **asked)
    except Refused as refusal:
        return _no(422, "refused", ids=[step.id], error=refusal.message)
    totals = game.sheet().totals
    revision = frames.commit_and_push(table).version.revision
    return jsonify(status="saved", ids=[step.id], game=leads_to, revision=revision, totals=totals)


def _read(shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.get_data(), type=shape)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        detail = str(error)[:200]
        abort(_no(400, "unreadable", error=_("The server can't read that save."), detail=detail))


def _no(code: int, status: str, **detail: Any) -> Response:
    db.session.rollback()
    return make_response(jsonify(status=status, **detail), code)


def _both_sides(clash: Clash) -> dict[str, Any]:
    game = clash.hand.game
    disagreements = []
    for each in clash.disagreements:
        entry = clash.hand.entries.get(each.player)
        disagreements.append(
            {
                "player": each.player,
                "name": game.table.player(each.player).name,
                "by": entry and entry.stamp and entry.stamp.name,
                "result": result_json(each.theirs),
                "theirs": entry_in_words(each.theirs.summary(game.rules) if each.theirs else None),
                "mine": entry_in_words(each.mine.summary(game.rules) if each.mine else None),
            }
        )
    return {
        "disagreements": disagreements,
        "side": clash.their_side,
        "another": clash.elsewhere.hand,
        "inserts": clash.elsewhere.inserts,
    }
