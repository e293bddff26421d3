"""The board for a television: read-only, and plain enough for an old one's browser."""

from flask import Response, make_response, render_template, request

from scorekeeper.ledger import history
from scorekeeper.ledger.models import Table
from scorekeeper.web.addresses import invite_address
from scorekeeper.web.live import frames
from scorekeeper.web.presenters.board import BoardView
from scorekeeper.web.presenters.overall import OverallView, overall_beside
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
    tag = frames.version(here.table).tag
    views, overall = _board(here.table)
    page = render_template(
        template,
        views=views,
        overall=overall,
        tag=tag,
        where=invite_address() if shows_code else None,
    )
    return make_response(page, {"Cache-Control": "no-store"})


def _board(table: Table) -> tuple[list[BoardView], OverallView | None]:
    if not table.has_several_games:
        return [BoardView.of(game) for game in table.board], None
    views = [BoardView.of(game) for game in history.whole_games([each.id for each in table.board])]
    games = [(history.summary_of(view.game, view.sheet), view.marks) for view in views]
    # An earlier day's result stays on the board only so that its players can start again.
    day = max(view.game.day for view in views)
    return [v for v in views if not v.over or v.game.day == day], overall_beside(table, games)
