"""How one set of house rules differs from another."""

from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.i18n import _, ngettext
from scorekeeper.rules.house.cards import DECKS, Card, Look
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.incompatible_toggles import open_to_choice
from scorekeeper.rules.house.preset import PRESETS


@dataclass(frozen=True)
class Difference:
    label: str
    was: str
    now: str

    @property
    def is_an_addition(self) -> bool:
        return self.was == _absent()


def title(rules: HouseRules) -> str:
    """Such as "Hanford", or "Hanford, with 2 changes"."""
    preset, changes = _(PRESETS[rules.preset].name), _changes_to_preset(rules)
    if not changes:
        return preset
    # Translators: the name of a table's rules, in headings: "Classic, with 2 changes"
    return ngettext(
        "%(preset)s, with %(num)s change",
        "%(preset)s, with %(num)s changes",
        changes,
        preset=preset,
    )


def differences(old: HouseRules, new: HouseRules) -> list[Difference]:
    """A toggle that another one forced, or made pointless, is no difference of its own."""
    changed_toggles = [
        Difference(_(toggle.label), toggle.words(old), toggle.words(new))
        for toggle in open_to_choice(new).values()
        if toggle.value(old) != toggle.value(new)
    ]
    return changed_toggles + _card_values(old, new) + _own_rules(old, new)


@lru_cache(maxsize=256)
def _changes_to_preset(rules: HouseRules) -> int:
    return len(differences(PRESETS[rules.preset].rules, rules))


def _card_values(old: HouseRules, new: HouseRules) -> list[Difference]:
    own = [card for card in old.cards if card.look is Look.OWN]
    before = old.cards if old.deck == new.deck else (*DECKS[new.deck].cards, *own)
    was, now = _points(before, old), _points(new.cards, new)
    cards = {card.name: card for card in (*new.cards, *before)}
    return [
        Difference(
            _("Card “%(card)s”", card=card.shown_name), _worth(was.get(name)), _worth(now.get(name))
        )
        for name, card in cards.items()
        if was.get(name) != now.get(name)
    ]


def _own_rules(old: HouseRules, new: HouseRules) -> list[Difference]:
    # Translators: a label for a rule that the table wrote itself
    label, absent = _("Own rule"), _absent()
    dropped = [Difference(label, r, absent) for r in old.own_rules if r not in new.own_rules]
    added = [Difference(label, absent, r) for r in new.own_rules if r not in old.own_rules]
    return dropped + added


def _points(cards: tuple[Card, ...], rules: HouseRules) -> dict[str, int]:
    return {card.name: card.points for card in cards if card.id not in rules.off_keypad}


def _worth(points: int | None) -> str:
    return _absent() if points is None else ngettext("%(num)s point", "%(num)s points", points)


def _absent() -> str:
    # Translators: of a card or a rule: "Card “Wild”: not in use (was 50 points)"
    return _("not in use")
