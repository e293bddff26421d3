"""The quick reference: the passages of reference.toml that hold under a table's rules."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate

from scorekeeper.i18n import _, current_language, pgettext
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

_SOURCE_LETTERS = {"hanford": "H", "h2o": "W"}


@dataclass(frozen=True)
class Passage:
    """One rule. reference.toml explains its fields."""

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

    @property
    def citation(self) -> str:
        return ", ".join((*self.source, self.title))

    def in_words(self, facts: Facts) -> "Passage":
        """With each sentence as plain text, in the current language."""
        return replace(
            self,
            title=pgettext("title of a rule", self.title),
            text=worded(self.text, facts, "rule"),
            reading=worded(self.reading, facts, "rule"),
            example=worded(self.example, facts, "rule"),
        )


@dataclass(frozen=True)
class Section:
    id: str
    name: str
    passage: tuple[Passage, ...]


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
    sections: tuple[Section, ...]

    @property
    def passages(self) -> list[Passage]:
        return [passage for section in self.sections for passage in section.passage]

    def passage(self, passage_id: str) -> Passage:
        return next(passage for passage in self.passages if passage.id == passage_id)


def reference(rules: HouseRules) -> Reference:
    return _reference(rules, current_language.get())


@lru_cache(maxsize=128)
def _reference(rules: HouseRules, _language: str) -> Reference:
    classic, shown = PRESETS["classic"].rules, _passages(rules)
    classic_words = {(each.text, each.reading) for each in _passages(classic).values()}
    preset_words = {each.text for each in _passages(PRESETS[rules.preset].rules).values()}
    letter = _SOURCE_LETTERS.get(rules.preset)

    def compared(passage: Passage) -> Passage:
        # A rule that the table has changed is no longer credited to its source.
        unchanged = passage.optional or passage.text in preset_words
        return replace(
            passage,
            source=tuple(code for code in passage.source if unchanged and code[0] == letter),
            as_classic=passage.as_classic or (passage.text, passage.reading) in classic_words,
        )

    own = tuple(
        Passage(f"own-{number}", _("House rule %(number)s", number=number), text)
        for number, text in enumerate(rules.own_rules, 1)
    )
    # Translators: heads the rules that the players wrote themselves.
    sections = [Section("own", pgettext("section of the rules", "This table's own"), own)]
    for section in SECTIONS:
        ids = dict.fromkeys(each.id for each in section.passage if each.id in shown)
        name = pgettext("section of the rules", section.name)
        sections.append(Section(section.id, name, tuple(compared(shown[id]) for id in ids)))
    prices = _prices(rules)
    return Reference(prices, prices == _prices(classic), tuple(s for s in sections if s.passage))


def _passages(rules: HouseRules) -> dict[str, Passage]:
    """For each id, the first passage that holds."""
    facts = facts_of(rules)
    return {each.id: each.in_words(facts) for each in reversed(ENTRIES) if holds(each.when, facts)}


def _prices(rules: HouseRules) -> tuple[Price, ...]:
    groups: dict[tuple[Side | None, int | None], list[Card]] = {}
    for card in rules.on_keypad:
        at_face_value = card.look is Look.NUMBER and card.face == str(card.points)
        groups.setdefault((card.side, None if at_face_value else card.points), []).append(card)
    prices = (Price(tuple(cards), points, side) for (side, points), cards in groups.items())
    sides = [None, *Side]
    return tuple(sorted(prices, key=lambda price: (sides.index(price.side), price.points or 0)))


@dataclass(frozen=True)
class _ReferenceFile:
    section: tuple[Section, ...]

    def __post_init__(self) -> None:
        for each in (passage for section in self.section for passage in section.passage):
            check_entry(each.id, each.when, each.text, each.reading, each.example)


def _titled(above: Passage, passage: Passage) -> Passage:
    return replace(passage, title=passage.title or above.title)


SECTIONS = read_file("reference.toml", _ReferenceFile).section
ENTRIES = [passage for section in SECTIONS for passage in accumulate(section.passage, _titled)]
PASSAGE_IDS = {"own-1", *(passage.id for passage in ENTRIES)}
