"""The board, and the two ways that a phone keeps it fresh."""

from collections.abc import Callable

from flask import Response, jsonify, render_template, request

from scorekeeper.web import frames, passes
from scorekeeper.web.access import table_blueprint, visit

blueprint = table_blueprint("board")

Admit = Callable[[frames.Frame, str], None]


@blueprint.get("/")
def show() -> str:
    here = visit()
    passes.issue(here.table, here.role, here.player_id)
    passes.note_last_table(here.table)
    return render_template("board/show.html", frame=frames.draw(here.table))


@blueprint.get("/frame")
def poll() -> Response:
    table = visit().table
    tag = frames.version(table).tag
    unchanged = request.if_none_match.contains_weak(tag)
    response = Response(status=304) if unchanged else jsonify(frames.draw(table).for_phones())
    response.set_etag(tag, weak=True)
    return response


@blueprint.get("/stream")
def stream() -> Response:
    """Admits a listener for the server to stream to. Under plain WSGI, 204 says to poll."""
    admit: Admit | None = request.environ.get("asgi.scope", {}).get("scorekeeper.admit")
    if admit:
        here = visit()
        admit(frames.draw(here.table), passes.seal(here.table, here.role))
    return Response(status=204)
