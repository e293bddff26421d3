"""Named sets of house rules. A preset is one file in presets/."""

from dataclasses import dataclass
from typing import Any

import msgspec

from scorekeeper.rules.cards import DECKS
from scorekeeper.rules.data_files import read_folder
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import listed

DEFAULT_PRESET = "hanford"


@dataclass(frozen=True)
class Preset:
    name: str
    about: str
    rules: HouseRules


@dataclass(frozen=True)
class _PresetFile:
    name: str
    about: str
    order: int
    rules: dict[str, Any]


def preset_rules(preset: str) -> HouseRules:
    if preset not in PRESETS:
        raise Refused(f"There is no such preset. Choose {listed(PRESETS, 'or')}.", field="preset")
    return PRESETS[preset].rules


def _read_presets() -> dict[str, Preset]:
    files = read_folder("presets", _PresetFile)
    presets = {}
    for preset, file in sorted(files.items(), key=lambda item: item[1].order):
        cards = msgspec.to_builtins(DECKS[file.rules["deck"]].cards)
        rules = msgspec.convert({"preset": preset, "cards": cards, **file.rules}, HouseRules)
        presets[preset] = Preset(file.name, file.about, rules)
    return presets


PRESETS = _read_presets()
