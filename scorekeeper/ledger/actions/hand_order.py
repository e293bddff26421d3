"""Moving a hand within its game, or to another. Rows keep their numbers, and contents move."""

from datetime import datetime
from typing import Any

from scorekeeper.clock import came_after
from scorekeeper.i18n import _
from scorekeeper.ledger import consistency, events
from scorekeeper.ledger.actions import hands, seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Hand
from scorekeeper.rules.limits import SEATS_A_GAME, too_many_seats
from scorekeeper.rules.refusal import Refused

# Entries come first: undo works backwards, and judges a hand's deal by whether it has any.
_EMPTY: dict[str, Any] = {
    "entries": {},
    "dealt": (),
    "dealer": None,
    "named_first": None,
    "named_dealer": None,
    "side": None,
    "void": False,
    "confirmed": False,
}


def swap(change: Change, hand: Hand, other: Hand) -> None:
    """Two hands of one game change places."""
    if not (hand.played and other.played):
        raise Refused(_("Only hands with entries can change places."))
    _require_no_question(hand, other)
    if hand is not other:
        contents, others = _contents(hand), _contents(other)
        change.set(hand, **others)
        change.set(other, **contents)
        change.report(events.HandMoved(hand.number, other.number))


def move(change: Change, hand: Hand, game: Game) -> None:
    """To another game, where it takes its place by when it was entered."""
    if game is hand.game or not hand.played:
        raise Refused(_("Hand %(hand)s has nothing to move to that game.", hand=hand.number))
    _require_no_question(hand)
    for player_id in hand.dealt:
        if game.seat_of(player_id) is None:
            if len(game.seats) >= SEATS_A_GAME:
                raise Refused(too_many_seats())
            seating.add_seat(change, game, change.table.player(player_id))
    contents = _contents(hand) | {"named_first": None, "named_dealer": None}
    if contents["dealer"] not in hand.dealt:
        contents["dealer"] = None
    room = make_room(change, game, number_for(game, hand.played_at), hand.played_at)
    change.set(room, **contents)
    change.set(hand, **_EMPTY)
    consistency.check_hand(room)
    change.report(events.HandChangedGame(hand.number, game.day, room.number))


def number_for(game: Game, played_at: datetime) -> int:
    """Where a hand that was played then belongs: before the first later one, or else last."""
    begun = [hand for hand in game.hands if hand.played or hand.void]
    later = (h for h in begun if came_after(h.played_at, played_at))
    return next((hand.number for hand in later), begun[-1].number + 1 if begun else 1)


def make_room(change: Change, game: Game, number: int, at: datetime) -> Hand:
    """An empty hand of that number. Any from there on move along by one."""
    hands.append_empty(game, at)
    for later in range(len(game.hands), number, -1):
        change.set(game.hand(later), **_contents(game.hand(later - 1)))
    change.set(game.hand(number), **_EMPTY)
    return game.hand(number)


def _require_no_question(*moving: Hand) -> None:
    """A kept save names its hand by number, and would count in whatever took that one's place."""
    named = (row.place or row.save for row in moving[0].game.table.kept_saves)
    if {(each.game, each.hand) for each in named} & {(h.game_id, h.number) for h in moving}:
        raise Refused(_("The board has an open question about this game."))


def _contents(hand: Hand) -> dict[str, Any]:
    return {field: getattr(hand, field) for field in (*_EMPTY, "played_at")}
