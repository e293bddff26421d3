"""Whether one kind of card may go on another, for the rules search to answer with no server."""

from dataclasses import dataclass, replace
from functools import lru_cache

from scorekeeper.i18n import _, current_language
from scorekeeper.rules.house.cards import DOWNPOURS, Card, Look
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.referee.pile import Colour, Played, kinds
from scorekeeper.rules.referee.play import DEFENCES, DRAWS, RULE_OF, Position


@dataclass(frozen=True)
class Verdict:
    says: str
    allows: bool
    rules: tuple[str, ...]  # ids of passages
    unless: str = ""  # a further sentence, such as what changes once a penalty has been drawn


def pairs(rules: HouseRules) -> dict[str, object]:
    """As static/js/reference/search.js takes it. `grid[card][top]` is a place in `verdicts`."""
    return _pairs(rules, current_language.get())


@lru_cache(maxsize=128)
def _pairs(rules: HouseRules, _language: str) -> dict[str, object]:
    cards = kinds(rules) if rules.classic_play else []
    grid = [[verdict(card, top, rules) for top in cards] for card in cards]
    distinct = list(dict.fromkeys(each for row in grid for each in row))
    return {
        "names": [card.shown_name for card in cards],
        "verdicts": [vars(each) for each in distinct],
        "grid": [[distinct.index(each) for each in row] for row in grid],
    }


def verdict(card: Card, top: Card, rules: HouseRules) -> Verdict:
    no_penalty = Position(rules, players=4, top=Played(top, Colour.RED))
    plain = _asked(no_penalty, card, top)
    if top.id in DRAWS:
        owed = _asked(replace(no_penalty, owes=DRAWS[top.id]), card, top)
        # Translators: follows "No". The answer is "Yes" or "Only in the same colour"
        unless = _("Once the penalty has been drawn: %(answer)s.", answer=plain.says)
        return owed if owed.says == plain.says else replace(owed, unless=unless)
    if top.id in DEFENCES and rules.defence:
        owed = _asked(replace(no_penalty, owes=2, defended=True), card, top)
        # Translators: "it" is a Skip or Reverse, played as a defence. The answer is "No"
        unless = _("If it is passing a penalty on: %(answer)s.", answer=owed.says)
        both = replace(plain, unless=unless, rules=owed.rules + plain.rules)
        return plain if owed.says == plain.says else both
    if top.id in DOWNPOURS:
        unless = _("That is for whoever played the Downpour. Nobody else may answer it.")
        return replace(plain, unless=unless, rules=("downpour",))
    return plain


def _asked(position: Position, card: Card, top: Card) -> Verdict:
    """Asks the referee about the card in the top card's colour, which is red, and in another."""
    colours = (None, None) if card.look is Look.WILD else (Colour.RED, Colour.BLUE)
    to_same, to_other = (position.objection_to(Played(card, colour)) for colour in colours)
    if to_same:
        return Verdict(_("No"), False, (to_same.rule,))
    if to_other:
        called = top.look is Look.WILD
        says = _("Only in the colour that was called") if called else _("Only in the same colour")
        return Verdict(says, True, (to_other.rule,))
    if position.defended:
        rule = "defending-a-defence"
    elif position.owes:
        rule = RULE_OF[top.id] if card == top else "mixed-stacking"
    elif card.id == "draw4" and position.rules.challenge:
        unless = _("It may be challenged if its player holds the current colour.")
        return Verdict(_("Yes"), True, ("challenge",), unless)
    else:
        rule = "wild" if card.look is Look.WILD else "matching"
    return Verdict(_("Yes"), True, (rule,))
