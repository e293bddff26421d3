"""The board for a television: read-only, and plain enough for an old one's browser."""

from flask import Response, make_response, render_template, request

from scorekeeper.web.addresses import invite_address
from scorekeeper.web.live import frames
from scorekeeper.web.presenters.board import view_board
from scorekeeper.web.security import cookies
from scorekeeper.web.security.access import table_blueprint, visit

blueprint = table_blueprint("tv")


@blueprint.get("/tv")
def show() -> Response:
    return _render("tv/show.html")


@blueprint.get("/tv/frame")
def frame() -> Response:
    return _render("tv/_frame.html")


def _render(template: str) -> Response:
    here = visit()
    cookies.issue(here.table, here.role, here.kept_id)  # it may stay open past a cookie's life
    shows_code = here.can_write and request.args.get("code") == "on"
    page = render_template(
        template,
        views=view_board(here.table),
        tag=frames.version(here.table).tag,
        where=invite_address() if shows_code else None,
    )
    return make_response(page, {"Cache-Control": "no-store"})
