"""The settings that a table can change: their words (toggles.toml), values and conflicts."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from scorekeeper.rules.cards import DECKS, DOWNPOURS, Look
from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.house_rules import (
    Drawing,
    Ending,
    HouseRules,
    Method,
    MissedHand,
    Speed,
    StartingCard,
)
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
            return _with(rules, self.key, whole_number(text, *self.range, self.label, self.key))
        allowed = self.choices or ("on", "off")
        if text not in allowed:
            raise Refused(f"{self.label} must be {listed(allowed, 'or')}.", field=self.key)
        if self.key == "deck":
            return _with_deck(rules, text)
        return _with(
            rules, self.key, type(self.value(rules))(text) if self.choices else text == "on"
        )


@dataclass(frozen=True)
class Bar:
    """Why a toggle, or one of its choices, makes no sense beside the other rules."""

    key: str
    why: str
    instead: Value  # what it is set to meanwhile
    only: Value | None = None  # the one choice barred; None bars all but `instead`

    def forbids(self, value: Value) -> bool:
        return value != self.instead if self.only is None else value == self.only


_PLAIN_PLAY: dict[str, Value] = {
    "starting_card": StartingCard.TAKES_EFFECT,
    "speed": Speed.OFF,
    "drawing": Drawing.ONE,
    "forced_play": False,
    "several_at_once": False,
    "seven_zero": False,
    "reverse_skips_with_two": False,
    "number_finish": False,
    "stack_draw_two": False,
    "stack_draw_four": False,
    "mixed_stacking": False,
    "defence": False,
    "challenge": False,
}


def bars(rules: HouseRules) -> dict[str, Bar]:
    """What cannot be chosen beside these rules, by toggle."""
    found = []
    if not (rules.stack_draw_two and rules.stack_draw_four):
        found.append(Bar("mixed_stacking", "Needs both kinds of stacking.", False))
    if not any(card.id in DOWNPOURS for card in rules.cards):
        found.append(Bar("downpour", "Only the H2O deck has Downpour cards.", False))
    if not rules.classic_play:
        why = f"{DECKS[rules.deck].name} is played as its box says."
        found += [Bar(key, why, plain) for key, plain in _PLAIN_PLAY.items()]
    if rules.method is Method.HANDS_WON:
        why = "Counting hands won gives one point for going out, and no others."
        found += [Bar("going_out", why, 0), Bar("missed_hand", why, MissedHand.NOTHING)]
    if not rules.lowest_wins:
        why = "Elimination needs own-cards scoring, or it would put out the leader."
        found.append(Bar("ending", why, Ending.TARGET, only=Ending.ELIMINATION))
    return {bar.key: bar for bar in found}


def broken_bars(rules: HouseRules) -> list[Bar]:
    return [bar for bar in bars(rules).values() if bar.forbids(getattr(rules, bar.key))]


def reconciled(rules: HouseRules) -> HouseRules:
    """The rules with every barred toggle put back to what makes sense."""
    for bar in broken_bars(rules):
        rules = _with(rules, bar.key, bar.instead)
    return rules


def check(rules: HouseRules) -> None:
    """Refuses rules that cannot be played."""
    for bar in broken_bars(rules):
        raise Refused(f"{TOGGLES[bar.key].label}: {bar.why}", field=bar.key)
    one_side = next(iter(rules.sides), None)
    stock = rules.decks * sum(card.copies or 0 for card in rules.cards if card.is_on(one_side))
    if rules.cards_dealt * rules.player_cap >= stock:
        raise Refused(
            f"{stock} cards are too few to deal {rules.cards_dealt} each to {rules.player_cap} "
            "players. Add a deck, deal fewer or lower the player cap.",
            field="cards_dealt",
        )


def matters(toggle: Toggle, rules: HouseRules) -> bool:
    """False for a number that these rules never read, such as a target with no race to it."""
    match toggle.key:
        case "target":
            return rules.ending in (Ending.TARGET, Ending.ELIMINATION)
        case "hands_to_play":
            return rules.ending is Ending.HANDS
        case "knockout_points":
            return rules.knocks_out and rules.method is not Method.HANDS_WON
    return True


def whole_number(text: str, least: int, most: int, label: str, field: str) -> int:
    digits = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", digits) or not least <= int(digits) <= most:
        raise Refused(
            f"{label} must be a whole number from {figure(least)} to {most:,}.", field=field
        )
    return int(digits)


def _with_deck(rules: HouseRules, deck: str) -> HouseRules:
    if deck == rules.deck:
        return rules
    own = (card for card in rules.cards if card.look is Look.OWN)
    return replace(rules, deck=deck, cards=(*DECKS[deck].cards, *own))


def _with(rules: HouseRules, key: str, value: Value) -> HouseRules:
    return replace(rules, **{key: value})  # type: ignore[arg-type]


def _read_toggles() -> dict[str, Toggle]:
    toggles = {t.key: t for t in read_file("toggles.toml", dict[str, list[Toggle]])["toggle"]}
    decks = {deck_id: deck.name for deck_id, deck in DECKS.items()}
    return toggles | {"deck": replace(toggles["deck"], choices=decks)}


TOGGLES = _read_toggles()
