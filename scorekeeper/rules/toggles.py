"""The settings that a table can change: their words (toggles.toml) and values."""

from dataclasses import dataclass, field, replace

from scorekeeper.rules.cards import DECKS, Look
from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.house_rules import Ending, HouseRules, Method
from scorekeeper.rules.numbers import whole_number
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import figure, listed

Value = bool | int | str


@dataclass(frozen=True)
class Toggle:
    key: str
    group: str
    label: str
    help: str
    choices: dict[str, str] = field(default_factory=dict)
    range: tuple[int, int] | None = None

    def value(self, rules: HouseRules) -> Value:
        value: Value = getattr(rules, self.key)
        return value

    def words(self, rules: HouseRules) -> str:
        """The value as the page shows it."""
        value = self.value(rules)
        if isinstance(value, bool):
            return "On" if value else "Off"
        return figure(value) if isinstance(value, int) else self.choices[value]

    def set(self, rules: HouseRules, text: str) -> HouseRules:
        """The rules with this toggle set to what someone typed or chose."""
        if self.range:
            return with_value(
                rules, self.key, whole_number(text, *self.range, self.label, self.key)
            )
        allowed = self.choices or ("on", "off")
        if text not in allowed:
            raise Refused(f"{self.label} must be {listed(allowed, 'or')}.", field=self.key)
        if self.key == "deck":
            return _with_deck(rules, text)
        return with_value(
            rules, self.key, type(self.value(rules))(text) if self.choices else text == "on"
        )


def matters(toggle: Toggle, rules: HouseRules) -> bool:
    """False for a number that these rules never read, such as a target with no race to it."""
    match toggle.key:
        case "target":
            return rules.has_target
        case "hands_to_play":
            return rules.ending is Ending.HANDS
        case "knockout_points":
            return rules.knocks_out and rules.method is not Method.HANDS_WON
    return True


def _with_deck(rules: HouseRules, deck: str) -> HouseRules:
    if deck == rules.deck:
        return rules
    own = (card for card in rules.cards if card.look is Look.OWN)
    return replace(rules, deck=deck, cards=(*DECKS[deck].cards, *own))


def with_value(rules: HouseRules, key: str, value: Value) -> HouseRules:
    return replace(rules, **{key: value})  # type: ignore[arg-type]


def _read_toggles() -> dict[str, Toggle]:
    toggles = {t.key: t for t in read_file("toggles.toml", dict[str, list[Toggle]])["toggle"]}
    decks = {deck_id: deck.name for deck_id, deck in DECKS.items()}
    return toggles | {"deck": replace(toggles["deck"], choices=decks)}


TOGGLES = _read_toggles()
