"""How one set of house rules differs from another."""

from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.rules.cards import DECKS, Card, Look
from scorekeeper.rules.conflicts import bars
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.preset import PRESETS
from scorekeeper.rules.toggles import TOGGLES, matters
from scorekeeper.rules.wording import counted

_ABSENT = "not in use"


@dataclass(frozen=True)
class Difference:
    label: str
    was: str
    now: str


@lru_cache(maxsize=256)
def title(rules: HouseRules) -> str:
    """Such as "Hanford", or "Hanford, with 2 changes"."""
    preset = PRESETS[rules.preset]
    changes = len(differences(preset.rules, rules))
    return f"{preset.name}, with {counted(changes, 'change')}" if changes else preset.name


def differences(old: HouseRules, new: HouseRules) -> list[Difference]:
    """A toggle that another one forced, or made pointless, is no difference of its own."""
    forced = {key for key, bar in bars(new).items() if bar.only is None}
    found = [
        Difference(toggle.label, toggle.words(old), toggle.words(new))
        for toggle in TOGGLES.values()
        if matters(toggle, new) and toggle.key not in forced
    ]
    found += _card_values(old, new)
    found += [Difference("Own rule", r, _ABSENT) for r in old.own_rules if r not in new.own_rules]
    found += [Difference("Own rule", _ABSENT, r) for r in new.own_rules if r not in old.own_rules]
    return [difference for difference in found if difference.was != difference.now]


def _card_values(old: HouseRules, new: HouseRules) -> list[Difference]:
    own = [card for card in old.cards if card.look is Look.OWN]
    before = old.cards if old.deck == new.deck else (*DECKS[new.deck].cards, *own)
    was = {card.name: _worth(card, old) for card in before}
    now = {card.name: _worth(card, new) for card in new.cards}
    return [
        Difference(f"Card “{name}”", was.get(name, _ABSENT), now.get(name, _ABSENT))
        for name in now | was
    ]


def _worth(card: Card, rules: HouseRules) -> str:
    return _ABSENT if card.id in rules.off_keypad else counted(card.points, "point")
