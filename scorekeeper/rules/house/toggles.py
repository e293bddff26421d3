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
class CardNeeded:
    any_of: tuple[str, ...]
    why: str


@dataclass(frozen=True)
class Variant:
    choice: str
    label: str
    help: str


@dataclass(frozen=True)
class Switch:
    """How the editor draws a choice that players think of as on or off."""

    label: str
    on: str
    variant: Variant | None = None


@dataclass(frozen=True)
class Toggle:
    key: str
    group: str
    label: str
    help: str
    choices: dict[str, str] = field(default_factory=dict)
    range: tuple[int, int] | None = None
    needs_classic_play: bool = False
    needs_card: CardNeeded | None = None
    otherwise: Value = False
    switch: Switch | None = None

    @property
    def variant_field(self) -> str:
        return f"{self.key}-variant"

    def chosen(self, typed: Mapping[str, str]) -> str:
        """What a form says of this toggle. A variant counts only while its switch is on."""
        text, switch = typed[self.key], self.switch
        if (
            switch
            and switch.variant
            and text == switch.on
            and typed.get(self.variant_field) == "on"
        ):
            return switch.variant.choice
        return text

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

    def objection_to_deck(self, rules: HouseRules) -> str | None:
        if self.needs_classic_play and not rules.classic_play:
            return _("%(deck)s is played as its box says.", deck=_(DECKS[rules.deck].name))
        if self.needs_card and not any(card.id in self.needs_card.any_of for card in rules.cards):
            return _(self.needs_card.why)
        return None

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
class _TogglesFile:
    groups: tuple[str, ...]
    scoring_groups: tuple[str, ...]
    argued_about: tuple[str, ...]
    toggle: tuple[Toggle, ...]

    def __post_init__(self) -> None:
        settings = {each.name for each in fields(HouseRules)}
        cards = {card.id for deck in DECKS.values() for card in deck.cards}
        for toggle in self.toggle:
            if toggle.key not in settings:
                raise ValueError(f"“{toggle.key}” is not a field of HouseRules, or is here twice")
            settings.remove(toggle.key)
            if toggle.group not in self.groups:
                raise ValueError(f"“{toggle.group}” is not one of the groups")
            if toggle.needs_card and not cards.issuperset(toggle.needs_card.any_of):
                raise ValueError(f"“{toggle.key}” needs a card that no deck has")
            is_restricted = toggle.needs_classic_play or toggle.needs_card
            if is_restricted and toggle.choices and toggle.otherwise not in toggle.choices:
                raise ValueError(f"“otherwise” must be one of the choices of “{toggle.key}”")
            if switch := toggle.switch:
                variants = [switch.variant.choice] if switch.variant else []
                if {toggle.otherwise, switch.on, *variants} != toggle.choices.keys():
                    raise ValueError(f"the switch of “{toggle.key}” must cover its choices")
        for key in set(self.argued_about) - {toggle.key for toggle in self.toggle}:
            raise ValueError(f"“{key}” is argued about, but is no toggle")


def _in_page_order(file: _TogglesFile) -> dict[str, Toggle]:
    toggles = {
        each.key: each for each in sorted(file.toggle, key=lambda t: file.groups.index(t.group))
    }
    decks = {deck_id: deck.name for deck_id, deck in DECKS.items()}
    return toggles | {"deck": replace(toggles["deck"], choices=decks)}


_FILE = read_file("toggles.toml", _TogglesFile)
TOGGLES = _in_page_order(_FILE)
GROUPS = _FILE.groups
ARGUED_ABOUT = _FILE.argued_about
SCORING_TOGGLES = [key for key, each in TOGGLES.items() if each.group in _FILE.scoring_groups]
