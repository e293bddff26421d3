"""Past games, and the overall result of each sitting of several."""

from datetime import date

from flask import render_template

from scorekeeper.i18n import _
from scorekeeper.ledger import history
from scorekeeper.ledger.actions import questions
from scorekeeper.ledger.models import Missing
from scorekeeper.web import fields
from scorekeeper.web.presenters.news import news_of_day
from scorekeeper.web.presenters.overall import results_of
from scorekeeper.web.security.access import table_blueprint, visit

blueprint = table_blueprint("history")
PAGE = 20


@blueprint.get("/history")
def games() -> str:
    table, page = visit().table, fields.optional_number("page") or 1
    newest_first = history.finished(table)[::-1]
    shown = history.outcomes(table, newest_first[(page - 1) * PAGE : page * PAGE])
    if page > 1 and not shown:
        raise Missing(_("The history doesn't go back that far."))
    table.load_players()
    days_of_several = {
        game.day for game in shown if game.label != 1 or game.round > 1 or game.split_into
    }
    results = [result for day in days_of_several for result in results_of(table, day)]
    return render_template(
        "history/games.html",
        games=[game for game in shown if game.hands or game.unfinished],
        days_of_several=days_of_several,
        overalls={game.id: result for result in results for game in result.games},
        in_question=questions.games_in_question(table),
        page=page,
        has_more=len(newest_first) > page * PAGE,
    )


@blueprint.get("/days/<day:day>")
def overall(day: date) -> str:
    if not (results := results_of(visit().table, day)):
        raise Missing(
            _("That day has no overall result. It needs games side by side, all finished.")
        )
    return render_template("history/overall.html", day=day, results=results)


@blueprint.get("/days/<day:day>/news")
def news(day: date) -> str:
    return render_template("games/_news.html", lines=news_of_day(visit().table, day))
