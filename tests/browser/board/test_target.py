import json
from pathlib import Path

import pytest

from tests.support.node import call_each

CASES = json.loads((Path(__file__).parents[2] / "cases" / "targets.json").read_text())["cases"]
IDS = {"Ann": 1, "Ben": 2, "Cy": 3}


def deal(number, entries):
    parts = {IDS[name]: entry.split() for name, entry in entries.items()}
    winners = [player for player, (kind, *_) in parts.items() if kind == "out"]
    missing = [player for player in IDS.values() if player not in parts]
    return {
        "number": number,
        "dealt": list(IDS.values()),
        "results": {player: {"kind": kind} for player, (kind, *_) in parts.items()},
        "stamps": {player: [by, by, -1000 * int(ago)] for player, (*_, by, ago) in parts.items()},
        "missing": missing,
        "begun": bool(parts),
        "whole": bool(winners) and not missing,
    } | ({"winner": winners[0]} if winners else {})


def tap(case):
    name, button = case["tap"].split()
    *earlier, current = (deal(*numbered) for numbered in enumerate(case["hands"], 1))
    return {
        "player": IDS[name],
        "forCards": button == "cards",
        "isMe": name == "Cy",
        "current": current,
        "earlier": earlier,
        "settled": {hand: -1000 * ago for hand, ago in case.get("settled", {}).items()},
        "device": "Cy",
        "cutOff": case.get("cut_off", False),
        "now": 0,
    }


@pytest.mark.node
def test_which_hands_a_tap_could_be_for():
    found = call_each("board/target.js", "candidates", [tap(case) for case in CASES])
    assert {case["name"]: hands for case, hands in zip(CASES, found, strict=True)} == {
        case["name"]: case["could_be"] for case in CASES
    }
