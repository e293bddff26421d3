"""Whether a save fits the game that it is for, and if not, what has to be asked.

Time can raise a doubt, but never settles one. tests/rules/test_doubts.py is the table of cases.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.scoring.records import (
    IN_PILE,
    GameRecord,
    HandRecord,
    Kind,
    PlayerId,
    Result,
)
from scorekeeper.rules.scoring.saves import (
    Claim,
    End,
    Leave,
    Newcomer,
    Place,
    Reopen,
    Return,
    Save,
    Start,
    Void,
)

QUICKEST_HAND = timedelta(minutes=1)  # nobody plays one in less


@dataclass(frozen=True)
class Situation:
    """What the table knows of the game that a save is for."""

    id: int
    game: GameRecord  # its hands say when each entry was made
    over: bool = False
    ended_at: datetime | None = None
    on_board: bool = True
    stands_in: bool = False  # for the save's own game, which is gone
    elsewhere: Collection[PlayerId] = ()  # who has moved from it to another game


@dataclass(frozen=True)
class Difference:
    player: PlayerId
    stored: Result | None
    sent: Result | None


@dataclass(frozen=True)
class TwoValues:
    """About one player; or about several, where it is the winner or a pile that differs."""

    differences: tuple[Difference, ...]
    stored_side: Side | None = None  # set where it is UNO Flip's side that differs


@dataclass(frozen=True)
class WhichHand: ...


@dataclass(frozen=True)
class WhichGame: ...


@dataclass(frozen=True)
class MovedOn: ...


@dataclass(frozen=True)
class Twice:
    """`suspect` may be a copy of `original`: all of it, or one player's entry."""

    suspect: int
    original: int
    player: PlayerId | None = None


@dataclass(frozen=True)
class Namesake:
    """A phone's newcomer has the name of someone whom the table knows."""

    newcomer: Newcomer
    known: PlayerId


Doubt = TwoValues | WhichHand | WhichGame | MovedOn | Twice | Namesake


def judge(
    now: Situation, save: Save, made_at: datetime, *, follows_one_between: bool = False
) -> tuple[Place, Doubt | None]:
    """Where a save goes, and what must be asked before it does."""
    place, game = Place(now.id, save.hand), now.game
    is_questioned = save.seen is not None and not save.sure
    if save.entries and is_questioned:
        if now.stands_in or _has_left_for_another(now, save):
            return place, WhichGame()
        if not _suits(now, save, made_at):
            likely, *others = places(now, save, made_at)
            has_room = any(
                not merge(_hand(game, p.hand).results, save.entries, game.rules)[1] for p in others
            )
            if follows_one_between and likely.between and not has_room:
                return likely, None  # the answer that put that one in covers this one too
            if likely.between or not _repeats(_hand(game, likely.hand), save, game.rules):
                has_ended = now.ended_at is not None and now.ended_at <= made_at
                return place, WhichGame() if has_ended else WhichHand()
            place = likely
    hand = _hand(game, place.hand)
    if save.entries and (hand.number > _next(game) or (hand.void and save.seen is not None)):
        return place, WhichHand()
    if two_values := _two_values(hand, save, game.rules):
        return place, two_values
    return place, MovedOn() if is_questioned and _has_moved_on(now, save) else None


def places(now: Situation, save: Save, made_at: datetime) -> list[Place]:
    """The hands that entries could be from, the likeliest first. One is a hand of their own."""
    earliest = 1 if now.stands_in else min(save.hand, (save.seen or 0) + 1)
    begun = _begun(now.game, earliest)
    nearest = sorted(begun, key=lambda hand: _distance(hand, made_at))[:3]
    later = (hand for hand in begun if made_at < min(hand.entered_at.values(), default=made_at))
    number = next((hand.number for hand in later), _next(now.game))
    own = Place(now.id, number, between=number < _next(now.game))
    others = [Place(now.id, hand.number) for hand in nearest]
    return [*others, own] if nearest and _was_counted_at(nearest[0], made_at) else [own, *others]


def another_hand(now: Situation, save: Save, made_at: datetime) -> Place:
    """For entries that are not their hand's: a later one with room for them, or their own."""
    for hand in _begun(now.game, save.hand + 1):
        if not merge(hand.results, save.entries, now.game.rules)[1]:
            return Place(now.id, hand.number)
    begun = {Place(now.id, hand.number) for hand in _begun(now.game, 1)}
    return next(place for place in places(now, save, made_at) if place not in begun)


