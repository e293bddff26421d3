"""Kinds of card, and the decks that hold them. A deck is one file in data/decks/."""

from collections.abc import Iterable
from dataclasses import dataclass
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
        """This card in today's decks, since an old game may hold it under words now gone."""
        if self.look in (Look.NUMBER, Look.OWN) or current_language.get() == ENGLISH:
            return None
        # Decks may share an id and differ in its name, as "draw4" does.
        return max(
            _CARDS_BY_ID.get(self.id, ()),
            key=lambda card: (card.name == self.name, card.look is self.look),
            default=None,
        )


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


def _by_id(decks: Iterable[Deck]) -> dict[str, list[Card]]:
    cards: dict[str, list[Card]] = {}
    for deck in decks:
        for card in deck.cards:
            cards.setdefault(card.id, []).append(card)
    return cards


DECKS = {deck: file.deck() for deck, file in read_folder("decks", _DeckFile).items()}
_CARDS_BY_ID = _by_id(DECKS.values())
DOWNPOURS = {"downpour1": 1, "downpour2": 2}  # the cards that each makes the others draw
