"""What happened in a game: the facts from which everything else is worked out."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from scorekeeper.i18n import N_, _, grouped, ngettext
from scorekeeper.rules.house.cards import Card, Look, Side
from scorekeeper.rules.house.house_rules import HouseRules, Method
from scorekeeper.rules.limits import CARDS_AN_ENTRY, TYPED_POINTS
from scorekeeper.rules.wording import figure

PlayerId = int


class Kind(StrEnum):
    OUT = "out"
    CARDS = "cards"
    POINTS = "points"
    KNOCKED_OUT = "knocked-out"
    SAT_OUT = "sat-out"
    # Lost, with no count of their own: it is in the winner's pile, or only wins are counted.
    IN_PILE = "in-pile"


class Team(StrEnum):
    A = "A"
    B = "B"


@dataclass(frozen=True)
class Result:
    """How one player's hand ended. The winner's cards or points are the pile that they collect."""

    kind: Kind
    cards: tuple[str, ...] = ()
    points: int = 0
    as_written: bool = False  # `points` is a score from an imported sheet, which no rule changes

    def held(self, rules: HouseRules) -> int:
        """What the player was left holding, in points."""
        if self.kind is Kind.KNOCKED_OUT:
            return rules.knockout_points
        if self.kind is Kind.OUT:
            return 0
        return sum(map(rules.points.__getitem__, self.cards), self.points)

    def pile(self, rules: HouseRules) -> int:
        """What the winner collects as one pile, in points."""
        return replace(self, kind=Kind.CARDS).held(rules) if self.has_pile else 0

    @property
    def has_pile(self) -> bool:
        return self.kind is Kind.OUT and bool(self.cards or self.points) and not self.as_written

    @property
    def is_of_a_pile(self) -> bool:
        return self.kind is Kind.IN_PILE or self.has_pile

    @property
    def is_own_count(self) -> bool:
        """One player's own cards, tapped or typed."""
        return self.kind in (Kind.CARDS, Kind.POINTS)

    def fits(self, rules: HouseRules, side: Side | None) -> bool:
        if self.kind is Kind.KNOCKED_OUT:
            return rules.knocks_out
        if rules.method is Method.OWN_CARDS and self.is_of_a_pile:
            return False
        return all(card in rules.in_play and rules.in_play[card].is_on(side) for card in self.cards)

    def fault(self, rules: HouseRules, side: Side | None) -> str | None:
        """Why this cannot be stored, if it cannot."""
        if self.is_of_a_pile and rules.method is Method.OWN_CARDS:
            return _("Here each player scores their own cards, so there can be no pile.")
        if not self.fits(rules, side):
            return _("That entry holds a card that is not in this game's deck.")
        return self.fault_in_any_game()

    def fault_in_any_game(self) -> str | None:
        if len(self.cards) > CARDS_AN_ENTRY:
            return ngettext(
                "An entry holds at most %(num)s card.",
                "An entry holds at most %(num)s cards.",
                CARDS_AN_ENTRY,
            )
        if not 0 <= (abs(self.points) if self.as_written else self.points) <= TYPED_POINTS:
            return _("A typed total must be from 0 to %(most)s.", most=grouped(TYPED_POINTS))
        holds_cards = self.kind is Kind.CARDS or (self.has_pile and not self.points)
        if bool(self.cards) != holds_cards:
            return _("Only an entry of cards holds cards, and it needs at least one.")
        if (self.points or self.as_written) and self.kind not in (Kind.POINTS, Kind.OUT):
            return _("Only a typed total holds points.")
        return None

    def summary(self, rules: HouseRules) -> "ResultSummary":
        copies = Counter(self.cards).items()
        cards = tuple((card, rules.in_play[card].name, count) for card, count in copies)
        return ResultSummary(self.kind, self.held(rules) + self.pile(rules), cards)

    def words(self, rules: HouseRules) -> str:
        return self.summary(rules).words


@dataclass(frozen=True)
class ResultSummary:
    """A result with its cards' names and value, which later rules cannot change."""

    kind: Kind
    held: int  # or, for the winner, collected as a pile
    cards: tuple[tuple[str, str, int], ...]  # each kind's id, English name and number of copies

    @property
    def words(self) -> str:
        """Such as "went out", "77", or "49 (Skip ×2, 9)"."""
        if self.kind is Kind.OUT and (self.held or self.cards):
            # Translators: The winner collects the others' cards. Points are like "49 (Skip ×2, 9)".
            return _("went out, with a pile of %(points)s", points=self._count)
        return _(_WORDS[self.kind]) if self.kind in _WORDS else self._count

    @property
    def _count(self) -> str:
        if not self.cards:
            return figure(self.held)
        if [(card, copies) for card, _name, copies in self.cards] == [(str(self.held), 1)]:
            return _("%(points)s (one card)", points=self.held)
        cards = ", ".join(_copies_in_words(*each) for each in self.cards)
        return f"{self.held} ({cards})"


def _copies_in_words(card_id: str, stored_name: str, copies: int) -> str:
    # A card is translated by its id and name, which are all that a summary keeps of it.
    name = Card(card_id, stored_name, face="", look=Look.ACTION, points=0).shown_name
    return name if copies == 1 else f"{name} ×{copies}"


def entry_in_words(result: ResultSummary | None) -> str:
    # Translators: In place of a player's result in a hand: nothing has been entered.
    return result.words if result else _("no entry")


_WORDS = {
    # Translators: A player's result in a hand, of any gender: they played their last card.
    Kind.OUT: N_("went out"),
    # Translators: A player's result in a hand, of any gender: put out for holding too many cards.
    Kind.KNOCKED_OUT: N_("knocked out"),
    # Translators: A player's result in a hand, of any gender: they did not play it.
    Kind.SAT_OUT: N_("sat out"),
    # Translators: A player's result in a hand: their cards were counted with the other losers'.
    Kind.IN_PILE: N_("in the pile"),
}

