"""Taking in what a phone entered for one hand: exactly once, and all of it or none."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Annotated

from msgspec import Meta

from scorekeeper.db.session import LARGEST_ID
from scorekeeper.i18n import _
from scorekeeper.ledger import consistency, events
from scorekeeper.ledger.actions import hand_order, hands, offline_games, placing
from scorekeeper.ledger.actions.placing import Entered, Place
from scorekeeper.ledger.changes import TOKEN_PATTERN, Change, already_made, begin_change
from scorekeeper.ledger.models import Game, Hand, Stamp, Table
from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.merging import Claim, Disagreement, merge
from scorekeeper.rules.scoring.records import WENT_OUT, PlayerId, Result

Number = Annotated[int, Meta(ge=1, le=LARGEST_ID)]
# "new-<id>": the game that a phone's change of that id started, with no connection.
StartedBy = Annotated[str, Meta(pattern=r"^new-[0-9A-Za-z_-]{8,64}\Z")]
# The same, or "12@2026-03-02": the game after game 12, to be found or started that day.
StandIn = Annotated[str, Meta(pattern=r"^(new-[0-9A-Za-z_-]{8,64}|[1-9][0-9]{0,8}@[0-9-]{10})\Z")]
LONGEST_WAIT = timedelta(days=366)


@dataclass(frozen=True)
class Submission:
    """One save on a phone."""

    id: Annotated[str, Meta(pattern=TOKEN_PATTERN)]
    entries: Annotated[tuple[Claim, ...], Meta(min_length=1)]
    waited_ms: int = 0  # since it was made; a phone's own clock may be anywhere
    side: Side | None = None
    replaces_side: Side | None = None
    # The last hand that the phone knew to have begun. Sending it agrees to be asked, where the
    # table has moved on, which game or hand is meant.
    seen: Annotated[int, Meta(ge=0, le=LARGEST_ID)] | None = None
    sure: bool = False  # the player has answered that
    inserts: bool = False  # a hand of its own, before the one that has this number now


@dataclass(frozen=True)
class Delivery:
    """All that a phone has waiting for one hand, oldest first."""

    game: Number | StandIn
    hand: Number
    changes: Annotated[tuple[Submission, ...], Meta(min_length=1, max_length=100)]


class Undeliverable(Refused):
    """These changes cannot go into the hand that they name."""

    def __init__(self, message: str, ids: Sequence[str], another_hand: int | None) -> None:
        super().__init__(message)
        self.ids = ids
        self.another_hand = another_hand


class TooEarly(Undeliverable):
    """The hand before theirs is still on some other phone."""


class Clash(Exception):
    """Someone got there first, with something else."""

    def __init__(
        self, hand: Hand, found: list[Disagreement], side: Side | None, elsewhere: Place
    ) -> None:
        self.hand = hand
        self.disagreements = found
        self.their_side = side  # set when the sides differ
        self.elsewhere = elsewhere


def record(table: Table, delivery: Delivery, stamp: Stamp) -> int | None:
    """Returns the id of the game that the entries are in."""
    if isinstance(delivery.game, str) and delivery.game.startswith(offline_games.STARTED_BY):
        delivery = replace(delivery, game=offline_games.game_of_stand_in(table, delivery.game))
    # Before any check: a repeat must hear "saved", whatever has happened since.
    done = already_made(table, [submission.id for submission in delivery.changes])
    fresh = list({s.id: s for s in delivery.changes if s.id not in done}.values())
    if not fresh:
        return _game_already_named(table, delivery, when_made(stamp, delivery.changes[0].waited_ms))

    fresh = [_after_merges(table, submission) for submission in fresh]
    changes = [begin_change(table, when_made(stamp, s.waited_ms), s.id) for s in fresh]
    first, number, claims = changes[0], delivery.hand, _claims(fresh)
    seen = fresh[0].seen
    entered = None if seen is None else Entered(_results(claims), first.stamp.at, seen)
    doubted = entered if entered and number >= entered.seen and not fresh[0].sure else None
    if isinstance(delivery.game, int):
        if doubted:
            placing.check_game(table, delivery.game, number, doubted)
        game = table.game(delivery.game)
    else:
        game = offline_games.find_or_start(first, _stood_in_after(table, delivery.game))
    if fresh[0].inserts and number <= len(game.hands):
        hand_order.make_room(first, game, number, first.stamp.at)
        first.report(events.HandInserted(number))
    _check_the_hand_takes_them(game, number, fresh)
    hand = hands.existing_or_next(game, number, first.stamp.at)
    merged = merge(hand.record().results, claims, game.rules)
    their_side = _other_side(hand, fresh)
    if merged.disagreements or their_side:
        elsewhere = (
            placing.elsewhere(game, number, entered)
            if entered
            else placing.hand_being_played(game, number, _results(claims))
        )
        raise Clash(hand, merged.disagreements, their_side, elsewhere)
    if doubted:
        placing.check_hand(game, number, doubted)

    for change, submission in zip(changes, fresh, strict=True):
        wanted = [claim for claim in submission.entries if claim in merged.accepted]
        _apply(change, hand, wanted, submission.side)
    consistency.check_hand(hand)
    _remember_the_way_of_counting(hand)
    return game.id


def _remember_the_way_of_counting(hand: Hand) -> None:
    game, results = hand.game, [entry.result for entry in hand.entries.values()]
    if hand is game.hands[-1] and game.on_board and not game.rules.lowest_wins:
        if any(result.is_of_a_pile for result in results):
            game.table.counts_one_pile = True
        elif any(result.is_own_count for result in results):
            game.table.counts_one_pile = False


def _game_already_named(table: Table, delivery: Delivery, made: Stamp) -> int | None:
    if isinstance(delivery.game, int):
        return delivery.game
    game = offline_games.find(_stood_in_after(table, delivery.game), made.at)
    return game.id if game else None


def _stood_in_after(table: Table, stand_in: str) -> Game:
    game = table.game_even_if_removed(int(stand_in.partition("@")[0]))
    return (game.removed and offline_games.successor(game)) or game


def when_made(stamp: Stamp, waited_ms: int) -> Stamp:
    waited_ms = min(max(waited_ms, 0), LONGEST_WAIT // timedelta(milliseconds=1))
    return replace(stamp, at=stamp.at - timedelta(milliseconds=waited_ms))


def _claims(submissions: Sequence[Submission]) -> dict[PlayerId, list[Claim]]:
    claims = defaultdict(list)
    for submission in submissions:
        for claim in submission.entries:
            claims[claim.player].append(claim)
    return claims


def _results(claims: dict[PlayerId, list[Claim]]) -> dict[PlayerId, Result | None]:
    return {player: own[-1].result for player, own in claims.items()}


def _after_merges(table: Table, submission: Submission) -> Submission:
    claims = (replace(c, player=table.now_known_as(c.player) or 0) for c in submission.entries)
    return replace(submission, entries=tuple(claims))


def _check_the_hand_takes_them(game: Game, number: int, fresh: Sequence[Submission]) -> None:
    for submission in fresh:
        for claim in submission.entries:
            if fault := _fault(game, claim, submission.side):
                raise Undeliverable(fault, [submission.id], None)

    ids, next_number = [submission.id for submission in fresh], len(game.hands) + 1
    results = _results(_claims(fresh))
    if number > next_number:
        another = placing.hand_being_played(game, 0, results).hand
        raise TooEarly(_("Nobody has sent hand %(hand)s yet.", hand=next_number), ids, another)
    if number < next_number and game.hand(number).void:
        another = placing.hand_being_played(game, number, results).hand
        raise Undeliverable(_("Hand %(hand)s is void.", hand=number), ids, another)


def _fault(game: Game, claim: Claim, side: Side | None) -> str | None:
    if game.seat_of(claim.player) is None:
        return _("That player is not in this game.")
    return claim.result.fault(game.rules, side) if claim.result else None


def _other_side(hand: Hand, fresh: Sequence[Submission]) -> Side | None:
    """The side on which someone else has scored this hand, if it is not this phone's."""
    mine = [submission for submission in fresh if submission.side]
    if not mine or not any(result.cards for result in hand.record().results.values()):
        return None
    known = {mine[-1].side, *(submission.replaces_side for submission in mine)}
    return None if hand.side in known else hand.side


def _apply(change: Change, hand: Hand, claims: Sequence[Claim], side: Side | None) -> None:
    game, before = hand.game, hand.record().results
    results: dict[PlayerId, Result | None] = {}
    if side and side in game.rules.sides and claims and change.set(hand, side=side):
        change.report(events.SideChosen(hand.number, side))
        results = {player: None for player, old in before.items() if not old.fits(game.rules, side)}
    if any(claim.result and claim.result.is_own_count for claim in claims):
        piled = (player for player, old in before.items() if old.is_of_a_pile)
        results |= {player: WENT_OUT if before[player].has_pile else None for player in piled}
    results |= {claim.player: claim.result for claim in claims}

    for player, result in results.items():
        if result != before.get(player):
            now, was = (
                each.summary(game.rules) if each else None for each in (result, before.get(player))
            )
            change.report(events.Entered(game.table.player(player).name, hand.number, now, was))
            hands.set_result(change, hand, player, result)
