"""Which toggles the editor offers under some rules, and where."""

from dataclasses import dataclass

from scorekeeper.i18n import pgettext
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.incompatible_toggles import bars
from scorekeeper.rules.house.toggles import ARGUED_ABOUT, GROUPS, TOGGLES, Toggle, matters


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
    """A toggle that these rules never read, or leave no choice about, is nowhere."""
    forced = {key for key, bar in bars(rules).items() if bar.only is None}
    offered = {k: t for k, t in TOGGLES.items() if matters(t, rules) and k not in forced}
    groups = {
        name: Group(number, pgettext("group of rules", name), [], [])
        for number, name in enumerate(GROUPS, 1)
    }
    for toggle in offered.values():
        if toggle.key not in ARGUED_ABOUT:
            groups[toggle.group].toggles.append(toggle)
        if toggle.switch and toggle.switch.variant and toggle.value(rules) != toggle.otherwise:
            groups[toggle.group].variants.append(toggle)
    return Layout(
        in_view=[offered[key] for key in ARGUED_ABOUT if key in offered],
        folded=[group for group in groups.values() if group.toggles or group.variants],
    )
