"""What the reference's data files may ask about a table's rules, and name in their sentences."""

from collections.abc import Container
from dataclasses import dataclass, fields
from string import Formatter
from typing import cast

from scorekeeper.i18n import _, grouped, translations
from scorekeeper.rules.house.cards import DECKS
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.rules.wording import listed, signed

Facts = dict[str, object]
When = dict[str, bool | int | str | list[str]]


@dataclass(frozen=True)
class Plural:
    """A sentence with singular and plural forms, chosen by a number in the rules."""

    count: str  # the name of a fact
    other: str
    one: str = ""  # where English has a singular of its own

    @property
    def forms(self) -> tuple[str, str]:
        return self.one or self.other, self.other


Sentence = str | Plural


def facts_of(rules: HouseRules) -> Facts:
    stacks = rules.stack_draw_two or rules.stack_draw_four
    usual = [card for card in rules.on_keypad if card.id in ("7", "skip", "wild")]
    sample = usual if len(usual) == 3 else rules.on_keypad[-3:]
    points = [card.points for card in sample]
    return {each.name: getattr(rules, each.name) for each in fields(rules)} | {
        "calls_uno": rules.uno_penalty > 0,
        "classic_play": rules.classic_play,
        "deck_name": _(DECKS[rules.deck].name),
        "going_out_signed": signed(rules.going_out) if rules.going_out else "0",
        "going_out_size": abs(rules.going_out),
        "going_out_subtracts": rules.going_out < 0,
        "has_own_rules": bool(rules.own_rules),
        "is_dos": rules.deck == "dos",
        "knocks_out": rules.knocks_out,
        "lowest_wins": rules.lowest_wins,
        "own_rule_count": len(rules.own_rules),
        "penalty_moves": stacks or rules.defence,
        "preset_name": _(PRESETS[rules.preset].name),
        "sample_cards": listed(card.shown_name for card in sample),
        "sample_sum": f"{' + '.join(map(str, points))} = {sum(points)}",
        "stacks": stacks,
    }


def holds(when: When, facts: Facts) -> bool:
    return all(facts[key] in _as_list(wanted) for key, wanted in when.items())


def worded(sentence: Sentence, facts: Facts, context: str) -> str:
    """In the current language, with the facts that it names filled in."""
    if isinstance(sentence, Plural):
        count = cast(int, facts[sentence.count])
        text = translations().npgettext(context, *sentence.forms, count)
    else:
        text = translations().pgettext(context, sentence)
    return text.format_map({name: _shown(facts[name]) for name in facts_named(text)})


def facts_named(text: str) -> list[str]:
    return [name for _text, name, *_format in Formatter().parse(text) if name is not None]


def forms_of(sentence: Sentence) -> tuple[str, ...]:
    return sentence.forms if isinstance(sentence, Plural) else (sentence,)


def check_entry(name: str, when: When, *sentences: Sentence) -> None:
    """Raises ValueError for an entry of a data file that could never show."""
    for key, wanted in when.items():
        if not all(each in _possible_values(key) for each in _as_list(wanted)):
            raise ValueError(f"“{key}” is never {wanted!r}, so “{name}” cannot show")
    for sentence in sentences:
        for fact in facts_named("".join(forms_of(sentence))):
            if fact not in _ANY_FACTS:
                raise ValueError(f"“{name}” names {fact!r}, which is no fact")
        if isinstance(sentence, Plural) and type(_ANY_FACTS.get(sentence.count)) is not int:
            raise ValueError(f"“{name}” counts {sentence.count!r}, which is no number")


def _shown(fact: object) -> object:
    return grouped(fact) if isinstance(fact, int) else fact


def _possible_values(key: str) -> Container[object]:
    if key == "preset":
        return PRESETS
    if isinstance(_ANY_FACTS.get(key), bool):
        return (True, False)
    if toggle := TOGGLES.get(key):
        return range(toggle.range[0], toggle.range[1] + 1) if toggle.range else toggle.choices
    return ()


def _as_list(wanted: object) -> list[object]:
    return wanted if isinstance(wanted, list) else [wanted]


_ANY_FACTS = facts_of(PRESETS["classic"].rules)
