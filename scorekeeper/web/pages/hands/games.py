"""A game's score sheet, and starting, ending and reopening it."""

from flask import Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.i18n import _, ngettext, pgettext
from scorekeeper.ledger.actions import games, roster, rulebook, seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.models import Player
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import dated
from scorekeeper.web import fields, forms
from scorekeeper.web.pages.table import arrivals
from scorekeeper.web.presenters.game import GameView
from scorekeeper.web.presenters.news import news_of_game
from scorekeeper.web.presenters.next_game import next_game
from scorekeeper.web.presenters.score_sheet import ScoreSheetView
from scorekeeper.web.security.access import needs, table_blueprint, visit

blueprint = table_blueprint("games")


@blueprint.get("/hands")
def current() -> ResponseReturnValue:
    game = visit().game()
    return show(game.id) if game else redirect(url_for("board.show"), 303)


@blueprint.get("/games/<id:game_id>")
def show(game_id: int) -> str:
    return render_template("games/show.html", view=ScoreSheetView.of(visit().table.game(game_id)))


@blueprint.get("/games/<id:game_id>/news")
def news(game_id: int) -> str:
    return render_template("games/_news.html", lines=news_of_game(visit().table.game(game_id)))


@blueprint.get("/games/new")
@needs(Role.JOIN)
def ask_players() -> Response:
    table, game_id = visit().table, fields.optional_number("after")
    return forms.panel(
        "games/_players.html", offer=next_game(table, table.game(game_id) if game_id else None)
    )


@blueprint.post("/games")
@forms.writes()
def start(change: Change) -> None:
    """Beside whatever else is being played."""
    arrangement = fields.optional_choice("arrangement", games.Arrangement)
    game = games.start(change, _as_chosen(change), arrangement)[0]
    forms.go_on_to(url_for("board.show", game=game.id))


@blueprint.post("/games/<id:game_id>/next")
@forms.writes()
def start_next(change: Change, game_id: int) -> None:
    follows = change.table.game(game_id)
    if not follows.on_board:
        return forms.tell(_("Someone else had just started this game."))
    if not follows.is_over():
        raise Refused(_("That game is still being played."))
    players = _as_chosen(change)
    arrangement = fields.optional_choice("arrangement", games.Arrangement)
    keeps_teams = "same_teams" in request.form and arrangement in (None, games.Arrangement.TOGETHER)
    # The same players are not asked afresh what the table has settled.
    is_rematch = "again" in request.form or keeps_teams
    if is_rematch and not arrangement and all(follows.seat_of(each.id) for each in players):
        arrangement = games.Arrangement.TOGETHER
    started = games.start(change, players, arrangement, follows)
    if keeps_teams:
        seating.keep_teams(change, started[0], {s.player_id: s.team for s in follows.seats})
    return None


@blueprint.post("/games/<id:game_id>/end")
@forms.writes()
def end(change: Change, game_id: int) -> None:
    view = GameView.of(change.table.game(game_id))
    if view.unfinished and not view.over and not fields.text("anyway"):
        raise forms.AskFirst("games/_unfinished.html", view=view)
    games.finish(change, view.game)


@blueprint.post("/games/<id:game_id>/reopen")
@forms.writes(then="board.show")
def reopen(change: Change, game_id: int) -> None:
    game, today = change.table.game(game_id), change.table.today
    consequences = []
    if game.is_over() and game.day != today:
        consequences += [
            _(
                "Hands entered from now on will count for %(date)s, not for today.",
                date=dated(game.day, today),
            ),
            _("To correct an old hand, just tap its figure on the score sheet."),
        ]
    if game.is_over() and games.ended_by_reopening(game):
        consequences.insert(0, _("The game that has just been started will end, with no hands."))
    games.reopen(change, game)  # first, so that nobody agrees to what is then refused
    if consequences:
        forms.confirm(
            _("Reopen this game?"),
            consequences,
            drastic=_("Reopen it"),
            safe=_("Leave it finished"),
        )


@blueprint.post("/games/<id:game_id>/day")
@forms.writes(page=lambda: show(**request.view_args or {}))
def redate(change: Change, game_id: int) -> None:
    games.redate(change, change.table.game(game_id), fields.day("day"))


@blueprint.post("/games/<id:game_id>/delete")
@forms.writes(then="board.show")
def delete(change: Change, game_id: int) -> None:
    game = change.table.game(game_id)
    loss = ngettext(
        "The game of %(date)s, with its %(num)s hand, will leave the history and the standings.",
        "The game of %(date)s, with its %(num)s hands, will leave the history and the standings.",
        len(game.sheet().hands),
        date=dated(game.day, change.table.today),
    )
    forms.confirm(
        _("Delete this game?"),
        [loss, _("The log can undo it.")],
        drastic=pgettext("a game", "Delete it"),
        safe=pgettext("a game", "Keep it"),
    )
    games.delete(change, game)


@blueprint.post("/games/<id:game_id>/note")
@forms.writes(page=lambda: show(**request.view_args or {}))
def annotate(change: Change, game_id: int) -> None:
    games.annotate(change, change.table.game(game_id), fields.text("note"))


@blueprint.post("/games/<id:game_id>/teams")
@forms.writes()
def teams(change: Change, game_id: int) -> None:
    verb = seating.form_teams if fields.text("teams") == "on" else seating.disband_teams
    verb(change, change.table.game(game_id))


@blueprint.post("/missed-hand")
@forms.writes()
def choose_missed_hand(change: Change) -> None:
    rulebook.choose_missed_hand(change, fields.text("missed_hand"))


def _as_chosen(change: Change) -> list[Player]:
    """Takes up the form's rules and seats, and returns its players."""
    if preset := fields.text("preset"):
        rulebook.switch_for_the_next_game(change, preset)
    ticked = [*dict.fromkeys(fields.numbers("player"))]
    newcomers = arrivals.people_named(change, "players", taken=ticked)
    players = [*map(change.table.player, ticked), *newcomers]
    roster.sit_in_order(change, players)
    return players
