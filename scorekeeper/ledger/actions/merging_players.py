"""Making one player of two names."""

from dataclasses import replace

from sqlalchemy import select

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger import consistency, events
from scorekeeper.ledger.actions import roster, seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Hand, Player, Seat, whole
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import dated


def merge(change: Change, extra: Player, kept: Player) -> None:
    """Gives `kept` all that `extra` has played. Phones that were `extra`'s become `kept`'s."""
    table = change.table
    if extra is kept:
        raise Refused(_("Choose the other name that they go by."))
    own = select(Game).join(Seat).where(table.owns_game(), Seat.player_id == extra.id)
    for game in db.session.scalars(own.options(*whole())).unique().all():
        if seat := game.seat_of(extra.id):
            _hand_over_seat(change, seat, kept)
            for hand in game.hands:
                _hand_over_hand(change, hand, extra, kept)
    change.set(kept, retired=kept.retired and extra.retired)
    change.set(extra, hidden=True, name_key=roster.unused_key(), merged_into=kept.id)
    consistency.check_seating(table)
    change.report(events.Merged(extra.name, kept.name))


def _hand_over_seat(change: Change, seat: Seat, kept: Player) -> None:
    game = seat.game
    if own := game.seat_of(kept.id):
        change.set(own, away=own.away and seat.away)
    else:
        own = seating.add_seat(change, game, kept)
        position = seat.position if game.is_over() else kept.position
        change.set(
            own, position=position, team=seat.team, away=seat.away, arrived_at=seat.arrived_at
        )
    change.set(seat, hidden=True)
    if game.lot == seat.player_id:
        change.set(game, lot=kept.id)
    adjustments = (
        replace(each, player=kept.id) if each.player == seat.player_id else each
        for each in game.adjustments
    )
    change.set(game, adjustments=tuple(adjustments))


def _hand_over_hand(change: Change, hand: Hand, extra: Player, kept: Player) -> None:
    played = hand.record().played
    if extra.id in played and kept.id in played:
        raise Refused(
            _(
                "%(name)s and %(other)s both have an entry in hand %(hand)s of %(date)s. "
                "If they are one person, remove one of those first.",
                name=extra.name,
                other=kept.name,
                hand=hand.number,
                date=dated(hand.game.day, change.table.today),
            )
        )
    entries = dict(hand.entries)
    if (entry := entries.pop(extra.id, None)) and kept.id not in played:
        entries[kept.id] = entry
    renamed = {extra.id: kept.id}
    change.set(
        hand,
        entries=entries,
        dealt=tuple(dict.fromkeys(renamed.get(player, player) for player in hand.dealt)),
        dealer=renamed.get(hand.dealer or 0, hand.dealer),
        named_first=renamed.get(hand.named_first or 0, hand.named_first),
        named_dealer=renamed.get(hand.named_dealer or 0, hand.named_dealer),
    )
