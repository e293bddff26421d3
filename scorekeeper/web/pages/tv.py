"""The board for a television: read-only, and plain enough for an old one's browser."""

from flask import Response, make_response, render_template, request

from scorekeeper.web import frames, passes
from scorekeeper.web.access import table_blueprint, visit
from scorekeeper.web.views.board import view_board
from scorekeeper.web.whereabouts import whereabouts

blueprint = table_blueprint("tv")


@blueprint.get("/tv")
def show() -> Response:
    return _render("tv/show.html")


@blueprint.get("/tv/frame")
def frame() -> Response:
    return _render("tv/_frame.html")


def _render(template: str) -> Response:
    here = visit()
    passes.issue(here.table, here.role, here.player_id)  # it may stay open past a cookie's life
    shows_code = here.can_write and request.args.get("code") == "on"
    page = render_template(
        template,
        views=view_board(here.table),
        tag=frames.version(here.table).tag,
        where=whereabouts() if shows_code else None,
    )
    return make_response(page, {"Cache-Control": "no-store"})
