"""Kinds of card, and the decks that hold them. A deck is one file in data/decks/."""

from dataclasses import dataclass
from enum import StrEnum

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


@dataclass(frozen=True)
class Deck:
    name: str
    cards: tuple[Card, ...]
    classic_play: bool  # False: we only score it, and its box says how to play
    knocks_out: bool


@dataclass(frozen=True)
class _DeckFile:
    name: str
    cards: tuple[Card, ...]  # of two with one id, the later holds
    number_copies: tuple[int, ...] = ()  # of the 0, the 1 and so on
    uncounted_numbers: tuple[int, ...] = ()  # in place of those, where nobody knows
    classic_play: bool = False
    knocks_out: bool = False

    def deck(self) -> Deck:
        faces: dict[int, int | None] = dict.fromkeys(self.uncounted_numbers)
        faces |= {face: copies for face, copies in enumerate(self.number_copies) if copies}
        numbers = (
            Card(str(face), str(face), str(face), Look.NUMBER, face, copies, key=str(face % 10))
            for face, copies in faces.items()
        )
        cards = {card.id: card for card in (*numbers, *self.cards)}
        return Deck(self.name, tuple(cards.values()), self.classic_play, self.knocks_out)


DECKS = {deck: file.deck() for deck, file in read_folder("decks", _DeckFile).items()}
DOWNPOURS = {"downpour1": 1, "downpour2": 2}  # the cards that each makes the others draw
