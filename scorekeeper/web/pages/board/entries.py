"""Where a phone's outbox delivers. Every answer names the ids that it is about."""

from typing import Any

import msgspec
from flask import Response, abort, jsonify, make_response, request

from scorekeeper.db.session import db
from scorekeeper.ledger.actions import entries
from scorekeeper.ledger.actions.entries import Clash, Delivery, TooEarly, Undeliverable
from scorekeeper.ledger.actions.placing import Unsure
from scorekeeper.rules.refusal import Refused
from scorekeeper.web.live import frames
from scorekeeper.web.live.phone_state import result_json
from scorekeeper.web.presenters.places import question
from scorekeeper.web.security.access import table_blueprint, visit

blueprint = table_blueprint("entries")


@blueprint.post("/entries")
def deliver() -> Response:
    try:
        delivery = msgspec.json.decode(request.get_data(), type=Delivery)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        abort(400, f"Those entries can't be read: {str(error)[:200]}")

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
                "theirs": each.theirs.words(game.rules) if each.theirs else "no entry",
                "mine": each.mine.words(game.rules) if each.mine else "no entry",
            }
        )
    return {
        "disagreements": disagreements,
        "side": clash.their_side,
        "another": clash.elsewhere.hand,
        "inserts": clash.elsewhere.inserts,
    }
