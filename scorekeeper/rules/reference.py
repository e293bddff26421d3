"""The quick reference: the passages of reference.toml that hold under a table's rules."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby

from scorekeeper.rules.cards import Card, Look, Side
from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.facts import When, check_entry, facts_of, holds
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.preset import PRESETS
from scorekeeper.rules.wording import listed

OWN_SECTION = "This table's own"
_SOURCE_LETTERS = {"hanford": "H", "h2o": "W"}


@dataclass(frozen=True)
class Passage:
    id: str
    section: str
    title: str
    text: str = ""
    reading: str = ""
    example: str = ""
    cards: tuple[str, ...] = ()
    source: tuple[str, ...] = ()
    when: When = field(default_factory=dict)
    optional: bool = False  # the source's own, though its preset has it off
    as_classic: bool = False
    off: bool = False  # its title names a rule that this table does not play
    unlisted: bool = False  # shown only when asked for

    @property
    def citation(self) -> str:
        return ", ".join((*self.source, self.title))


@dataclass(frozen=True)
class Price:
    """Cards that score alike. Numbers at face value have no one figure."""

    cards: tuple[Card, ...]
    points: int | None
    side: Side | None

    @property
    def names(self) -> str:
        return "Numbers" if self.points is None else listed(card.name for card in self.cards)


@dataclass(frozen=True)
class Reference:
    prices: tuple[Price, ...]
    prices_as_classic: bool
    passages: tuple[Passage, ...]

    @property
    def sections(self) -> list[tuple[str, list[Passage]]]:
        return [(name, [*group]) for name, group in groupby(self.passages, lambda p: p.section)]

    def passage(self, passage_id: str) -> Passage:
        return next(passage for passage in self.passages if passage.id == passage_id)


@lru_cache(maxsize=64)
def reference(rules: HouseRules) -> Reference:
    classic, preset = PRESETS["classic"].rules, PRESETS[rules.preset].rules
    classic_words = {(p.text, p.reading) for p in _passages(classic)}
    preset_words = {p.text for p in _passages(preset)}
    letter = _SOURCE_LETTERS.get(rules.preset)

    def annotated(passage: Passage) -> Passage:
        # A rule that the table has changed is no longer the source's.
        unchanged = passage.optional or passage.text in preset_words
        return replace(
            passage,
            source=tuple(code for code in passage.source if unchanged and code[0] == letter),
            as_classic=passage.as_classic or (passage.text, passage.reading) in classic_words,
        )

    own = (
        Passage(f"own-{number}", OWN_SECTION, f"House rule {number}", text)
        for number, text in enumerate(rules.own_rules, 1)
    )
    passages = (*own, *map(annotated, _passages(rules)))
    return Reference(_prices(rules), _prices(rules) == _prices(classic), passages)


def _passages(rules: HouseRules) -> list[Passage]:
    facts = facts_of(rules)
    shown: dict[str, Passage] = {}
    for passage in _PASSAGES:
        if holds(passage.when, facts):
            shown.setdefault(passage.id, passage)
    return [
        replace(
            passage,
            text=passage.text.format_map(facts),
            reading=passage.reading.format_map(facts),
            example=passage.example.format_map(facts),
        )
        for passage in shown.values()
    ]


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
    sections: tuple[str, ...]
    passage: tuple[Passage, ...]

    def __post_init__(self) -> None:
        for passage in self.passage:
            if passage.section not in self.sections:
                raise ValueError(f"“{passage.section}” is not one of the sections")
            check_entry(passage.id, passage.when, passage.text, passage.reading, passage.example)


def _read_passages() -> list[Passage]:
    file = read_file("reference.toml", _ReferenceFile)
    return sorted(file.passage, key=lambda passage: file.sections.index(passage.section))


_PASSAGES = _read_passages()
PASSAGE_IDS = {"own-1", *(passage.id for passage in _PASSAGES)}
