"""Walks the app's own map of routes, so a new route is covered without being listed."""

import io
import re

from sqlalchemy import select

from scorekeeper.db.session import Row, db
from scorekeeper.ledger.codes import dashed
from tests.support.device import Device

ASKS_FIRST = r"/(rules|round|games/end|imports/\w+/games|undo-back-to|\d+/delete)$"
SHEET = "Date,Hushed Name,Secret Sam\n2026-02-26,-25,77"


class Scene:
    """A table with something at every address."""

    def __init__(self, app):
        self.app = app
        self.host = host = Device(app).start("Hushed Name, Secret Sam, Cy")
        self.token = host.enter(**{"Hushed Name": "out", "Secret Sam": "7 skip", "Cy": 3})
        player = host.player("Secret Sam")
        host.enter(Cy="out", **{"Hushed Name": 1, "Secret Sam": 2})
        host.enter(Cy=3, **{"Hushed Name": "out", "Secret Sam": 8})
        host.do(f"games/{host.board.id}/adjustments", player=player, kind="bonus", points=9)
        host.do("players", name="Dee")
        absent = host.player("Dee")
        host.do(f"players/{absent}/leave")
        host.send(host.change({"Cy": 4}), hand=3)  # a hand that is in question cannot be moved
        of_the_absent = ("arrive", "move", "merge", "delete")
        self.only_for = {
            "hands.name_first": {"number": 4},
            "hands.name_dealer": {"number": 4},
        } | {f"players.{verb}": {"player_id": absent} for verb in of_the_absent}
        self.values = {
            "slug": host.slug,
            "game_id": host.board.id,
            "number": 1,
            "player_id": player,
            "token": self.token,
            "ticket": host.upload(SHEET).split("/")[1],
            "key": int(host.question.address.split("/")[1]),
            "day": "2026-03-02",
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
            "day": "2026-02-01",
            "hand": 2,
            "answer": "sent",
            "emoji": "🦊",
            "kind": "fine",
            "points": 5,
            "adjustment": f"{player} 9 3 bonus:",
        }
        self.seats = [player, host.player("Hushed Name")]
        self.delivery = {"game": host.board.id, "hand": 4, "changes": [host.change({"Cy": "out"})]}

    def routes(self, **instead):
        build = self.app.url_map.bind("localhost").build
        for rule in self.app.url_map.iter_rules():
            known = self.values | self.only_for.get(rule.endpoint, {}) | instead
            values = {name: known[name] for name in rule.arguments}
            for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                yield rule, method, build(rule.endpoint, values, method=method)

    def ask(self, device, method, address, means_it=False, **options):
        if means_it and re.search(ASKS_FIRST, address):
            return device.insist(address.split("/", 3)[3], **self.form)
        if method == "POST" and address.endswith("/seats"):
            content = {"data": {"player": self.seats}}
        elif method == "POST" and address.endswith(f"{self.host.slug}/games"):
            content = {"data": {"players": "Yan, Zed"}}
        elif method == "GET":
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
