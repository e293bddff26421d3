"""Named sets of house rules. A preset is one file in data/presets/."""

from dataclasses import dataclass, replace
from typing import Any

from scorekeeper.i18n import _
from scorekeeper.rules.data_files import DataError, convert, read_folder
from scorekeeper.rules.house import incompatible_toggles
from scorekeeper.rules.house.cards import DECKS
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import listed

DEFAULT_PRESET = "hanford"


@dataclass(frozen=True)
class Preset:
    name: str
    about: str
    scoring: str  # one line, shown on the home page
    rules: HouseRules


@dataclass(frozen=True)
class _PresetFile:
    name: str
    about: str
    scoring: str
    order: int
    rules: dict[str, Any]


def preset_rules(preset: str) -> HouseRules:
    if preset not in PRESETS:
        # Translators: a preset is a named set of rules. The value is "hanford, h2o or classic".
        why = _("There is no such preset. Choose %(presets)s.", presets=listed(PRESETS, "or"))
        raise Refused(why, field="preset")
    return PRESETS[preset].rules


def _read_presets() -> dict[str, Preset]:
    files = sorted(read_folder("presets", _PresetFile).items(), key=lambda item: item[1].order)
    return {
        id: Preset(file.name, file.about, file.scoring, _rules_of(id, file.rules))
        for id, file in files
    }


def _rules_of(preset: str, written: dict[str, Any]) -> HouseRules:
    file = f"presets/{preset}.toml"
    rules = convert(file, {"preset": preset, "cards": [], **written}, HouseRules)
    try:
        for toggle in TOGGLES.values():
            toggle.check(rules)
        rules = replace(rules, cards=DECKS[rules.deck].cards + rules.cards)
        # A default that does not suit the deck gives way. A value in the file is a mistake.
        for bar in incompatible_toggles.broken_bars(rules):
            if bar.key in written:
                raise bar.refusal()
        rules = incompatible_toggles.reconciled(rules)
        incompatible_toggles.check(rules)
    except Refused as refusal:
        raise DataError(file, refusal) from None
    return rules


PRESETS = _read_presets()
