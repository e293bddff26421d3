"""The Table tab: who is here, in what order, and who has gone."""

from flask import Response, render_template

from scorekeeper.db.session import commit_and_release
from scorekeeper.i18n import _
from scorekeeper.ledger.actions import removing_players, roster, seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.codes import Role
from scorekeeper.rules.limits import EMOJI
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import Team
from scorekeeper.web import fields, forms
from scorekeeper.web.pages.table import arrivals
from scorekeeper.web.security.access import needs, table_blueprint, visit

blueprint = table_blueprint("players")


@blueprint.get("/players")
def show() -> str:
    table = visit().table
    roster_now, open_games, playing = table.roster, table.open_games(), table.playing()
    with_scores = removing_players.with_scores(table)
    commit_and_release()  # a long page must not hold up other tables' saves
    return render_template(
        "players/show.html",
        open_games=open_games,
        with_scores=with_scores,
        resting=[player for player in roster_now if player.id not in playing],
        left={seat.player_id for game in open_games for seat in game.seats},
        retired=[player for player in table.players if player.retired],
    )


@blueprint.post("/players")
@forms.writes(page=show)
def add(change: Change) -> None:
    table = change.table
    here = table.playing() if table.open_games() else {player.id for player in table.roster}
    if not (players := arrivals.people_named(change, "name", taken=here)):
        raise Refused(_("Type a name."), field="name")
    arrivals.deal_in(change, players)


@blueprint.post("/players/<id:player_id>/name")
@forms.writes(page=show)
def rename(change: Change, player_id: int) -> None:
    roster.rename(change, change.table.player(player_id), fields.text("name"))


@blueprint.get("/players/<id:player_id>/emoji")
@needs(Role.JOIN)
def ask_emoji(player_id: int) -> Response:
    table = visit().table
    player = table.player(player_id)
    game = seating.game_of(table, player)
    rivals = map(table.player, game.present) if game else ()
    taken = {rival.emoji for rival in rivals if rival is not player}
    free = [emoji for emoji in EMOJI if emoji not in taken]
    return forms.panel("players/_emoji.html", player=player, choices=free)


@blueprint.post("/players/<id:player_id>/emoji")
@forms.writes()
def choose_emoji(change: Change, player_id: int) -> None:
    roster.choose_emoji(change, change.table.player(player_id), fields.text("emoji"))


@blueprint.get("/seats")
@needs(Role.JOIN)
def ask_seats() -> Response:
    table, game_id = visit().table, fields.optional_number("game")
    players = map(table.player, table.game(game_id).present) if game_id else table.roster
    return forms.panel("players/_seats.html", players=list(players))


@blueprint.post("/seats")
@forms.writes()
def set_seats(change: Change) -> None:
    """Any who were not tapped follow, as they sat."""
    in_order = dict.fromkeys([*fields.numbers("player"), *fields.numbers("seated")])
    roster.sit_in_order(change, [*map(change.table.player, in_order)])


@blueprint.get("/players/<id:player_id>/merge")
@needs(Role.JOIN)
def ask_merge(player_id: int) -> Response:
    return forms.panel("players/_merge.html", player=visit().table.player(player_id))


@blueprint.post("/players/<id:player_id>/merge")
@forms.writes()
def merge(change: Change, player_id: int) -> None:
    table = change.table
    removing_players.merge(change, table.player(player_id), table.player(fields.number("player")))


@blueprint.post("/players/<id:player_id>/arrive")
@forms.writes()
def arrive(change: Change, player_id: int) -> None:
    arrivals.deal_in(change, [roster.add(change, change.table.player(player_id).name)])


@blueprint.post("/players/<id:player_id>/leave")
@forms.writes()
def leave(change: Change, player_id: int) -> None:
    seating.leave(change, change.table.player(player_id))


@blueprint.post("/players/<id:player_id>/retire")
@forms.writes()
def retire(change: Change, player_id: int) -> None:
    roster.retire(change, change.table.player(player_id))


@blueprint.post("/players/<id:player_id>/delete")
@forms.writes()
def delete(change: Change, player_id: int) -> None:
    removing_players.delete(change, change.table.player(player_id))


@blueprint.get("/players/<id:player_id>/move")
@needs(Role.JOIN)
def ask_move(player_id: int) -> Response:
    table = visit().table
    player = table.player(player_id)
    game = seating.game_of(table, player)
    return forms.panel(
        "players/_move.html", player=player, game=game, open_games=table.open_games()
    )


@blueprint.post("/games/<id:game_id>/seats/<id:player_id>")
@forms.writes()
def move(change: Change, game_id: int, player_id: int) -> None:
    game, player = change.table.game(game_id), change.table.player(player_id)
    seating.require_open(game)
    arrivals.deal_in(change, [player], game)
    if team := fields.optional_choice("team", Team):
        seating.join_team(change, game, player, team)