WENT_OUT = Result(Kind.OUT)
SAT_OUT = Result(Kind.SAT_OUT)
IN_PILE = Result(Kind.IN_PILE)


@dataclass(frozen=True)
class HandRecord:
    number: int
    dealt: tuple[PlayerId, ...]  # clockwise
    results: Mapping[PlayerId, Result]
    void: bool = False
    side: Side | None = None
    dealer: PlayerId | None = None
    named_first: PlayerId | None = None
    named_dealer: PlayerId | None = None
    confirmed: bool = False  # someone has said that it is right, though another is alike
    entered_at: Mapping[PlayerId, datetime] = field(default_factory=dict)  # only for doubts.py

    winner: PlayerId | None = field(init=False)
    missing: tuple[PlayerId, ...] = field(init=False)
    played: tuple[PlayerId, ...] = field(init=False)

    def __post_init__(self) -> None:
        # Worked out at once, as scoring reads them all for every hand on every save.
        results = self.results
        played = tuple([p for p, result in results.items() if result.kind is not Kind.SAT_OUT])
        vars(self).update(
            winner=next((p for p in played if results[p].kind is Kind.OUT), None),
            missing=tuple([player for player in self.dealt if player not in results]),
            played=played,
        )

    @property
    def counts(self) -> bool:
        if self.void or self.missing:
            return False
        return self.winner is not None or any(each.as_written for each in self.results.values())

    def is_counted_twice(self, rules: HouseRules) -> bool:
        """As one pile, and player by player too."""
        results = self.results.values()
        is_piled = not rules.counts_wins and any(result.is_of_a_pile for result in results)
        return is_piled and any(result.is_own_count for result in results)

    def sits_out(self, player: PlayerId) -> bool:
        return player in self.results and player not in self.played

    @property
    def unfinished(self) -> bool:
        """Begun, but not whole. Sitting out ahead of a deal does not begin it."""
        return bool(self.played) and not self.void and not self.counts


class AdjustmentKind(StrEnum):
    HEAD_START = "head-start"
    BONUS = "bonus"
    FINE = "fine"

    @property
    def label(self) -> str:
        return _(_ADJUSTMENT_LABELS[self])


_ADJUSTMENT_LABELS = {
    # Translators: Points in a player's favour before the first hand. Heads a narrow row.
    AdjustmentKind.HEAD_START: N_("Head start"),
    # Translators: Points in a player's favour. Heads a narrow row.
    AdjustmentKind.BONUS: N_("Bonus"),
    # Translators: A penalty in points. Heads a narrow row.
    AdjustmentKind.FINE: N_("Fine"),
}


@dataclass(frozen=True)
class Adjustment:
    """Points that count in a total, and are no hand."""

    player: PlayerId
    kind: AdjustmentKind
    amount: int  # above zero; the method gives its sign, so a bonus helps under any rules
    after: int  # the hand that it followed, or 0
    reason: str

    def points(self, rules: HouseRules) -> int:
        helps = self.kind is not AdjustmentKind.FINE
        return -self.amount if helps == rules.lowest_wins else self.amount

    @property
    def label(self) -> str:
        if not self.reason:
            return self.kind.label
        # Translators: "Fine: peeking"
        return _("%(kind)s: %(reason)s", kind=self.kind.label, reason=self.reason)

    @property
    def key(self) -> str:
        """Names it in a form. Its place in the list would move when another is removed."""
        return f"{self.player} {self.amount} {self.after} {self.kind}:{self.reason}"


@dataclass(frozen=True)
class SeatRecord:
    player: PlayerId
    name: str
    team: Team | None = None
    away: bool = False


@dataclass(frozen=True)
class GameRecord:
    rules: HouseRules
    seats: tuple[SeatRecord, ...]  # clockwise
    hands: tuple[HandRecord, ...]
    lot: PlayerId
    play_on: bool = False  # past the target, until someone ends it
    adjustments: tuple[Adjustment, ...] = ()

    def in_order(self) -> Sequence[HandRecord | Adjustment]:
        """The lines of its score sheet."""
        if not self.adjustments:
            return self.hands
        lines: list[HandRecord | Adjustment] = [*self.hands, *self.adjustments]
        return sorted(lines, key=lambda e: e.after if isinstance(e, Adjustment) else e.number)

    @cached_property
    def seat_of(self) -> dict[PlayerId, SeatRecord]:
        return {seat.player: seat for seat in self.seats}

    def name(self, player: PlayerId) -> str:
        return self.seat_of[player].name

    def names(self, players: Iterable[PlayerId]) -> list[str]:
        return [self.name(player) for player in players]

    def partners(self, player: PlayerId) -> tuple[PlayerId, ...]:
        """The player's team, themselves included. Without teams, they are a team of one."""
        team = self.seat_of[player].team
        return tuple(seat.player for seat in self.seats if seat.team is team) if team else (player,)

    @cached_property
    def hand_number(self) -> int:
        """The hand being played: the last one begun while it is unfinished, then the next."""
        for hand in reversed(self.hands):
            if hand.played or hand.void:
                return hand.number if hand.unfinished else hand.number + 1
        return 1

    @property
    def open_hand(self) -> HandRecord | None:
        """The hand being played, if anything is known of it yet."""
        return self.hands[self.hand_number - 1] if self.hand_number <= len(self.hands) else None


def clockwise_after(player: PlayerId | None, circle: Sequence[PlayerId]) -> list[PlayerId]:
    """Once round the circle, starting on the player's left and ending with them."""
    start = 0 if player is None else circle.index(player) + 1
    return [*circle[start:], *circle[:start]]
