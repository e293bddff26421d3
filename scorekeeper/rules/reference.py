"""The quick reference: the passages of reference.toml that hold under a table's rules."""

from collections.abc import Container
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from itertools import groupby

from scorekeeper.rules.cards import DECKS, Card, Look, Side
from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.house_rules import HouseRules, Method
from scorekeeper.rules.preset import PRESETS
from scorekeeper.rules.toggles import TOGGLES
from scorekeeper.rules.wording import counted, listed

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
    also: str = ""
    cards: tuple[str, ...] = ()
    source: tuple[str, ...] = ()
    when: dict[str, bool | str | list[str]] = field(default_factory=dict)
    optional: bool = False  # the source's own, though its preset has it off
    as_classic: bool = False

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
    facts = _facts(rules)

    def holds(passage: Passage) -> bool:
        return all(
            facts[key] in wanted if isinstance(wanted, list) else facts[key] == wanted
            for key, wanted in passage.when.items()
        )

    shown: dict[str, Passage] = {}
    for passage in filter(holds, _PASSAGES):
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


def _facts(rules: HouseRules) -> dict[str, object]:
    stacks = rules.stack_draw_two or rules.stack_draw_four
    collects = rules.method is Method.WINNER_COLLECTS
    return {each.name: getattr(rules, each.name) for each in fields(rules)} | {
        "best": "lowest" if rules.lowest_wins else "highest",
        "calls_uno": rules.uno_penalty > 0,
        "cards_in_words": counted(rules.cards_dealt, "card"),
        "classic_play": rules.classic_play,
        "deck_name": DECKS[rules.deck].name,
        "decks_in_words": f"{rules.decks} decks together" if rules.decks > 1 else "one deck",
        "going_out_in_words": _going_out(rules.going_out),
        "hands_in_words": counted(rules.hands_to_play, "hand"),
        "knocks_out": rules.knocks_out,
        "partners_in_words": " A partner's cards are not collected." if collects else "",
        "penalty_moves": stacks or rules.defence,
        "preset_name": PRESETS[rules.preset].name,
        "sample_hand": _sample_hand(rules),
        "stacks": stacks,
        "worst_scorer": "high scorer" if rules.lowest_wins else "worst scorer",
    }


def _going_out(points: int) -> str:
    if points < 0:
        return f", and has {-points} taken off their score"
    return f", and has {points} added to their score" if points else ""


def _sample_hand(rules: HouseRules) -> str:
    usual = [card for card in rules.on_keypad if card.id in ("7", "skip", "wild")]
    cards = usual if len(usual) == 3 else rules.on_keypad[-3:]
    sum_of = " + ".join(str(card.points) for card in cards)
    return f"{listed(card.name for card in cards)}: {sum_of} = {sum(c.points for c in cards)}"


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
        facts = _facts(PRESETS["classic"].rules)
        choices: dict[str, Container[object]] = {"preset": PRESETS}
        choices |= {key: toggle.choices for key, toggle in TOGGLES.items() if toggle.choices}
        for passage in self.passage:
            if passage.section not in self.sections:
                raise ValueError(f"“{passage.section}” is not one of the sections")
            for key, wanted in passage.when.items():
                possible = choices.get(
                    key, (True, False) if isinstance(facts.get(key), bool) else ()
                )
                if not all(
                    each in possible for each in (wanted if isinstance(wanted, list) else [wanted])
                ):
                    raise ValueError(f"“{key}” is never {wanted!r}, so “{passage.id}” cannot show")
            try:
                "".join((passage.text, passage.reading, passage.example)).format_map(facts)
            except KeyError as name:
                raise ValueError(f"“{passage.id}” names {name}, which is no fact") from None


def _read_passages() -> list[Passage]:
    file = read_file("reference.toml", _ReferenceFile)
    return sorted(file.passage, key=lambda passage: file.sections.index(passage.section))


_PASSAGES = _read_passages()
