"""Standings over a season, past champions, and each player's page."""

from datetime import timedelta

from flask import render_template, request

from scorekeeper.i18n import pgettext
from scorekeeper.ledger import history
from scorekeeper.rules.history.seasons import Period, Season
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.web import fields
from scorekeeper.web.presenters.overall import results_of
from scorekeeper.web.presenters.result_text import standings_text
from scorekeeper.web.security.access import table_blueprint, visit

blueprint = table_blueprint("standings")
_CHAMPIONS_LISTED = {Period.YEAR: 30, Period.MONTH: 24, Period.WEEK: 8}


@blueprint.get("/standings")
def show() -> str:
    return render_template("standings/show.html", standings_text=standings_text, **_season())


@blueprint.get("/players/<id:player_id>")
def player(player_id: int) -> str:
    shown = visit().table.player(player_id)
    return render_template("standings/player.html", player=shown, **_season())


@blueprint.get("/champions")
def champions() -> str:
    table = visit().table
    days, today = history.days_played(table)[::-1], table.today
    table.load_players()
    past = {}
    for period, most in _CHAMPIONS_LISTED.items():
        seasons = dict.fromkeys(Season.around(day, period) for day in days)
        over = [season for season in seasons if season.last < today][:most]
        past[period] = [(season, history.careers_over(table, season)) for season in over]
    return render_template("standings/champions.html", past=past, methods=_method_names())


def _method_names() -> dict[str, str]:
    toggle = TOGGLES["method"]
    return {method: pgettext(toggle.key, label) for method, label in toggle.choices.items()}


def _season() -> dict[str, object]:
    """Stepping back passes over times with no games."""
    table, period = visit().table, fields.optional_choice("period", Period) or Period.ALL
    day = min(fields.day("on"), table.today) if request.args.get("on") else table.today
    season = Season.around(day, period)
    table.load_players()
    return {
        "season": season,
        "earlier": period is not Period.ALL and history.last_day_before(table, season.first),
        "later": season.last < table.today and season.last + timedelta(days=1),
        "by_method": history.careers_over(table, season),
        "results": results_of(table, day) if period is Period.TODAY else [],
        "methods": _method_names(),
    }
