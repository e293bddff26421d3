"""Hands written as a pencil would: "out", "7 skip wild", 77, "sat-out".

A winner who collects one pile is "pile 7 skip", or "pile =27" if it was typed.
"""

from dataclasses import replace

from scorekeeper.rules.house.preset import preset_rules
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.rules.scoring.records import GameRecord, HandRecord, Kind, Result, SeatRecord, Team
from scorekeeper.rules.scoring.scoring import score

REFERENCE_HAND = {
    "Ann": "out",
    "Ben": "7 skip wild",
    "Cy": "0 3",
    "Dee": "draw2 draw2 9 draw4",
    "Eli": "5",
}
REFERENCE_SCORES = {"Ann": -25, "Ben": 77, "Cy": 3, "Dee": 99, "Eli": 5}


def result(written):
    if written is None:
        return None
    if isinstance(written, int):
        return Result(Kind.POINTS, points=written)
    if written.startswith("pile "):
        pile = written.removeprefix("pile ")
        return replace(result(int(pile[1:]) if pile[0] == "=" else pile), kind=Kind.OUT)
    if written in ("out", "sat-out", "knocked-out", "in-pile"):
        return Result(Kind(written))
    return Result(Kind.CARDS, tuple(written.split()))


def written(result):
    if result.has_pile:
        return f"pile {' '.join(result.cards) or f'={result.points}'}"
    return (
        result.points if result.kind is Kind.POINTS else " ".join(result.cards) or result.kind.value
    )


def rules(preset="hanford", **toggles):
    chosen = preset_rules(preset)
    for key, value in toggles.items():
        chosen = TOGGLES[key].set(chosen, str(value))
    return chosen


def sheet(names, *hands, rules=None, away="", teams="", void=(), lot=None, play_on=False):
    """Players are known by name. Each hand lists results by seat; "-" was not dealt in."""
    names = names.split()
    seats = tuple(
        SeatRecord(name, name, Team(teams[seat]) if teams else None, name in away.split())
        for seat, name in enumerate(names)
    )
    game = GameRecord(rules or preset_rules("hanford"), seats, (), lot or names[0], play_on)
    records = []
    for number, row in enumerate(hands, 1):
        dealt = {name: each for name, each in zip(names, row, strict=True) if each != "-"}
        results = {name: result(each) for name, each in dealt.items() if each is not None}
        records.append(HandRecord(number, tuple(dealt), results, void=number in void))
    return score(replace(game, hands=tuple(records)))
