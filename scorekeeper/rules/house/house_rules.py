"""Everything that a table can decide about how it plays and scores."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import msgspec

from scorekeeper.rules.data_files import store_every_field
from scorekeeper.rules.house.cards import DECKS, DOWNPOURS, Card, Side


class StartingCard(StrEnum):
    TAKES_EFFECT = "takes-effect"
    MATCH_ONLY = "match-only"
    NUMBER = "number"


class Speed(StrEnum):
    OFF = "off"
    EXACT = "exact"
    ANY_COLOUR = "any-colour"


class Drawing(StrEnum):
    ONE = "one"
    UNTIL_PLAYABLE = "until-playable"


class Method(StrEnum):
    OWN_CARDS = "own-cards"
    WINNER_COLLECTS = "winner-collects"
    HANDS_WON = "hands-won"


class Ending(StrEnum):
    DAY = "day"
    TARGET = "target"
    HANDS = "hands"
    ELIMINATION = "elimination"
    WHEN_TOLD = "when-told"


class MissedHand(StrEnum):
    NOTHING = "nothing"
    MEAN = "mean"
    WORST = "worst"


class FirstPlayerRule(StrEnum):
    HIGHEST_HAND = "highest-hand"
    HIGHEST_TOTAL = "highest-total"
    LEFT_OF_DEALER = "left-of-dealer"
    WENT_OUT = "went-out"


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """Every game stores one of these, with every field.

    A default is what an older game or file means by lacking that field, so it must never change.
    The defaults are the printed rules. A preset in data/presets/ lists what it does otherwise.
    """

    preset: str
    deck: str
    cards: tuple[Card, ...]  # the deck's, at this table's values, then the table's own
    own_rules: tuple[str, ...] = ()
    off_keypad: tuple[str, ...] = ()  # cards that the table's box lacks; entries may hold them

    decks: int = 1
    cards_dealt: int = 7
    player_cap: int = 10
    starting_card: StartingCard = StartingCard.TAKES_EFFECT

    speed: Speed = Speed.OFF
    drawing: Drawing = Drawing.ONE
    forced_play: bool = False
    stack_draw_two: bool = False
    stack_draw_four: bool = False
    mixed_stacking: bool = False
    defence: bool = False
    several_at_once: bool = False
    downpour: bool = False
    number_finish: bool = False
    seven_zero: bool = False
    challenge: bool = True
    reverse_skips_with_two: bool = True
    uno_penalty: int = 2

    method: Method = Method.WINNER_COLLECTS
    going_out: int = 0
    knockout_points: int = 250
    missed_hand: MissedHand = MissedHand.NOTHING
    ending: Ending = Ending.TARGET
    target: int = 500
    hands_to_play: int = 10

    first_player: FirstPlayerRule = FirstPlayerRule.LEFT_OF_DEALER
    may_name_first: bool = False

    def __post_init__(self) -> None:
        store_every_field(self)

    @cached_property
    def in_play(self) -> dict[str, Card]:
        """The cards that someone can be left holding, by id."""
        return {card.id: card for card in self.cards if self.downpour or card.id not in DOWNPOURS}

    @property
    def on_keypad(self) -> list[Card]:
        return [card for card in self.in_play.values() if card.id not in self.off_keypad]

    @cached_property
    def points(self) -> dict[str, int]:
        return {card.id: card.points for card in self.in_play.values()}

    @cached_property
    def fingerprint(self) -> str:
        """Differs whenever the rules do."""
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:8]

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return tuple(Side) if any(card.side for card in self.cards) else ()

    @property
    def lowest_wins(self) -> bool:
        return self.method is Method.OWN_CARDS

    @property
    def counts_wins(self) -> bool:
        """No cards are entered: a hand is whole once someone is out."""
        return self.method is Method.HANDS_WON

    @property
    def has_target(self) -> bool:
        return self.ending in (Ending.TARGET, Ending.ELIMINATION)

    @property
    def classic_play(self) -> bool:
        return DECKS[self.deck].classic_play

    @property
    def knocks_out(self) -> bool:
        return DECKS[self.deck].knocks_out
