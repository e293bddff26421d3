"""Which game and hand an entry belongs to, when its phone could not see the table at the time.

The times at which things were entered decide whether to ask, and which answer to put first.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from scorekeeper.clock import came_after
from scorekeeper.ledger.actions import hand_order, offline_games
from scorekeeper.ledger.models import Game, Hand, Missing, Table
from scorekeeper.rules.scoring.merging import fits
from scorekeeper.rules.scoring.records import HandRecord, PlayerId, Result

TOGETHER = timedelta(minutes=1)  # entries this close are for one hand
APART = timedelta(minutes=3)  # another hand could be played in between


@dataclass(frozen=True)
class Entered:
    """What one phone entered for one hand."""

    results: Mapping[PlayerId, Result | None]
    at: datetime
    seen: int  # the last hand that the phone knew to have begun


@dataclass(frozen=True)
class Place:
    game: Game
    hand: int
    inserts: bool = False  # as a hand of its own, before the one that has this number now
    starts_a_game: bool = False  # the one after `game`


class Unsure(Exception):
    """The entries could belong in any of these places. The likeliest is first."""

    def __init__(self, places: list[Place], made_at: datetime, *, of_game: bool) -> None:
        self.places, self.made_at, self.of_game = places, made_at, of_game


def check_game(table: Table, game_id: int, number: int, entered: Entered) -> None:
    """Asks about entries that were made after their game had ended, or whose game has gone."""
    try:
        game = table.game_even_if_removed(game_id)
    except Missing:
        _offer_a_game_on_the_board(table, entered)  # it was begun after a backup, since restored
        raise
    if not game.removed and (game.ended_at is None or came_after(game.ended_at, entered.at)):
        return
    hand = game.hands[number - 1] if number <= len(game.hands) else None
    own = [] if game.removed else [Place(game, min(number, len(game.hands) + 1))]
    following = offline_games.successor(game)
    if own and hand and (_repeats(hand, entered) or (hand.played and not following)):
        return
    if following is None or (game.removed and following.is_over()):
        likely = Place(following or game, 1, starts_a_game=True)
    else:
        likely = elsewhere(following, 0, entered)
    raise Unsure([likely, *own], entered.at, of_game=True)


def _offer_a_game_on_the_board(table: Table, entered: Entered) -> None:
    for game in table.board:
        if all(map(game.seat_of, entered.results)):
            is_over = game.is_over()
            likely = Place(game, 1, starts_a_game=True) if is_over else elsewhere(game, 0, entered)
            raise Unsure([likely], entered.at, of_game=True)


def check_hand(game: Game, number: int, entered: Entered) -> None:
    """Asks about entries that fit the hand that they name, but were made nearer to another."""
    hand = game.hand(number)
    gap = _gap(hand, entered)
    if not hand.played or gap <= TOGETHER or _repeats(hand, entered):
        return
    other = _nearest_that_fits(game, number, entered)
    has_a_rival = other is not None and _gap(other, entered) < gap
    if not has_a_rival and (number <= entered.seen or gap <= APART):
        return
    others = (each for each in _begun(game) if each.number >= entered.seen and each is not hand)
    nearest = sorted(others, key=lambda each: _gap(each, entered))[:2]
    hands = sorted({hand, *nearest, other or hand}, key=lambda each: _gap(each, entered))
    places = [Place(game, each.number) for each in hands]
    raise Unsure([*places, _of_its_own(game, entered.seen, entered)], entered.at, of_game=False)


def elsewhere(game: Game, not_this: int, entered: Entered) -> Place:
    """Where entries go that are not this hand's: a later one that they fit, or one of their own."""
    if other := _nearest_that_fits(game, not_this, entered):
        return Place(game, other.number)
    return _of_its_own(game, not_this, entered)


def hand_being_played(
    game: Game, not_this: int, results: Mapping[PlayerId, Result | None]
) -> Place:
    """The same, where nothing is known of when they were made: the open hand, or a new one."""
    record = game.record()
    playing = record.open_hand or HandRecord(record.hand_number, (), {})
    takes_them = playing.number > not_this and fits(playing, results, game.rules)
    return Place(game, playing.number if takes_them else len(game.hands) + 1)


def strays_in(hand: Hand, following: Hand) -> Iterator[PlayerId]:
    """Who may have put the next hand's cards into this one, which was still waiting for them.

    They then enter the same cards again, since the next hand waits for them too.
    """
    begun = hand.played_at
    late = begun + max(TOGETHER, (following.played_at - begun) / 2)
    for player, entry in hand.entries.items():
        if entry.stamp and entry.stamp.at > late and _holds_cards(entry.result):
            repeat = following.entries.get(player)
            is_settled = hand.confirmed or hand.void or following.void
            if repeat and repeat.result == entry.result and not is_settled:
                yield player


def _holds_cards(result: Result | None) -> bool:
    return result is not None and (result.is_own_count or result.has_pile)


def _of_its_own(game: Game, earliest: int, entered: Entered) -> Place:
    place = Place(game, hand_order.number_for(game, entered.at, earliest))
    return replace(place, inserts=any(h.played or h.void for h in game.hands[place.hand - 1 :]))


def _nearest_that_fits(game: Game, after: int, entered: Entered) -> Hand | None:
    later = (hand for hand in _begun(game) if hand.number > after)
    fitting = (hand for hand in later if fits(hand.record(), entered.results, game.rules))
    return min(fitting, key=lambda hand: _gap(hand, entered), default=None)


def _begun(game: Game) -> list[Hand]:
    return [hand for hand in game.hands if hand.played and not hand.void]


def _gap(hand: Hand, entered: Entered) -> timedelta:
    return abs(entered.at - hand.played_at)


def _repeats(hand: Hand, entered: Entered) -> bool:
    """The same cards for one player say that it is the same hand. Going out twice says little."""
    record, rules = hand.record(), hand.game.rules
    held = (p for p, r in entered.results.items() if _holds_cards(r))
    return any(p in record.results for p in held) and fits(record, entered.results, rules)
