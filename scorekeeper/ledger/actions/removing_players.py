"""Taking a name off the roster: merged with another, or deleted if it has no hands."""

from dataclasses import replace

from sqlalchemy import Text, cast, exists, select, type_coerce

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger import consistency, events, handover
from scorekeeper.ledger.actions import roster, seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Hand, Handover, Player, Seat, Table
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import dated


def merge(change: Change, extra: Player, kept: Player) -> None:
    """Gives `kept` all that `extra` has played. Phones that were `extra`'s become `kept`'s."""
    table = change.table
    if extra is kept:
        raise Refused(_("Choose the other name that they go by."))
    games = handover.possible_in(table.owns_game(), extra.id, kept.id)
    handover.hand_over(change, games, extra.id, kept.id)
    change.set(extra, handed_over=Handover(kept.id, games))
    for seat in _seats_of(extra):
        _hand_over_seat(change, seat, kept)
        for hand in seat.game.hands:
            _check_only_one_played(hand, extra, kept)
            _replace_in_hand(change, hand, extra.id, kept.id)
    change.set(kept, retired=kept.retired and extra.retired)
    change.set(extra, hidden=True, name_key=roster.unused_key(), merged_into=kept.id)
    consistency.check_seating(table)
    change.report(events.Merged(extra.name, kept.name))


def delete(change: Change, player: Player) -> None:
    if player.id in with_scores(change.table):
        raise Refused(_("%(name)s has scores, so can only retire.", name=player.name))
    seats = _seats_of(player)
    if any(seat.game.seats == [seat] for seat in seats):
        raise Refused(_("%(name)s is a game's only player.", name=player.name))
    for seat in seats:
        game = seat.game
        change.set(seat, hidden=True)
        change.set(game, lot=game.seats[0].player_id if game.lot == player.id else game.lot)
        for hand in game.hands:
            _replace_in_hand(change, hand, player.id, None)
    change.set(player, hidden=True, name_key=roster.unused_key())
    change.report(events.PlayerDeleted(player.name))


def with_scores(table: Table) -> set[int]:
    """The players who have an entry, other than sitting out, or an adjustment."""
    own, entries = cast(Player.id, Text), type_coerce(Hand.entries, Text)
    has_entry = entries.contains('"' + own + '":{')
    sat_out = entries.contains('"' + own + '":{"result":{"kind":"sat-out"')
    has_played = (
        exists().where(Hand.game_id == Game.id, has_entry, ~sat_out).correlate(Game, Player)
    )
    is_adjusted = type_coerce(Game.adjustments, Text).contains('"player":' + own + ",")
    # From each player's seats to their games. A join would read every game for every player.
    in_a_game = Seat.game.has(table.owns_game() & (has_played | is_adjusted))
    scored = exists().where(Seat.player_id == Player.id, in_a_game)
    return set(db.session.scalars(select(Player.id).where(Player.table_id == table.id, scored)))


def _seats_of(player: Player) -> list[Seat]:
    own = select(Game).join(Seat).where(player.table.owns_game(), Seat.player_id == player.id)
    games = db.session.scalars(own).unique()
    return [seat for game in games if (seat := game.seat_of(player.id))]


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


def _check_only_one_played(hand: Hand, extra: Player, kept: Player) -> None:
    played = hand.record().played
    if extra.id in played and kept.id in played:
        raise Refused(
            _(
                "%(name)s and %(other)s both have an entry in hand %(hand)s of %(date)s. "
                "If they are one person, remove one of those first.",
                name=extra.name,
                other=kept.name,
                hand=hand.number,
                date=dated(hand.game.day, kept.table.today),
            )
        )


def _replace_in_hand(change: Change, hand: Hand, old: int, new: int | None) -> None:
    def renamed(player: int | None) -> int | None:
        return new if player == old else player

    entries = dict(hand.entries)
    if (entry := entries.pop(old, None)) and new and new not in hand.record().played:
        entries[new] = entry
    change.set(
        hand,
        entries=entries,
        dealt=tuple(dict.fromkeys(filter(None, map(renamed, hand.dealt)))),
        dealer=renamed(hand.dealer),
        named_first=renamed(hand.named_first),
        named_dealer=renamed(hand.named_dealer),
    )
