"""These walk the app's own map of routes, so a new route is covered without being listed."""

import io
import random

import pytest
from sqlalchemy import select

from scorekeeper.ledger.codes import dashed
from scorekeeper.ledger.database import Row, db
from scorekeeper.rules.toggles import TOGGLES
from tests.support.device import Device

SHEET = "Date,Hushed Name,Secret Sam\n2026-02-26,-25,77"
PRIVATE = ("Hushed", "Secret Sam")


class Scene:
    """A table with something at every address."""

    def __init__(self, app):
        self.app = app
        self.host = host = Device(app).start("Hushed Name, Secret Sam, Cy")
        self.token = host.enter(**{"Hushed Name": "out", "Secret Sam": "7 skip", "Cy": 3})
        player = host.player("Secret Sam")
        self.values = {
            "slug": host.slug,
            "game_id": host.board.id,
            "number": 1,
            "player_id": player,
            "token": self.token,
            "ticket": host.upload(SHEET).split("/")[1],
            "kind": "json",
            "code": "000000000000",
            "release": "any",
            "name": "js/main.js",
        }
        # Enough for every form to do something, if it is let through.
        self.form = {
            "name": "Intruder",
            "player": player,
            "players": "Yan, Zed",
            "table_name": "Taken over",
            "time_zone": "UTC",
            "role": "watch",
            "note": "Was here",
            "confirm": "Hushed Name's table",
            "missed_hand": "worst",
            "teams": "on",
            "speed": "off",
        }
        self.delivery = {"game": host.board.id, "hand": 2, "changes": [host.change({"Cy": "out"})]}

    def routes(self, **instead):
        build = self.app.url_map.bind("localhost").build
        for rule in self.app.url_map.iter_rules():
            values = {name: (self.values | instead)[name] for name in rule.arguments}
            for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                yield rule, method, build(rule.endpoint, values, method=method)

    def ask(self, device, method, address, **options):
        if method == "GET":
            content = {"query_string": {"code": "on"}}
        elif address.endswith("/entries"):
            content = {"json": self.delivery}
        else:
            content = {"data": self.form | {"file": (io.BytesIO(SHEET.encode()), "sheet.csv")}}
        return device.client.open(address, method=method, **content, **options)

    def stored(self):
        """Every row that belongs to the host's table."""
        with self.app.app_context():
            rows = {
                name: db.session.execute(select(t)).all() for name, t in Row.metadata.tables.items()
            }
        [table] = [row for row in rows["tables"] if row.slug == self.host.slug]
        games = {row.id for row in rows["games"] if row.table_id == table.id}
        return table, sorted(
            str(row)
            for some in rows.values()
            for row in some
            if getattr(row, "table_id", None) == table.id or getattr(row, "game_id", None) in games
        )

    def codes(self, *roles):
        return [spelling(self.host.code(role)) for role in roles for spelling in (str, dashed)]


@pytest.fixture
def scene(app):
    return Scene(app)


def replaced_code_holder(scene):
    holder = scene.host.invite("Cy")
    scene.host.do("codes", role="join")
    return holder


OUTSIDERS = {
    "a stranger": lambda scene: Device(scene.app),
    "a member of another table": lambda scene: Device(scene.app).start("Yan, Zed"),
    "the holder of a replaced code": replaced_code_holder,
}


@pytest.mark.parametrize("who", OUTSIDERS)
def test_an_outsider_learns_nothing_and_changes_nothing(scene, who):
    outsider = OUTSIDERS[who](scene)
    before, secrets = scene.stored(), (*PRIVATE, *scene.codes("watch", "join", "host"))
    for rule, method, address in scene.routes():
        response = scene.ask(outsider, method, address)
        assert [each for each in secrets if each in f"{response.headers}{response.text}"] == [], (
            address
        )
        if "slug" in rule.arguments:
            nowhere = scene.ask(outsider, method, address.replace(scene.host.slug, "0123456789"))
            assert (response.status_code, response.text) == (403, nowhere.text), address
    assert scene.stored() == before


def test_another_tables_pass_opens_neither_this_table_nor_its_rows(scene):
    other = Device(scene.app).start("Yan, Zed")
    other.client.set_cookie(
        f"table-{scene.host.slug}", other.client.get_cookie(f"table-{other.slug}").value
    )
    assert other.client.get(f"/t/{scene.host.slug}/").status_code == 403

    before = scene.stored()
    scene.form["confirm"] = "no"  # a refused form is shown again, name and all
    for rule, method, address in scene.routes(slug=other.slug):
        if rule.endpoint != "joining.leave":
            response = scene.ask(other, method, address)
            if "slug" in rule.arguments and rule.arguments & {
                "game_id",
                "player_id",
                "token",
                "ticket",
            }:
                assert response.status_code == 404, address
            assert [each for each in PRIVATE if each in response.text] == [], address
    assert scene.stored() == before


