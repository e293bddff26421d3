"""The questions that come up when someone is added to a table or a game, on whichever page."""

from collections.abc import Collection, Sequence

from scorekeeper.i18n import _
from scorekeeper.ledger.actions import arrivals, roster, seating
from scorekeeper.ledger.actions.games import Arrangement
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Player
from scorekeeper.rules.names import split_names
from scorekeeper.rules.refusal import Refused
from scorekeeper.web import fields, forms


def people_named(change: Change, field: str, *, taken: Collection[int] = ()) -> list[Player]:
    """The players that a typed list means. Nobody is taken for a namesake without being asked."""
    names = split_names(fields.text(field), field)
    namesakes = filter(None, (roster.find(change.table, name) for name in names))
    for known in namesakes:
        if known.id in taken:
            raise Refused(
                _(
                    "%(name)s is here already. If this is another %(name)s, add an initial.",
                    name=known.name,
                ),
                field=field,
            )
        if known.id not in fields.numbers("same"):
            raise forms.AskFirst("players/_namesake.html", known=known, field_name=field)
    return [roster.add(change, name) for name in names]


def deal_in(change: Change, players: Sequence[Player], game: Game | None = None) -> None:
    """Into that game; or else, those who are in none, into whichever suits."""
    table = change.table
    seated = game.present if game else table.playing()
    players = [player for player in players if player.id not in seated]
    asked_about = fields.optional_number("game")
    game = table.game(asked_about) if asked_about else game or arrivals.game_for(table, players)
    if not game or not players:
        return
    under_way = len(game.present) >= 2  # so cards may have been dealt without them
    if not arrivals.admit(
        change, game, players, fields.optional_choice("arrangement", Arrangement)
    ):
        return
    if first_hand := fields.optional_number("hand"):
        for player in players:
            seating.start_with_hand(change, game, player, first_hand)
    elif under_way:
        record = game.record()
        raise forms.AskFirst(
            "players/_first_hand.html",
            newcomers=[player.name for player in players],
            game_id=game.id,
            number=record.hand_number,
            is_being_counted=bool(record.open_hand and record.open_hand.played),
        )
