"""Seeded weeks of grown, mended, redated and unrelated sheets, with moves between servers."""

import csv
import random
from collections import defaultdict

import pytest

from tests.support.device import Device
from tests.support.page import parse
from tests.support.variants import variants


def hand(chance):
    """Two players, and so few scores that games are often alike."""
    return tuple(chance.sample([-25, chance.choice([9, 20, 50])], 2))


def games_at(device):
    games = defaultdict(list)
    for day, game, _, *scores in list(csv.reader(device.get("export.csv").text.splitlines()))[1:]:
        games[day, game].append(tuple(map(int, scores)))
    return sorted((day, hands) for (day, _), hands in games.items())


@pytest.mark.slow
@pytest.mark.parametrize("seed", variants(*range(6)))
def test_no_game_is_lost_or_doubled_without_a_question(app, seed):
    chance, device = random.Random(seed), Device(app).start("Ann, Ben")
    is_dated = seed % 3 > 0
    days = iter(f"2026-01-{day:02}" if is_dated else "2026-03-02" for day in range(1, 32))
    truth = []  # what was really played: a day and its hands
    for _ in range(14):
        step = chance.choice(
            ["grow", "mend", "redate", "next", "second", "move"] if truth else ["next"]
        )
        if step == "move":
            device = Device(app).bring(device.get("export.json").data)
            continue
        day, hands = old = chance.choice(truth) if truth else (None, [])
        if step == "grow":
            hands = [*hands, hand(chance)]
        elif step == "mend":
            hands = [*hands[:-1], hands[-1][::-1]]
        else:
            day = day if step == "second" else next(days)
            hands = hands if step == "redate" else [hand(chance) for _ in range(6)]
        is_a_version = step in ("grow", "mend", "redate")
        if is_a_version:
            truth.remove(old)
        truth.append((day, hands))

        rows = "".join(f"{day if is_dated else ''},{ann},{ben}\n" for ann, ben in hands)
        address = device.upload(f"Date,Ann,Ben\n{rows}")
        was_asked = parse(device.post(address).text).all("input", type="radio", name="if_changed")
        if step == "grow" or (step == "next" and is_dated):
            assert not was_asked
        answer = {"if_changed": "replace" if is_a_version else "both"} if was_asked else {}
        device.post(f"{address}/games", **answer)
        assert games_at(device) == sorted(truth), step
