"""Which toggles the editor offers under some rules, and where."""

from dataclasses import dataclass

from scorekeeper.i18n import pgettext
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.incompatible_toggles import open_to_choice
from scorekeeper.rules.house.toggles import ARGUED_ABOUT, GROUPS, Toggle


@dataclass(frozen=True)
class Group:
    number: int  # the same under any rules, so that a redraw keeps its fold open
    name: str
    toggles: list[Toggle]
    variants: list[Toggle]  # whose second switch is here


@dataclass(frozen=True)
class Layout:
    in_view: list[Toggle]
    folded: list[Group]


def editor_layout(rules: HouseRules) -> Layout:
    offered, folded = open_to_choice(rules), []
    for number, group in enumerate(GROUPS, 1):
        own = [toggle for toggle in group.toggle if toggle.key in offered]
        toggles = [toggle for toggle in own if toggle.key not in ARGUED_ABOUT]
        variants = [
            toggle for toggle in own if toggle.variant and toggle.value(rules) != toggle.off
        ]
        if toggles or variants:
            folded.append(Group(number, pgettext("group of rules", group.name), toggles, variants))
    return Layout([offered[key] for key in ARGUED_ABOUT if key in offered], folded)
