"""Head starts, bonuses and fines, from a game's score sheet."""

from flask import request

from scorekeeper.i18n import _, ngettext
from scorekeeper.ledger.actions import adjustments
from scorekeeper.ledger.changes import Change
from scorekeeper.rules.limits import TYPED_POINTS
from scorekeeper.rules.numbers import whole_number
from scorekeeper.rules.scoring.records import AdjustmentKind
from scorekeeper.rules.wording import listed
from scorekeeper.web import fields, forms
from scorekeeper.web.pages.hands import games
from scorekeeper.web.presenters.game import GameView
from scorekeeper.web.security.access import table_blueprint

blueprint = table_blueprint("adjustments")


@blueprint.post("/games/<id:game_id>/adjustments")
@forms.writes(page=lambda: games.show(**request.view_args or {}))
def add(change: Change, game_id: int) -> None:
    before = GameView.of(change.table.game(game_id))
    adjustments.add(
        change,
        before.game,
        change.table.player(fields.number("player")),
        fields.choice("kind", AdjustmentKind),
        whole_number(fields.text("points"), 1, TYPED_POINTS, _("Points"), "points"),
        fields.text("reason"),
    )
    _confirm_a_new_result(before)


@blueprint.post("/games/<id:game_id>/adjustments/remove")
@forms.writes()
def remove(change: Change, game_id: int) -> None:
    before = GameView.of(change.table.game(game_id))
    adjustments.remove(change, before.game, fields.text("adjustment"))
    _confirm_a_new_result(before)


def _confirm_a_new_result(before: GameView) -> None:
    after = GameView.of(before.game)
    if after.over and (not before.over or after.leaders != before.leaders):
        title = _("This changes who won") if before.over else _("This ends the game")
        names = after.leaders
        result = ngettext(
            "%(names)s wins.", "%(names)s share the win.", len(names), names=listed(names)
        )
        forms.confirm(title, [result], drastic=_("Do it anyway"), safe=_("Leave it as it is"))
