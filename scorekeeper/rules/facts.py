"""What the reference's data files may ask about a table's rules, and name in their sentences."""

from collections.abc import Container
from dataclasses import fields

from scorekeeper.rules.cards import DECKS
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.preset import PRESETS
from scorekeeper.rules.toggles import TOGGLES
from scorekeeper.rules.wording import listed, signed

Facts = dict[str, object]
When = dict[str, bool | int | str | list[str]]


def facts_of(rules: HouseRules) -> Facts:
    stacks = rules.stack_draw_two or rules.stack_draw_four
    usual = [card for card in rules.on_keypad if card.id in ("7", "skip", "wild")]
    sample = usual if len(usual) == 3 else rules.on_keypad[-3:]
    points = [card.points for card in sample]
    return {each.name: getattr(rules, each.name) for each in fields(rules)} | {
        "calls_uno": rules.uno_penalty > 0,
        "classic_play": rules.classic_play,
        "deck_name": DECKS[rules.deck].name,
        "going_out_signed": signed(rules.going_out) if rules.going_out else "0",
        "going_out_size": abs(rules.going_out),
        "going_out_subtracts": rules.going_out < 0,
        "has_own_rules": bool(rules.own_rules),
        "is_dos": rules.deck == "dos",
        "knocks_out": rules.knocks_out,
        "lowest_wins": rules.lowest_wins,
        "own_rule_count": len(rules.own_rules),
        "penalty_moves": stacks or rules.defence,
        "preset_name": PRESETS[rules.preset].name,
        "sample_cards": listed(card.name for card in sample),
        "sample_sum": f"{' + '.join(map(str, points))} = {sum(points)}",
        "stacks": stacks,
    }


def holds(when: When, facts: Facts) -> bool:
    return all(facts[key] in _as_list(wanted) for key, wanted in when.items())


def check_entry(name: str, when: When, *sentences: str) -> None:
    """Raises ValueError for an entry of a data file that could never show."""
    for key, wanted in when.items():
        if not all(each in _possible_values(key) for each in _as_list(wanted)):
            raise ValueError(f"“{key}” is never {wanted!r}, so “{name}” cannot show")
    try:
        "".join(sentences).format_map(_ANY_FACTS)
    except KeyError as missing:
        raise ValueError(f"“{name}” names {missing}, which is no fact") from None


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
