"""Head starts, bonuses and fines."""

from scorekeeper.i18n import _, ngettext
from scorekeeper.ledger import events
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Missing, Player
from scorekeeper.rules.limits import ADJUSTMENTS_A_GAME, REASON_LENGTH
from scorekeeper.rules.names import tidy_text
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import Adjustment, AdjustmentKind


def add(
    change: Change, game: Game, player: Player, kind: AdjustmentKind, amount: int, typed_reason: str
) -> None:
    sheet = game.sheet()
    if player.id not in sheet.players:
        raise Refused(_("%(name)s is not in that game.", name=player.name), field="player")
    if len(game.adjustments) >= ADJUSTMENTS_A_GAME:
        raise Refused(
            ngettext(
                "A game holds at most %(num)s bonus or fine.",
                "A game holds at most %(num)s bonuses and fines.",
                ADJUSTMENTS_A_GAME,
            )
        )
    # Translators: Begins a refusal: "A reason can be at most 60 characters".
    reason = tidy_text(typed_reason, longest=REASON_LENGTH, what=_("A reason"), field="reason")
    after = 0 if kind is AdjustmentKind.HEAD_START else sheet.game.hand_number - 1
    adjustment = Adjustment(player.id, kind, amount, after, reason)
    change.set(game, adjustments=(*game.adjustments, adjustment))
    change.report(events.Adjusted(player.name, adjustment, adjustment.points(game.rules)))


def remove(change: Change, game: Game, key: str) -> None:
    left = list(game.adjustments)
    adjustment = next((each for each in left if each.key == key), None)
    if adjustment is None:
        raise Missing(_("That has been removed already."))
    left.remove(adjustment)
    change.set(game, adjustments=tuple(left))
    name = change.table.player(adjustment.player).name
    change.report(events.AdjustmentRemoved(name, adjustment, adjustment.points(game.rules)))
