"""Seeded nonsense at every address, sent by a host so that it gets past the gate."""

import io
import json
import random

import pytest

from scorekeeper.rules.house.toggles import TOGGLES
from tests.support.scene import SHEET, Scene
from tests.support.variants import variants

OTHER_FIELDS = """add, anyway, arrangement, as-Secret Sam, at, before, code, colour, column,
    confirm, date, date_order, direction, file, first, how, id, keep, name, note, own_card-1,
    own_points-1, own_rules, page, password, period, pile, player, players, players_in,
    points-wild, preset, previewed, role, running_totals, seen, sheet, table_name, team, teams,
    ticket, time_zone, use, void, adjustment, after, again, count, draw, drawn, emoji, encoding,
    games, group, if_changed, if_corrected, kind, line, on, part-Secret Sam, points, reason, shown,
    start,
    total_ends_game, went_out, year"""
FIELDS = [*TOGGLES, *map(str.strip, OTHER_FIELDS.split(","))]
TEXTS = [
    *("", " ", "0", "1", "2", "-1", "2147483647", "99999999999999999999", "1e9", "²", "٣", "NaN"),
    *("on", "off", "yes", "A", "teams", "together", "take", "flip", "red", "red-7,take", "3:"),
    *("\x00", "\r\nSet-Cookie: x", "\u202e", "<b>", "{0}", "%s", "../..", "'--"),
    *("🂡" * 50, "x" * 3000),
]
JSON_VALUES = [
    *(None, True, -1, 0, 1, 2**31, 2**70, 1.5),
    *("", "out", "1@2026-03-02", "\x00", [], ["7"], {}),
]
TRIES = {"entries.deliver": 60, "table_import.bring": 40}


def spoiled(value, chance, often):
    if chance.random() < often:
        return chance.choice(JSON_VALUES)
    if isinstance(value, dict):
        return {key: spoiled(each, chance, often) for key, each in value.items()}
    return [spoiled(each, chance, often) for each in value] if isinstance(value, list) else value


def bad_content(scene, endpoint, method, chance):
    odd = {name: chance.choice(TEXTS) for name in chance.sample(FIELDS, chance.choice([1, 4, 20]))}
    if method == "GET":
        return {"query_string": odd}
    if endpoint == "entries.deliver":
        change = scene.delivery["changes"][0] | {"id": chance.randbytes(8).hex(), "waited_ms": 1}
        return {"json": spoiled(scene.delivery | {"changes": [change]}, chance, 0.08)}
    file = chance.choice([chance.randbytes(40), SHEET.encode()])
    if endpoint == "table_import.bring":
        file = json.dumps(spoiled(scene.host.get("export.json").json, chance, 0.004)).encode()
    return {"data": scene.form | {"confirm": "no", "file": (io.BytesIO(file), "x")} | odd}


@pytest.mark.parametrize("seed", variants(1, 2))
@pytest.mark.slow
def test_bad_input_never_gives_a_500(app, seed):
    chance, scene = random.Random(seed), Scene(app)
    routes = list(scene.routes())
    asked = [route for route in routes for _ in range(TRIES.get(route[0].endpoint, 6))]
    chance.shuffle(asked)
    for rule, method, address in asked:
        if "ticket" in rule.arguments:  # an upload is used up, or pushed out by later ones
            address = address.replace(
                scene.values["ticket"], scene.host.upload(SHEET).split("/")[1]
            )
        if chance.random() < 0.15 and (arguments := sorted(rule.arguments - {"slug"})):
            part, odd = scene.values[chance.choice(arguments)], ["0", "2", "9" * 12, "%00", "é"]
            start, _, end = address.rpartition(f"/{part}")
            if start not in ("", "/t"):  # a slug can begin as an id does
                address = f"{start}/{chance.choice(odd)}{end}"
        content = bad_content(scene, rule.endpoint, method, chance)
        headers = chance.choice([{}, {"HX-Request": "true"}, {"Accept": "application/json"}])
        response = scene.host.client.open(address, method=method, headers=headers, **content)
        assert response.status_code < 500, (method, address, content)
        assert response.status_code != 403, (
            f"{address} shut the host out, so the rest proves nothing"
        )
        if rule.endpoint == "joining.leave":
            scene.host.client.get(f"/j/{scene.host.code('host')}")
