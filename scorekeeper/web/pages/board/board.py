"""The board, and the two ways that a phone keeps it fresh."""

from flask import Response, jsonify, render_template, request

from scorekeeper.web.live import frames
from scorekeeper.web.live.server import live_server
from scorekeeper.web.presenters.marks import marks_of
from scorekeeper.web.security import cookies
from scorekeeper.web.security.access import table_blueprint, visit

blueprint = table_blueprint("board")


@blueprint.get("/")
def show() -> str:
    here = visit()
    cookies.issue(here.table, here.role, here.kept_id)
    cookies.note_last_table(here.table)
    return render_template("board/show.html", frame=frames.draw(here.table))


@blueprint.get("/frame")
def poll() -> Response:
    table = visit().table
    tag = frames.version(table).tag
    unchanged = request.if_none_match.contains_weak(tag)
    response = Response(status=304) if unchanged else jsonify(frames.draw(table).for_phones())
    response.set_etag(tag, weak=True)
    return response


@blueprint.get("/roster")
def roster() -> Response:
    """Clockwise. A phone keeps it, to start games with no server."""
    players = visit().table.roster
    marks = marks_of(players)
    return jsonify([(p.id, p.name, (marks[p.id].text, marks[p.id].colour)) for p in players])


@blueprint.get("/stream")
def stream() -> Response:
    """Admits a listener for the server to stream to. Under plain WSGI, 204 says to poll."""
    if live_server().streams:
        here = visit()
        live_server().admit(frames.draw(here.table), cookies.seal(here.table, here.role))
    return Response(status=204)
