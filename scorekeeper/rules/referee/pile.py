"""The notation for a pile, such as "green-draw2,take,4:red-7,red-skip.blue-skip"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.rules.cards import Card, Look
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.refusal import Refused

LONGEST_PILE = 200
TAKE = "take"


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


@dataclass(frozen=True)
class Played:
    """A card with its colour. A wild has none until it is played, and then the one called."""

    kind: Card
    colour: Colour | None

    @property
    def is_wild(self) -> bool:
        return self.kind.look is Look.WILD

    @property
    def spoken(self) -> str:
        if self.is_wild:
            return f"{self.kind.name}, calling {self.colour}" if self.colour else self.kind.name
        return f"{self.colour} {self.kind.name}"

    def __str__(self) -> str:
        return f"{self.colour}-{self.kind.id}" if self.colour else self.kind.id


@dataclass(frozen=True)
class Move:
    cards: tuple[Played, ...]  # none for a take
    seat: int | None = None  # named when out of turn

    def __str__(self) -> str:
        cards = ".".join(map(str, self.cards)) or TAKE
        return f"{self.seat}:{cards}" if self.seat else cards


def kinds(rules: HouseRules) -> list[Card]:
    """A table's own cards are left out: we know their points, but not what they do."""
    return [card for card in rules.in_play.values() if card.look is not Look.OWN]


def every_card(rules: HouseRules) -> list[Played]:
    coloured = [card for card in kinds(rules) if card.look is not Look.WILD]
    wilds = [Played(card, None) for card in kinds(rules) if card.look is Look.WILD]
    return [Played(card, colour) for colour in Colour for card in coloured] + wilds


def read_pile(text: str, rules: HouseRules, players: int) -> list[Move]:
    moves = [move.strip() for move in text.lower().split(",")] if text.strip() else []
    if text.count(",") + text.count(".") >= LONGEST_PILE:
        raise Refused(f"A pile holds at most {LONGEST_PILE} cards.", field="pile")
    return [_read_move(move, rules, players) for move in moves]


def write_pile(moves: Iterable[Move]) -> str:
    return ",".join(map(str, moves))


def read_card(text: str, rules: HouseRules) -> Played:
    """A card in a hand or on the pile."""
    colour, _, kind_id = text.strip().rpartition("-")
    kind = next((card for card in kinds(rules) if card.id == kind_id), None)
    if kind is None or colour not in ("", *Colour):
        raise Refused(
            f"“{text[:40]}” is not a card in this deck. Write cards as red-7, green-skip, "
            "blue-draw2 or red-wild.",
            field="pile",
        )
    return Played(kind, Colour(colour) if colour else None)


def _read_move(text: str, rules: HouseRules, players: int) -> Move:
    seat, colon, rest = text.rpartition(":")
    if colon and not (re.fullmatch("[0-9]{1,2}", seat) and 1 <= int(seat) <= players):
        raise Refused(f"“{text[:40]}” needs a seat from 1 to {players}.", field="pile")
    cards = () if rest == TAKE else tuple(read_card(card, rules) for card in rest.split("."))
    for card in cards:
        if card.colour is None:
            raise Refused(f"“{card}” needs its colour, as in red-{card}.", field="pile")
    return Move(cards, int(seat) if colon else None)
