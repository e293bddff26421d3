"""Past games, standings and each player's page."""

from flask import render_template

from scorekeeper.ledger import history
from scorekeeper.ledger.models import Missing
from scorekeeper.rules.statistics import Period
from scorekeeper.rules.toggles import TOGGLES
from scorekeeper.web import fields
from scorekeeper.web.security.access import table_blueprint, visit

blueprint = table_blueprint("history")
PAGE = 20


@blueprint.get("/history")
def games() -> str:
    table, page = visit().table, fields.optional_number("page") or 1
    newest_first = history.finished(table)[::-1]
    shown = newest_first[(page - 1) * PAGE : page * PAGE]
    if page > 1 and not shown:
        raise Missing("The history doesn't go back that far.")
    return render_template(
        "history/games.html",
        games=[game for game in history.summaries(table, shown) if game.hands or game.unfinished],
        page=page,
        has_more=len(newest_first) > page * PAGE,
    )


@blueprint.get("/standings")
def standings() -> str:
    return render_template("history/standings.html", **_standings())


@blueprint.get("/players/<id:player_id>")
def player(player_id: int) -> str:
    return render_template(
        "history/player.html", player=visit().table.player(player_id), **_standings()
    )


def _standings() -> dict[str, object]:
    period = fields.optional_choice("period", Period) or Period.ALL
    return {
        "period": period,
        "by_method": history.standings(visit().table, period),
        "methods": TOGGLES["method"].choices,
    }
