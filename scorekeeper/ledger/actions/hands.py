"""Dealing, voiding, and naming a starter or a dealer."""

from datetime import datetime

from scorekeeper.clock import came_after
from scorekeeper.i18n import _, ngettext
from scorekeeper.ledger import events
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Entry, Game, Hand, Player, Stamp
from scorekeeper.rules.house.house_rules import Ending
from scorekeeper.rules.limits import HANDS_A_GAME
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.first_player import dealer
from scorekeeper.rules.scoring.records import IN_PILE, Result


def existing_or_next(game: Game, number: int, at: datetime) -> Hand:
    """The hand of that number. Until it has begun, it follows who is seated now."""
    if number == len(game.hands) + 1:
        append_empty(game, at)
    hand = game.hand(number)
    record = hand.record()
    has_its_deal = hand.dealt and all(map(game.seat_of, hand.dealt))
    if not record.played and (not has_its_deal or not any(h.played for h in game.hands[number:])):
        # Only elimination makes it take the scores to know who is in.
        by_scores = game.rules.ending is Ending.ELIMINATION
        seated = game.sheet().still_in if by_scores else game.present
        # The hand may have waited on a phone since before someone arrived, or left.
        later = {s.player_id for s in game.seats if s.arrived_at and came_after(s.arrived_at, at)}
        gone = {s.player_id for s in game.seats if s.left_at and came_after(s.left_at, at)}
        hand.dealt = _clockwise(game, {*seated, *gone} - later | {*record.results})
        hand.dealer = dealer(game.record(), number, hand.dealt) if hand.dealt else None
        hand.played_at = at
    return hand


def append_empty(game: Game, at: datetime) -> Hand:
    if len(game.hands) >= HANDS_A_GAME:
        raise Refused(
            ngettext(
                "A game holds at most %(num)s hand. End it and start another.",
                "A game holds at most %(num)s hands. End it and start another.",
                HANDS_A_GAME,
            )
        )
    empty = {"dealt": (), "entries": {}, "void": False, "confirmed": False}
    game.hands.append(Hand(number=len(game.hands) + 1, played_at=at, **empty))
    return game.hands[-1]


def deal_in(change: Change, hand: Hand, player_id: int) -> None:
    if player_id not in hand.dealt:
        change.set(hand, dealt=_clockwise(hand.game, {*hand.dealt, player_id}))


def set_result(
    change: Change, hand: Hand, player_id: int, result: Result | None, stamp: Stamp | None = None
) -> None:
    """Sets one entry. Entering someone who was not dealt in says that they were."""
    if result:
        deal_in(change, hand, player_id)
    change.set_entry(hand, player_id, Entry(result, stamp or change.stamp) if result else None)


def enter(change: Change, hand: Hand, player_id: int, result: Result | None, stamp: Stamp) -> None:
    """The same, with a line in the log."""
    game, before = hand.game, hand.record().results.get(player_id)
    if result != before:
        unsaid = IN_PILE if game.rules.counts_wins else None  # merely having lost
        now, was = (r.summary(game.rules) if r and r != unsaid else None for r in (result, before))
        if result is None or now:
            change.report(events.Entered(game.table.player(player_id).name, hand.number, now, was))
        set_result(change, hand, player_id, result, stamp)


def set_void(change: Change, hand: Hand, void: bool) -> None:
    if change.set(hand, void=void):
        change.report(events.Voided(hand.number) if void else events.Unvoided(hand.number))


def confirm(change: Change, hand: Hand) -> None:
    """Says that it is right, though all or part of another hand is the same."""
    if change.set(hand, confirmed=True):
        change.report(events.HandConfirmed(hand.number))


def name_first(change: Change, game: Game, number: int, player: Player) -> None:
    hand = _being_played(change, game, number, player)
    if not game.rules.may_name_first:
        raise Refused(_("This table's rules don't let the first player name someone else."))
    if change.set(hand, named_first=player.id):
        change.report(events.NamedFirst(player.name, number))


def name_dealer(change: Change, game: Game, number: int, player: Player) -> None:
    """The deal moves on from them."""
    hand = _being_played(change, game, number, player)
    if change.set(hand, named_dealer=player.id, dealer=player.id, named_first=None):
        change.report(events.NamedDealer(player.name, number))


def _being_played(change: Change, game: Game, number: int, player: Player) -> Hand:
    sheet = game.sheet()
    if number != sheet.game.hand_number or game.is_over(sheet):
        raise Refused(_("Hand %(hand)s is not the one being played.", hand=number))
    if player.id not in sheet.playing_now:
        raise Refused(_("%(name)s is not in hand %(hand)s.", name=player.name, hand=number))
    return existing_or_next(game, number, change.stamp.at)


def _clockwise(game: Game, player_ids: set[int]) -> tuple[int, ...]:
    return tuple(seat.player_id for seat in game.seats if seat.player_id in player_ids)
