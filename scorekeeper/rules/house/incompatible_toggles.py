"""Which house rules make no sense beside each other."""

from dataclasses import dataclass

from scorekeeper.i18n import _, ngettext
from scorekeeper.rules.house.cards import DECKS, DOWNPOURS
from scorekeeper.rules.house.house_rules import Ending, HouseRules, Method, MissedHand
from scorekeeper.rules.house.toggles import TOGGLES, Toggle, Value, matters, with_value
from scorekeeper.rules.refusal import Refused


@dataclass(frozen=True)
class Bar:
    """Why a toggle, or one of its choices, makes no sense beside the other rules."""

    key: str
    why: str
    instead: Value  # the value that replaces a barred one
    only: Value | None = None  # the one choice barred; None bars all but `instead`

    def forbids(self, value: Value) -> bool:
        return value != self.instead if self.only is None else value == self.only

    def refusal(self) -> Refused:
        # Translators: a setting's label, then a sentence on why it cannot be chosen
        message = _("%(setting)s: %(why)s", setting=_(TOGGLES[self.key].label), why=self.why)
        return Refused(message, field=self.key)


def bars(rules: HouseRules) -> dict[str, Bar]:
    """What cannot be chosen beside these rules, by toggle."""
    found = []
    if not (rules.stack_draw_two and rules.stack_draw_four):
        found.append(Bar("mixed_stacking", _("Needs both kinds of stacking."), False))
    if not rules.classic_play:
        why = _("%(deck)s is played as its box says.", deck=_(DECKS[rules.deck].name))
        found += [Bar(key, why, t.off) for key, t in TOGGLES.items() if t.needs_classic_play]
    if not any(card.id in DOWNPOURS for card in rules.cards):
        found.append(Bar("downpour", _("Only the H2O deck has Downpour cards."), False))
    if rules.method is Method.HANDS_WON:
        why = _("Counting hands won gives one point for going out, and no others.")
        found += [Bar("going_out", why, 0), Bar("missed_hand", why, MissedHand.NOTHING)]
    if not rules.lowest_wins:
        why = _("Elimination needs own-cards scoring, or it would put out the leader.")
        found.append(Bar("ending", why, Ending.TARGET, only=Ending.ELIMINATION))
    return {bar.key: bar for bar in found}


def open_to_choice(rules: HouseRules) -> dict[str, Toggle]:
    """The toggles that these rules read, less those that another toggle forces."""
    forced = {key for key, bar in bars(rules).items() if bar.only is None}
    return {key: t for key, t in TOGGLES.items() if matters(t, rules) and key not in forced}


def broken_bars(rules: HouseRules) -> list[Bar]:
    return [bar for bar in bars(rules).values() if bar.forbids(getattr(rules, bar.key))]


def reconciled(rules: HouseRules) -> HouseRules:
    """The rules with every barred toggle put back to what makes sense."""
    for bar in broken_bars(rules):
        rules = with_value(rules, bar.key, bar.instead)
    return rules


def check(rules: HouseRules) -> None:
    """Refuses rules that cannot be played."""
    for bar in broken_bars(rules):
        raise bar.refusal()
    if not all(any(c.is_on(side) for c in rules.on_keypad) for side in rules.sides or [None]):
        raise Refused(_("Leave at least one card on the keypad."), field="keypad")
    one_side = next(iter(rules.sides), None)
    stock = rules.decks * sum(card.copies or 0 for card in rules.cards if card.is_on(one_side))
    if stock and rules.cards_dealt * rules.player_cap >= stock:  # 0: nobody knows how many
        message = ngettext(
            "%(num)s card is too few to deal %(dealt)s each to %(players)s players. "
            "Add a deck, deal fewer or lower the player cap.",
            "%(num)s cards are too few to deal %(dealt)s each to %(players)s players. "
            "Add a deck, deal fewer or lower the player cap.",
            stock,
            dealt=rules.cards_dealt,
            players=rules.player_cap,
        )
        raise Refused(message, field="cards_dealt")