def merge(
    stored: Mapping[PlayerId, Result], claims: Sequence[Claim], rules: HouseRules
) -> tuple[list[Claim], list[Difference]]:
    """Sets one phone's claims against a hand: those to store, and those that disagree with it."""
    by_player = defaultdict[PlayerId, list[Claim]](list)
    for claim in claims:
        by_player[claim.player].append(claim)

    accepted: list[Claim] = []
    differences: list[Difference] = []
    for player, own in by_player.items():
        theirs, mine = stored.get(player), own[-1].result
        if own[1:] and mine == own[0].replaces:
            continue  # taken back before it was sent
        if theirs is None or any(_same(theirs, claim.replaces, rules) for claim in own):
            accepted += own
        elif mine and theirs.kind is mine.kind is Kind.OUT and theirs.has_pile != mine.has_pile:
            accepted += own[-1:] if mine.has_pile else ()  # the pile says more than "went out"
        elif rules.counts_wins and IN_PILE in (theirs, mine) and _lost(theirs) and _lost(mine):
            accepted += own[-1:] if mine != IN_PILE else ()  # cards are kept, though none count
        elif not _same(theirs, mine, rules):
            differences.append(Difference(player, theirs, mine))
        elif not theirs.cards and mine and mine.cards:
            accepted.append(own[-1])  # the cards say more than their total

    sent = {player: own[-1].result for player, own in by_player.items()}
    kept = {**stored, **{claim.player: claim.result for claim in accepted}}
    mine_out = [player for player in sent if _went_out(sent[player])]
    theirs_out = [p for p in stored if _went_out(stored[p]) and _went_out(kept[p])]
    if mine_out and theirs_out and theirs_out[0] not in mine_out:
        winners = [Difference(p, stored.get(p), sent.get(p)) for p in (*theirs_out, *mine_out)]
        differences = list(dict.fromkeys(winners + differences))
    return accepted, differences


def entered_twice(game: GameRecord, numbers: Collection[int]) -> Iterator[Twice]:
    """What may have been entered twice, in those hands or the ones next to them."""
    for hand, following in pairwise(game.hands):
        if hand.number in numbers or following.number in numbers:
            strays = _strays(hand, following, game.rules)
            yield from (Twice(hand.number, following.number, player) for player in strays)
    for number in (each for each in numbers if game.hands[each - 1].counts):
        for other in game.hands:
            earlier, later = sorted((other, game.hands[number - 1]), key=lambda hand: hand.number)
            if earlier is not later and is_a_copy(later, earlier, game.rules):
                yield Twice(later.number, earlier.number)


def is_a_copy(hand: HandRecord, other: HandRecord, rules: HouseRules) -> bool:
    """Whether two whole hands are the same throughout, and nobody has said that that is right."""
    if hand.winner != other.winner or hand.confirmed or not (hand.counts and other.counts):
        return False
    if {*hand.played} != {*other.played} or not hand.entered_at:  # a sheet is taken as written
        return False
    pairs = [(hand.results[player], other.results[player]) for player in hand.played]
    return any(_holds_cards(mine) for mine, _ in pairs) and all(
        _same(mine, theirs, rules)
        and (not (mine.cards and theirs.cards) or sorted(mine.cards) == sorted(theirs.cards))
        for mine, theirs in pairs
    )


def _strays(hand: HandRecord, following: HandRecord, rules: HouseRules) -> Iterator[PlayerId]:
    """Who may have put the next hand's cards into this one, which was still waiting for them.

    Such an entry follows a lull in which a hand could have been played, and comes just before
    the next hand's entries. That hand then waits for the same player, who enters the same again.
    """
    if hand.confirmed or hand.void or following.void or not following.entered_at:
        return
    next_began, lull = min(following.entered_at.values()), timedelta()
    for (_, before), (player, at) in pairwise(sorted(hand.entered_at.items(), key=lambda e: e[1])):
        lull, result = max(lull, at - before), hand.results[player]
        is_late = lull >= QUICKEST_HAND and next_began - at < max(2 * QUICKEST_HAND, lull / 2)
        came_first = player in following.entered_at and at <= following.entered_at[player]
        is_the_same = _same(result, following.results.get(player), rules)
        if is_late and came_first and is_the_same and _holds_cards(result):
            yield player


def _suits(now: Situation, save: Save, made_at: datetime) -> bool:
    """Whether the time at which entries were made agrees with the hand that they name."""
    game, seen = now.game, save.seen or 0
    hand = _hand(game, save.hand)
    unseen = [each for each in _begun(game, seen + 1) if each.entered_at]
    nearest = min(unseen, key=lambda each: _distance(each, made_at), default=None)
    if save.hand <= seen:
        if _corrects_another(game, hand, save):
            return False
        # Its player chose it, unless the table was counting a hand that the phone knew nothing of.
        is_nearer = nearest and _distance(nearest, made_at) < _distance(hand, made_at)
        return not (nearest and is_nearer and _was_counted_at(nearest, made_at))
    if hand.played:
        is_on_time = hand is nearest and _was_counted_at(hand, made_at)
        return is_on_time or not hand.entered_at or _repeats(hand, save, game.rules)
    has_ended = now.ended_at is not None and now.ended_at <= made_at
    return not has_ended and (nearest is None or nearest.number > hand.number)


