"""Kinds of card, and the decks that hold them. A deck is one file in decks/."""

from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.rules.data_files import read_folder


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
    cards: tuple[Card, ...]
    extends: str | None = None
    number_copies: tuple[int, ...] = ()
    classic_play: bool = False
    knocks_out: bool = False


def _read_decks() -> dict[str, Deck]:
    files = read_folder("decks", _DeckFile)

    def cards_of(file: _DeckFile) -> tuple[Card, ...]:
        inherited = cards_of(files[file.extends]) if file.extends else ()
        numbers = (
            Card(str(face), str(face), str(face), Look.NUMBER, face, copies, key=str(face))
            for face, copies in enumerate(file.number_copies)
            if copies
        )
        return (*inherited, *numbers, *file.cards)

    return {
        deck_id: Deck(file.name, cards_of(file), file.classic_play, file.knocks_out)
        for deck_id, file in files.items()
    }


DECKS = _read_decks()
DOWNPOURS = {"downpour1": 1, "downpour2": 2}  # the cards that each makes the others draw
