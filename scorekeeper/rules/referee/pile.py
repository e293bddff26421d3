"""The notation for a pile, such as "green-draw2,take,4:red-7,red-skip.blue-skip"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.i18n import N_, _, ngettext, pgettext
from scorekeeper.rules.house.cards import Card, Look
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.refusal import Refused

LONGEST_PILE = 200
TAKE = "take"


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"

    @property
    def shown_name(self) -> str:
        return {
            # Translators: the colour's own name, as a noun. On a small card, about 8 letters fit
            Colour.RED: pgettext("colour", "red"),
            Colour.YELLOW: pgettext("colour", "yellow"),
            Colour.GREEN: pgettext("colour", "green"),
            Colour.BLUE: pgettext("colour", "blue"),
        }[self]


# Each is written out, since in many languages a colour agrees with its card.
_COLOURED_NUMBERS = {
    # Translators: a number card, without an article: "red 7". So too for the other colours
    Colour.RED: N_("red %(number)s"),
    Colour.YELLOW: N_("yellow %(number)s"),
    Colour.GREEN: N_("green %(number)s"),
    Colour.BLUE: N_("blue %(number)s"),
}
_COLOURED_ACTIONS = {
    # Translators: a card, without an article. So too for the other colours and cards
    "red-skip": N_("red Skip"),
    "yellow-skip": N_("yellow Skip"),
    "green-skip": N_("green Skip"),
    "blue-skip": N_("blue Skip"),
    "red-reverse": N_("red Reverse"),
    "yellow-reverse": N_("yellow Reverse"),
    "green-reverse": N_("green Reverse"),
    "blue-reverse": N_("blue Reverse"),
    "red-draw2": N_("red Draw Two"),
    "yellow-draw2": N_("yellow Draw Two"),
    "green-draw2": N_("green Draw Two"),
    "blue-draw2": N_("blue Draw Two"),
}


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
        name = self.kind.shown_name
        if self.colour is None:
            return name
        if self.is_wild:
            # Translators: a wild card, and the name of the colour that its player chose
            return _("%(card)s, calling %(colour)s", card=name, colour=self.colour.shown_name)
        if action := _COLOURED_ACTIONS.get(str(self)):
            return _(action)
        return _(_COLOURED_NUMBERS[self.colour], number=name)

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
        message = ngettext(
            "A pile holds at most %(num)s card.",
            "A pile holds at most %(num)s cards.",
            LONGEST_PILE,
        )
        raise Refused(message, field="pile")
    return [_read_move(move, rules, players) for move in moves]


def write_pile(moves: Iterable[Move]) -> str:
    return ",".join(map(str, moves))


def read_card(text: str, rules: HouseRules) -> Played:
    """A card in a hand or on the pile."""
    colour, _dash, kind_id = text.strip().rpartition("-")
    kind = next((card for card in kinds(rules) if card.id == kind_id), None)
    if kind is None or colour not in ("", *Colour):
        # Translators: leave the four examples in English, as they are typed
        message = _(
            "“%(text)s” is not a card in this deck. Write cards as red-7, green-skip, "
            "blue-draw2 or red-wild.",
            text=text[:40],
        )
        raise Refused(message, field="pile")
    return Played(kind, Colour(colour) if colour else None)


def _read_move(text: str, rules: HouseRules, players: int) -> Move:
    seat, colon, rest = text.rpartition(":")
    if colon and not (re.fullmatch("[0-9]{1,2}", seat) and 1 <= int(seat) <= players):
        message = _("“%(text)s” needs a seat from 1 to %(last)s.", text=text[:40], last=players)
        raise Refused(message, field="pile")
    cards = () if rest == TAKE else tuple(read_card(card, rules) for card in rest.split("."))
    for card in cards:
        if card.colour is None:
            # Translators: leave "red-" in English, as it is typed
            message = _("“%(text)s” needs its colour, as in red-%(text)s.", text=card)
            raise Refused(message, field="pile")
    return Move(cards, int(seat) if colon else None)