def test_a_watcher_sees_no_better_code_and_changes_nothing(scene):
    before, secrets, seen = scene.stored(), (*scene.codes("join", "host"), scene.token), 0
    for rule, method, address in scene.routes():
        response = scene.ask(scene.host.invite(role="watch"), method, address)
        assert [each for each in secrets if each in f"{response.headers}{response.text}"] == [], (
            address
        )
        assert response.mimetype != "image/svg+xml", address
        if method == "POST" and "slug" in rule.arguments and rule.endpoint != "joining.leave":
            assert response.status_code == 403, address
        seen += "Secret Sam" in response.text
    assert scene.stored() == before
    assert seen > 10


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null"])
def test_another_sites_form_changes_nothing_even_with_the_hosts_cookie(scene, origin):
    before = scene.stored()
    for _, method, address in scene.routes():
        response = scene.ask(scene.host, method, address, headers={"Origin": origin})
        assert method == "GET" or response.status_code == 403, address
        assert "Access-Control-Allow-Origin" not in response.headers
    assert scene.stored() == before


def test_the_same_requests_do_change_things_for_the_host(scene):
    """Otherwise the tests above would prove nothing."""
    changed = []
    for rule, method, address in scene.routes():
        if method == "POST" and rule.endpoint not in ("joining.leave", "table.delete"):
            before = scene.stored()
            scene.ask(scene.host, method, address)
            changed += [rule.endpoint] * (scene.stored() != before)
    assert len(changed) >= 14, changed


FIELDS = [
    *TOGGLES,
    *("add", "anyway", "arrangement", "as-Secret Sam", "at", "before", "code", "colour", "column"),
    *("confirm", "date", "date_order", "direction", "file", "first", "how", "id", "keep", "name"),
    *("note", "own_card-1", "own_points-1", "own_rules", "page", "password", "period", "pile"),
    *("player", "players", "players_in", "points-wild", "preset", "previewed", "role", "seen"),
    *(
        "running_totals",
        "sheet",
        "table_name",
        "team",
        "teams",
        "ticket",
        "time_zone",
        "use",
        "void",
    ),
]
TEXTS = [
    *("", " ", "0", "1", "2", "-1", "2147483647", "99999999999999999999", "1e9", "²", "٣", "NaN"),
    *("on", "off", "yes", "A", "teams", "together", "take", "flip", "red", "red-7,take", "3:"),
    *(
        "\x00",
        "\r\nSet-Cookie: x",
        "\u202e",
        "<b>",
        "{0}",
        "%s",
        "../..",
        "'--",
        "🂡" * 50,
        "x" * 3000,
    ),
]
JSON_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2**31,
    2**70,
    1.5,
    "",
    "out",
    "1@2026-03-02",
    "\x00",
    [],
    ["7"],
    {},
]


def spoiled(value, chance):
    if chance.random() < 0.08:
        return chance.choice(JSON_VALUES)
    if isinstance(value, dict):
        return {key: spoiled(each, chance) for key, each in value.items()}
    return [spoiled(each, chance) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("seed", [1, 2])
def test_bad_input_never_gives_a_500(scene, seed):
    chance, client = random.Random(seed), scene.host.client
    asked = [route for route in scene.routes() for _ in range(6)]
    chance.shuffle(asked)
    asked += [route for route in asked if route[2].endswith("/entries")] * 8
    # Those that would shut the host out go last.
    asked.sort(key=lambda route: route[0].endpoint in ("joining.leave", "table.delete"))
    for rule, method, address in asked:
        odd = {
            field: chance.choice(TEXTS)
            for field in chance.sample(FIELDS, chance.choice([1, 4, 20]))
        }
        if chance.random() < 0.15 and rule.arguments:
            part = str(scene.values[chance.choice(sorted(rule.arguments))])
            address = address.replace(
                f"/{part}", "/" + chance.choice(["0", "2", "9" * 12, "%00", "é"]), 1
            )
        if method == "GET":
            content = {"query_string": odd}
        elif rule.endpoint == "entries.deliver":
            change = scene.delivery["changes"][0] | {
                "id": chance.randbytes(8).hex(),
                "waited_ms": 1,
            }
            fresh = scene.delivery | {"changes": [change]}
            content = {"json": spoiled(fresh, chance)}
        else:
            content = {"data": {**scene.form, "confirm": "no", "name": "Cy"} | odd}
            if "file" in odd:
                content["data"]["file"] = (io.BytesIO(chance.randbytes(40)), "x")
        headers = chance.choice([{}, {"HX-Request": "true"}, {"Accept": "application/json"}])
        response = client.open(address, method=method, headers=headers, **content)
        assert response.status_code < 500, (method, address, content)
