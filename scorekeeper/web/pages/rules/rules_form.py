"""From what was typed on the rules page, or in an address, to house rules."""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from scorekeeper.i18n import _, ngettext
from scorekeeper.rules import limits
from scorekeeper.rules.house import incompatible_toggles
from scorekeeper.rules.house.cards import Card, Look
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.incompatible_toggles import Bar
from scorekeeper.rules.house.preset import preset_rules
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.rules.names import name_key, tidy_text
from scorekeeper.rules.numbers import whole_number
from scorekeeper.rules.refusal import Refused


@dataclass(frozen=True)
class Draft:
    rules: HouseRules  # with all that could be understood, and no conflicts left
    errors: dict[str, str]  # by field
    overruled: list[Bar]  # what was asked for, but makes no sense beside the rest

    def checked(self) -> HouseRules:
        for field, message in self.errors.items():
            raise Refused(message, field=field)
        for bar in self.overruled:
            raise bar.refusal()
        return self.rules


def edit(rules: HouseRules, typed: Mapping[str, str]) -> Draft:
    """Fields that are absent stay as they are, unless the others rule them out."""
    steps: list[Callable[[HouseRules], HouseRules]] = [
        partial(toggle.set, text=toggle.chosen(typed))
        for key, toggle in TOGGLES.items()
        if key in typed
    ]
    if typed.get("values_of", typed.get("deck")) == typed.get("deck"):
        fields = [field for field in typed if field.startswith("points-")]
        steps += [partial(_with_value, field=field, text=typed[field]) for field in fields]
        steps.append(partial(_with_keypad, typed=typed))
    if "own_card-1" in typed:
        steps.append(partial(_with_own_cards, typed=typed))
    if "own_rules" in typed:
        steps.append(partial(_with_own_rules, text=typed["own_rules"]))

    errors, before = {}, rules
    for step in steps:
        try:
            rules = step(rules)
        except Refused as refusal:
            errors[str(refusal.field)] = refusal.message
    if rules.counts_wins != before.counts_wins and rules.target == before.target:
        # A target in points makes no sense in hands, nor the other way round.
        rules = replace(
            rules, target=preset_rules("wins" if rules.counts_wins else "classic").target
        )
    overruled = [bar for bar in incompatible_toggles.broken_bars(rules) if bar.key in typed]
    rules = incompatible_toggles.reconciled(rules)
    try:
        incompatible_toggles.check(rules)
    except Refused as refusal:
        errors.setdefault(str(refusal.field), refusal.message)
    return Draft(rules, errors, overruled)


def _with_value(rules: HouseRules, field: str, text: str) -> HouseRules:
    def valued(card: Card) -> Card:
        points = whole_number(text, 0, limits.CARD_POINTS, card.shown_name, field)
        return replace(card, points=points)

    cards = (valued(card) if f"points-{card.id}" == field else card for card in rules.cards)
    return replace(rules, cards=tuple(cards))


def _with_keypad(rules: HouseRules, typed: Mapping[str, str]) -> HouseRules:
    def is_off(card: Card) -> bool:
        said = typed.get(f"keypad-{card.id}")
        if said not in (None, "on", "off"):
            message = _("%(card)s must be on the keypad or off it.", card=card.shown_name)
            raise Refused(message, field="keypad")
        return said == "off" if said else card.id in rules.off_keypad

    printed = (card for card in rules.cards if card.look is not Look.OWN)
    return replace(rules, off_keypad=tuple(card.id for card in printed if is_off(card)))


def _with_own_cards(rules: HouseRules, typed: Mapping[str, str]) -> HouseRules:
    cards = [card for card in rules.cards if card.look is not Look.OWN]
    known = {name_key(card.name): card.id for card in rules.cards}
    for number in range(1, limits.OWN_CARDS + 1):
        field, points_field = f"own_card-{number}", f"own_points-{number}"
        # Translators: begins an error, such as "… can be at most so many characters"
        what = _("A card's name")
        name = tidy_text(
            typed.get(field, ""), longest=limits.CARD_NAME_LENGTH, what=what, field=field
        )
        if not name_key(name):
            continue
        if any(name_key(card.name) == name_key(name) for card in cards):
            raise Refused(_("There is already a card called %(card)s.", card=name), field=field)
        points = typed.get(points_field, "")
        # Translators: a card's points. It begins "… must be a whole number"
        label = _("%(card)s's value", card=name)
        cards.append(
            Card(
                id=_own_id(name, typed.get(f"own_id-{number}") or known.get(name_key(name)), cards),
                name=name,
                face=name if len(name) <= 12 else name[:11].rstrip() + "…",
                look=Look.OWN,
                points=whole_number(points, 0, limits.CARD_POINTS, label, points_field),
            )
        )
    return replace(rules, cards=tuple(cards))


def _own_id(name: str, had: str | None, others: Sequence[Card]) -> str:
    """Entries name a card by its id, so it keeps that when it is renamed or another is removed."""
    found, seed = had or "", name_key(name)
    while not re.fullmatch("own-[0-9a-f]{8}", found) or any(card.id == found for card in others):
        found = seed = "own-" + hashlib.sha256(seed.encode()).hexdigest()[:8]
    return found


def _with_own_rules(rules: HouseRules, text: str) -> HouseRules:
    # Translators: begins an error, such as "… can be at most so many characters"
    what = _("A rule")
    lines = (
        tidy_text(line, longest=limits.OWN_RULE_LENGTH, what=what, field="own_rules")
        for line in text.splitlines()
    )
    own_rules = tuple(dict.fromkeys(filter(None, lines)))
    if len(own_rules) > limits.OWN_RULES:
        message = ngettext(
            "A table can add at most %(num)s rule.",
            "A table can add at most %(num)s rules.",
            limits.OWN_RULES,
        )
        raise Refused(message, field="own_rules")
    return replace(rules, own_rules=own_rules)