def _corrects_another(game: GameRecord, hand: HandRecord, save: Save) -> bool:
    """Whether the cards that it replaces are now in another hand, as when one was put in before."""
    shown = {claim.player: claim.replaces for claim in reversed(save.entries)}
    gone = [(p, was) for p, was in shown.items() if _holds_cards(was) and p not in hand.results]
    return any(other.results.get(player) == was for player, was in gone for other in game.hands)


def _two_values(hand: HandRecord, save: Save, rules: HouseRules) -> TwoValues | None:
    """One player at a time, unless the answer for one decides others too."""
    differences = merge(hand.results, save.entries, rules)[1]
    has_cards = any(result.cards for result in hand.results.values())
    if save.side and has_cards and hand.side not in (save.side, save.replaces_side):
        return TwoValues((), hand.side)
    results = [result for each in differences for result in (each.stored, each.sent) if result]
    if any(result.is_of_a_pile for result in results):
        return TwoValues(tuple(differences))
    winners = [each for each in differences if _went_out(each.stored) or _went_out(each.sent)]
    return TwoValues(tuple(winners or differences[:1])) if differences else None


def _has_moved_on(now: Situation, save: Save) -> bool:
    """Whether others have played past an action, which would now upset what they did."""
    game = now.game
    since = _begun(game, save.hand + bool(save.entries))
    has_gone_on = now.stands_in or (bool(since) and game.hand_number > save.hand)
    match save.action:
        case Leave(player):
            return now.stands_in or any(player in hand.played for hand in since)
        case Return(player):
            is_in = player in game.seat_of and not game.seat_of[player].away
            return not (now.over or is_in) and (has_gone_on or player in now.elsewhere)
        case End():
            return has_gone_on and not now.over
        case Start():
            return has_gone_on and not now.over and any(p in game.seat_of for p in save.players)
        case Reopen():
            return has_gone_on or not now.on_board
        case Void():
            return now.stands_in or bool(_begun(game, (save.seen or 0) + 1))
    return False


def _has_left_for_another(now: Situation, save: Save) -> bool:
    """A player is in one hand at a time."""
    hand = _hand(now.game, save.hand)
    return any(p in now.elsewhere and not (hand.played and p in hand.dealt) for p in save.players)


def _repeats(hand: HandRecord, save: Save, rules: HouseRules) -> bool:
    """Whether the hand has these very cards already. Going out twice says little."""
    has_some = any(_holds_cards(c.result) and c.player in hand.results for c in save.entries)
    return has_some and not merge(hand.results, save.entries, rules)[1]


def _was_counted_at(hand: HandRecord, moment: datetime) -> bool:
    """Whether no other hand could have been played between its entries and that moment."""
    times = hand.entered_at.values()
    return bool(times) and min(times) - QUICKEST_HAND <= moment <= max(times) + QUICKEST_HAND


def _distance(hand: HandRecord, moment: datetime) -> timedelta:
    return min((abs(moment - at) for at in hand.entered_at.values()), default=timedelta.max)


def _begun(game: GameRecord, earliest: int) -> list[HandRecord]:
    return [hand for hand in game.hands[earliest - 1 :] if hand.played and not hand.void]


def _next(game: GameRecord) -> int:
    """The number that a new hand gets."""
    return game.hand_number + bool(game.open_hand and game.open_hand.played)


def _hand(game: GameRecord, number: int) -> HandRecord:
    return game.hands[number - 1] if number <= len(game.hands) else HandRecord(number, (), {})


def _same(one: Result | None, other: Result | None, rules: HouseRules) -> bool:
    """The same points, in whatever cards or as a total."""
    if not one or not other:
        return one is other
    if not all(card in rules.in_play for card in one.cards + other.cards):
        return one == other
    is_one_kind = one.kind is other.kind or (one.is_own_count and other.is_own_count)
    return is_one_kind and one.summary(rules).held == other.summary(rules).held


def _holds_cards(result: Result | None) -> bool:
    return result is not None and (result.is_own_count or result.has_pile)


def _went_out(result: Result | None) -> bool:
    return result is not None and result.kind is Kind.OUT


def _lost(result: Result | None) -> bool:
    return result is not None and result.kind not in (Kind.OUT, Kind.SAT_OUT)
