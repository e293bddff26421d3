"""The settings that a table can change: their words (toggles.toml) and values."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace

from scorekeeper.i18n import _, pgettext
from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.house.cards import DECKS, Look
from scorekeeper.rules.house.house_rules import Ending, HouseRules, Method
from scorekeeper.rules.numbers import whole_number
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import figure, listed

Value = bool | int | str


@dataclass(frozen=True)
class Variant:
    label: str
    help: str


@dataclass(frozen=True)
class Toggle:
    """toggles.toml explains its fields."""

    key: str
    label: str
    help: str
    choices: dict[str, str] = field(default_factory=dict)
    range: tuple[int, int] | None = None
    needs_classic_play: bool = False
    switch: str = ""
    variant: Variant | None = None

    def __post_init__(self) -> None:
        if self.switch and len(self.choices) != (3 if self.variant else 2):
            raise ValueError(f"the switch of “{self.key}” must cover its choices")

    @property
    def off(self) -> Value:
        return next(iter(self.choices), False)

    def chosen(self, typed: Mapping[str, str]) -> str:
        """What a form says of this toggle. A variant counts only while its switch is on."""
        text, choices = typed[self.key], list(self.choices)
        is_varied = self.variant and text == choices[1] and typed.get(f"{self.key}-variant") == "on"
        return choices[2] if is_varied else text

    def value(self, rules: HouseRules) -> Value:
        value: Value = getattr(rules, self.key)
        return value

    def words(self, rules: HouseRules) -> str:
        """The value as the page shows it."""
        value = self.value(rules)
        if isinstance(value, bool):
            return pgettext("a rule is", "On") if value else pgettext("a rule is", "Off")
        return figure(value) if isinstance(value, int) else self.shown_choice(value)

    def shown_choice(self, choice: str) -> str:
        label = self.choices[choice]
        return _(label) if self.key == "deck" else pgettext(self.key, label)

    def check(self, rules: HouseRules) -> None:
        """Refuses a value that nobody could have chosen."""
        if not isinstance(value := self.value(rules), bool):
            self.set(rules, str(value))

    def set(self, rules: HouseRules, text: str) -> HouseRules:
        """The rules with this toggle set to what someone typed or chose."""
        if self.range:
            return with_value(
                rules, self.key, whole_number(text, *self.range, _(self.label), self.key)
            )
        allowed = self.choices or ("on", "off")
        if text not in allowed:
            values = listed(allowed, "or")
            # Translators: the values are as typed in an address, in English: "on or off"
            message = _("%(setting)s must be %(values)s.", setting=_(self.label), values=values)
            raise Refused(message, field=self.key)
        if self.key == "deck":
            return _with_deck(rules, text)
        return with_value(rules, self.key, text if self.choices else text == "on")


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
    return replace(rules, deck=deck, cards=(*DECKS[deck].cards, *own), off_keypad=())


def with_value(rules: HouseRules, key: str, value: Value) -> HouseRules:
    as_its_type = type(getattr(rules, key))(value)  # a choice's text becomes its enum
    return replace(rules, **{key: as_its_type})


@dataclass(frozen=True)
class Group:
    name: str
    toggle: tuple[Toggle, ...]
    scores: bool = False


@dataclass(frozen=True)
class _TogglesFile:
    argued_about: tuple[str, ...]
    group: tuple[Group, ...]

    def __post_init__(self) -> None:
        settings = {each.name for each in fields(HouseRules)}
        keys = [toggle.key for group in self.group for toggle in group.toggle]
        for key in keys:
            if key not in settings or keys.count(key) > 1:
                raise ValueError(f"“{key}” is not a field of HouseRules, or is here twice")
        for key in set(self.argued_about) - set(keys):
            raise ValueError(f"“{key}” is argued about, but is no toggle")


_FILE = read_file("toggles.toml", _TogglesFile)
GROUPS = _FILE.group
ARGUED_ABOUT = _FILE.argued_about
TOGGLES = {toggle.key: toggle for group in GROUPS for toggle in group.toggle}
TOGGLES["deck"].choices.update({deck_id: deck.name for deck_id, deck in DECKS.items()})
SCORING_TOGGLES = [toggle.key for group in GROUPS if group.scores for toggle in group.toggle]
