"""Kinds of card, and the decks that hold them. A deck is one file in data/decks/."""

from dataclasses import dataclass, replace
from enum import StrEnum

from scorekeeper.i18n import ENGLISH, current_language, pgettext
from scorekeeper.rules.data_files import read_folder, store_every_field


class Look(StrEnum):
    NUMBER = "number"
    ACTION = "action"
    WILD = "wild"
    OWN = "own"


class Side(StrEnum):
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Card:
    """A kind of card. It has no colour, since colour never affects points."""

    id: str
    name: str
    face: str
    look: Look
    points: int
    copies: int | None = None  # in one deck; None where nobody knows
    key: str = ""  # on a laptop's keyboard
    side: Side | None = None

    def __post_init__(self) -> None:
        store_every_field(self)

    def is_on(self, side: Side | None) -> bool:
        return self.side in (None, side)

    @property
    def shown_name(self) -> str:
        source = self._translated_as()
        return pgettext("card", source.name) if source else self.name

    @property
    def shown_face(self) -> str:
        source = self._translated_as()
        return pgettext("card face", source.face) if source else self.face

    def _translated_as(self) -> "Card | None":
        """The card of this id in today's decks. An old game's own words may have no translation."""
        if self.look in (Look.NUMBER, Look.OWN) or current_language.get() == ENGLISH:
            return None
        # Decks may share an id and differ in its name, as "draw4" does.
        return max(
            (card for deck in DECKS.values() for card in deck.cards if card.id == self.id),
            key=lambda card: (card.name == self.name, card.look is self.look),
            default=None,
        )


@dataclass(frozen=True)
class Deck:
    name: str
    cards: tuple[Card, ...]  # a file lists no numbers; of two with one id, the later counts
    number_copies: tuple[int, ...] = ()  # of the 0, the 1 and so on
    uncounted_numbers: tuple[int, ...] = ()  # the numbers of a deck whose copies are unknown
    classic_play: bool = False  # False: we only score it, and its box says how to play
    knocks_out: bool = False


def _with_numbers(deck: Deck) -> Deck:
    faces: dict[int, int | None] = dict.fromkeys(deck.uncounted_numbers)
    faces |= {face: copies for face, copies in enumerate(deck.number_copies) if copies}
    numbers = (
        Card(str(face), str(face), str(face), Look.NUMBER, face, copies, key=str(face % 10))
        for face, copies in faces.items()
    )
    return replace(deck, cards=tuple({card.id: card for card in (*numbers, *deck.cards)}.values()))


DECKS = {deck_id: _with_numbers(deck) for deck_id, deck in read_folder("decks", Deck).items()}
DOWNPOURS = {"downpour1": 1, "downpour2": 2}  # the cards that each makes the others draw
