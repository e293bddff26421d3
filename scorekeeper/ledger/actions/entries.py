"""Taking in what a phone entered for one hand: exactly once, and all of it or none."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Annotated

from msgspec import Meta

from scorekeeper.db.session import LARGEST_ID
from scorekeeper.ledger import consistency, events
from scorekeeper.ledger.actions import hands, new_day
from scorekeeper.ledger.changes import TOKEN_PATTERN, Change, already_made, begin_change
from scorekeeper.ledger.models import Game, Hand, Stamp, Table
from scorekeeper.rules.cards import Side
from scorekeeper.rules.merging import Claim, Disagreement, merge
from scorekeeper.rules.records import HandRecord, PlayerId, Result
from scorekeeper.rules.refusal import Refused

Number = Annotated[int, Meta(ge=1, le=LARGEST_ID)]
# "12@2026-03-02": the game after game 12, begun that day by a phone with no connection.
StandIn = Annotated[str, Meta(pattern=r"^[1-9][0-9]{0,8}@[0-9-]{10}\Z")]
LONGEST_WAIT = timedelta(days=366)


@dataclass(frozen=True)
class Submission:
    """One save on a phone."""

    id: Annotated[str, Meta(pattern=TOKEN_PATTERN)]
    entries: Annotated[tuple[Claim, ...], Meta(min_length=1)]
    waited_ms: int = 0  # since it was made; a phone's own clock may be anywhere
    side: Side | None = None
    replaces_side: Side | None = None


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
        self, hand: Hand, found: list[Disagreement], side: Side | None, another_hand: int
    ) -> None:
        self.hand = hand
        self.disagreements = found
        self.their_side = side  # set when the sides differ
        self.another_hand = another_hand


def record(table: Table, delivery: Delivery, stamp: Stamp) -> int | None:
    """Returns the id of the game that the entries are in."""
    # Before any check: a repeat must hear "saved", whatever has happened since.
    done = already_made(table, [submission.id for submission in delivery.changes])
    fresh = list({s.id: s for s in delivery.changes if s.id not in done}.values())
    if not fresh:
        return _game_already_named(table, delivery, _when_made(stamp, delivery.changes[0]))

    changes = [begin_change(table, _when_made(stamp, s), s.id) for s in fresh]
    if isinstance(delivery.game, int):
        game = table.game(delivery.game)
    else:
        game = new_day.find_or_start(changes[0], _stood_in_after(table, delivery.game))
    claims = _claims(fresh)
    _check_the_hand_takes_them(game, delivery.hand, fresh)
    hand = hands.existing_or_next(game, delivery.hand, changes[0].stamp.at)
    merged = merge(hand.record().results, claims, game.rules)
    their_side = _other_side(hand, fresh)
    if merged.disagreements or their_side:
        raise Clash(
            hand, merged.disagreements, their_side, _another_hand(game, hand.number, claims)
        )

    for change, submission in zip(changes, fresh, strict=True):
        wanted = [claim for claim in submission.entries if claim in merged.accepted]
        _apply(change, hand, wanted, submission.side)
    consistency.check_hand(hand)
    return game.id


def _game_already_named(table: Table, delivery: Delivery, made: Stamp) -> int | None:
    if isinstance(delivery.game, int):
        return delivery.game
    game = new_day.find(_stood_in_after(table, delivery.game), made.at)
    return game.id if game else None


def _stood_in_after(table: Table, stand_in: str) -> Game:
    return table.game(int(stand_in.partition("@")[0]))


def _when_made(stamp: Stamp, submission: Submission) -> Stamp:
    waited_ms = min(max(submission.waited_ms, 0), LONGEST_WAIT // timedelta(milliseconds=1))
    return replace(stamp, at=stamp.at - timedelta(milliseconds=waited_ms))


def _claims(submissions: Sequence[Submission]) -> dict[PlayerId, list[Claim]]:
    claims = defaultdict(list)
    for submission in submissions:
        for claim in submission.entries:
            claims[claim.player].append(claim)
    return claims


def _check_the_hand_takes_them(game: Game, number: int, fresh: Sequence[Submission]) -> None:
    for submission in fresh:
        for claim in submission.entries:
            if fault := _fault(game, claim, submission.side):
                raise Undeliverable(fault, [submission.id], None)

    ids, next_number = [submission.id for submission in fresh], len(game.hands) + 1
    if number > next_number:
        message = f"Nobody has sent hand {next_number} yet."
        raise TooEarly(message, ids, _another_hand(game, 0, _claims(fresh)))
    if number < next_number and game.hand(number).void:
        raise Undeliverable(
            f"Hand {number} is void.", ids, _another_hand(game, number, _claims(fresh))
        )


def _fault(game: Game, claim: Claim, side: Side | None) -> str | None:
    if game.seat_of(claim.player) is None:
        return "That player is not in this game."
    return claim.result.fault(game.rules, side) if claim.result else None


def _other_side(hand: Hand, fresh: Sequence[Submission]) -> Side | None:
    """The side on which someone else has scored this hand, if it is not this phone's."""
    mine = [submission for submission in fresh if submission.side]
    if not mine or not any(result.cards for result in hand.record().results.values()):
        return None
    known = {mine[-1].side, *(submission.replaces_side for submission in mine)}
    return None if hand.side in known else hand.side


def _another_hand(game: Game, after: int, claims: dict[PlayerId, list[Claim]]) -> int:
    """Where these entries go if they are not this hand's: the one being played, or a new one."""
    record = game.record()
    playing = record.open_hand or HandRecord(record.hand_number, (), {})
    unseen = {player: [Claim(player, own[-1].result)] for player, own in claims.items()}
    fits = not merge(playing.results, unseen, game.rules).disagreements
    return playing.number if fits and playing.number > after else len(game.hands) + 1


def _apply(change: Change, hand: Hand, claims: Sequence[Claim], side: Side | None) -> None:
    game, before = hand.game, hand.record().results
    results: dict[PlayerId, Result | None] = {}
    if side and side in game.rules.sides and claims and change.set(hand, side=side):
        change.report(events.SideChosen(hand.number, side))
        results = {player: None for player, old in before.items() if not old.fits(game.rules, side)}
    results |= {claim.player: claim.result for claim in claims}

    for player, result in results.items():
        if result != before.get(player):
            now, was = (
                each.summary(game.rules) if each else None for each in (result, before.get(player))
            )
            change.report(events.Entered(game.table.player(player).name, hand.number, now, was))
            hands.set_result(change, hand, player, result)
