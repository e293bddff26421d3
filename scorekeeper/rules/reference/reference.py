"""The quick reference: the passages of reference.toml that hold under a table's rules."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate, groupby

from scorekeeper.i18n import ENGLISH, _, current_language, pgettext, speaking
from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.house.cards import Card, Look, Side
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.rules.reference.facts import (
    Facts,
    Sentence,
    When,
    check_entry,
    facts_of,
    holds,
    worded,
)
from scorekeeper.rules.wording import listed

OWN_SECTION = "own"
_SOURCE_LETTERS = {"hanford": "H", "h2o": "W"}


@dataclass(frozen=True)
class Passage:
    """A rule in the words of one language."""

    id: str
    section: str  # its id
    title: str
    text: str = ""
    reading: str = ""
    example: str = ""
    cards: tuple[str, ...] = ()
    source: tuple[str, ...] = ()
    as_classic: bool = False
    off: bool = False  # its title names a rule that this table does not play
    unlisted: bool = False  # shown only when asked for

    @property
    def citation(self) -> str:
        return ", ".join((*self.source, self.title))


@dataclass(frozen=True)
class Section:
    id: str
    passages: tuple[Passage, ...]

    @property
    def name(self) -> str:
        if self.id == OWN_SECTION:
            # Translators: heads the rules that the players wrote themselves.
            return pgettext("section of the rules", "This table's own")
        return pgettext("section of the rules", _SECTION_OF[self.passages[0].id].name)


@dataclass(frozen=True)
class Price:
    """Cards that score alike. Numbers at face value have no one figure."""

    cards: tuple[Card, ...]
    points: int | None
    side: Side | None

    @property
    def names(self) -> str:
        if self.points is None:
            # Translators: the number cards, in the list of what each card is worth.
            return pgettext("card", "Numbers")
        return listed(card.shown_name for card in self.cards)


@dataclass(frozen=True)
class Reference:
    prices: tuple[Price, ...]
    prices_as_classic: bool
    passages: tuple[Passage, ...]

    @property
    def sections(self) -> list[Section]:
        return [Section(id, (*group,)) for id, group in groupby(self.passages, lambda p: p.section)]

    def passage(self, passage_id: str) -> Passage:
        return next(passage for passage in self.passages if passage.id == passage_id)


@dataclass(frozen=True)
class _Entry:
    """A passage as reference.toml has it."""

    id: str
    title: str = ""
    text: Sentence = ""
    reading: Sentence = ""
    example: Sentence = ""
    note: str = ""
    cards: tuple[str, ...] = ()
    source: tuple[str, ...] = ()
    when: When = field(default_factory=dict)
    optional: bool = False  # the source's own, though its preset has it off
    as_classic: bool = False
    off: bool = False
    unlisted: bool = False

    def __post_init__(self) -> None:
        check_entry(self.id, self.when, self.text, self.reading, self.example)

    def passage(self, facts: Facts) -> Passage:
        return Passage(
            self.id,
            _SECTION_OF[self.id].id,
            pgettext("title of a rule", self.title),
            text=worded(self.text, facts, "rule"),
            reading=worded(self.reading, facts, "rule"),
            example=worded(self.example, facts, "rule"),
            cards=self.cards,
            source=self.source,
            as_classic=self.as_classic,
            off=self.off,
            unlisted=self.unlisted,
        )


def reference(rules: HouseRules) -> Reference:
    return _reference(rules, current_language.get())


@lru_cache(maxsize=128)
def _reference(rules: HouseRules, _language: str) -> Reference:
    own = (
        Passage(f"own-{number}", OWN_SECTION, _("House rule %(number)s", number=number), text)
        for number, text in enumerate(rules.own_rules, 1)
    )
    facts = facts_of(rules)
    passages = (*own, *(entry.passage(facts) for entry in _compared_entries(rules)))
    return Reference(_prices(rules), _prices(rules) == _prices(PRESETS["classic"].rules), passages)


def _compared_entries(rules: HouseRules) -> list[_Entry]:
    """With what is still the source's, and what is as in Classic. The English decides both."""
    classic_words = {(p.text, p.reading) for p in _in_english(PRESETS["classic"].rules)}
    preset_words = {p.text for p in _in_english(PRESETS[rules.preset].rules)}
    letter = _SOURCE_LETTERS.get(rules.preset)

    def compared(entry: _Entry, english: Passage) -> _Entry:
        # A rule that the table has changed is no longer the source's.
        unchanged = entry.optional or english.text in preset_words
        return replace(
            entry,
            source=tuple(code for code in entry.source if unchanged and code[0] == letter),
            as_classic=entry.as_classic or (english.text, english.reading) in classic_words,
        )

    return list(map(compared, _entries(facts_of(rules)), _in_english(rules)))


def _in_english(rules: HouseRules) -> list[Passage]:
    with speaking(ENGLISH):
        facts = facts_of(rules)
        return [entry.passage(facts) for entry in _entries(facts)]


def _entries(facts: Facts) -> list[_Entry]:
    shown: dict[str, _Entry] = {}
    for entry in ENTRIES:
        if holds(entry.when, facts):
            shown.setdefault(entry.id, entry)
    return list(shown.values())


def _prices(rules: HouseRules) -> tuple[Price, ...]:
    groups: dict[tuple[Side | None, int | None], list[Card]] = {}
    for card in rules.on_keypad:
        at_face_value = card.look is Look.NUMBER and card.face == str(card.points)
        groups.setdefault((card.side, None if at_face_value else card.points), []).append(card)
    prices = (Price(tuple(cards), points, side) for (side, points), cards in groups.items())
    sides = [None, *Side]
    return tuple(sorted(prices, key=lambda price: (sides.index(price.side), price.points or 0)))


@dataclass(frozen=True)
class _SectionEntry:
    id: str
    name: str
    passage: tuple[_Entry, ...]


@dataclass(frozen=True)
class _ReferenceFile:
    section: tuple[_SectionEntry, ...]


def _titled(above: _Entry, entry: _Entry) -> _Entry:
    return replace(entry, title=entry.title or above.title)


SECTIONS = read_file("reference.toml", _ReferenceFile).section
ENTRIES = [entry for section in SECTIONS for entry in accumulate(section.passage, _titled)]
_SECTION_OF = {entry.id: section for section in SECTIONS for entry in section.passage}
PASSAGE_IDS = {"own-1", *_SECTION_OF}
