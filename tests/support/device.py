"""A phone without a browser: it speaks to the app as the pages and the outbox do."""

import io
import secrets

import msgspec

from scorekeeper.ledger import tables
from scorekeeper.ledger.codes import Role
from tests.support.notation import result, written
from tests.support.page import Board, parse


class Device:
    def __init__(self, app, slug=None):
        self.app, self.slug, self.client = app, slug, app.test_client()

    def start(self, players, **fields):
        response = self.client.post("/tables", data={"players": players, **fields})
        assert response.status_code == 303, parse(response.text).text
        self.slug = response.location.split("/")[2]
        return self

    def code(self, role="join"):
        with self.app.app_context():
            return tables.by_slug(self.slug).code(Role(role))

    def invite(self, name=None, role="join"):
        """Another device, which has scanned this table's code."""
        other = Device(self.app, self.slug)
        assert other.client.get(f"/j/{self.code(role)}").status_code == 303
        if name:
            other.do("who", name=name)
        return other

    def speaking(self, language):
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language.replace("_", "-")
        return self

    def player(self, name):
        with self.app.app_context():
            return next(p.id for p in tables.by_slug(self.slug).players if p.name == name)

    def get(self, path="", **options):
        return self.client.get(f"/t/{self.slug}/{path}", **options)

    def page(self, path=""):
        response = self.get(path)
        assert response.status_code == 200, response.status
        return parse(response.text)

    def post(self, path, **fields):
        return self.client.post(f"/t/{self.slug}/{path}", data=fields)

    def do(self, path, **fields):
        """Posts a form that must work. Returns the change's id."""
        token = fields.setdefault("id", secrets.token_hex(8))
        response = self.post(path, **fields)
        assert response.status_code == 303, parse(response.text).text
        return token

    def refused(self, path, **fields):
        """Posts a form that must be refused. Returns the page's words."""
        response = self.post(path, **fields)
        assert 400 <= response.status_code < 500, response.status
        return parse(response.text).text

    def asked(self, path, **fields):
        """Posts a form as a person does. Returns the question's words, or None if it was done."""
        response = self.post(path, ask="", **fields)
        assert response.status_code in (303, 409), parse(response.text).text
        return parse(response.text).text if response.status_code == 409 else None

    def boards(self):
        return [Board(game) for game in self.page().all(css_class="game")]

    @property
    def board(self):
        return self.boards()[0]

    def change(self, results, replaces=None, **more):
        """One save, as the outbox keeps it."""
        entries = [
            {
                "player": self.player(name),
                "result": msgspec.to_builtins(result(entry)),
                "replaces": msgspec.to_builtins(result((replaces or {}).get(name))),
            }
            for name, entry in results.items()
        ]
        return {"id": secrets.token_hex(8), "entries": entries, **more}

    def send(self, *changes, hand=None, game=None):
        if not (game and hand):
            board = self.board
            game, hand = game or board.id, hand or board.hand
        delivery = {"game": game, "hand": hand, "changes": changes}
        return self.client.post(f"/t/{self.slug}/entries", json=delivery).json

    def act(self, kind, game=None, hand=None, waited_ms=0, sure=False, id=None, **values):
        """Delivers an action that waited on a phone. Returns the answer."""
        step = {
            "id": id or secrets.token_hex(8),
            "game": game or self.board.id,
            "hand": hand or self.board.hand,
            "action": {"kind": kind, **values},
            "waited_ms": waited_ms,
            "sure": sure,
        }
        return self.client.post(f"/t/{self.slug}/actions", json=step).json

    def enter(self, hand=None, game=None, replaces=None, side=None, **results):
        """Saves entries that must be taken. Returns the change's id."""
        change = self.change(results, replaces, side=side)
        answer = self.send(change, hand=hand, game=game)
        assert answer["status"] == "saved", answer
        return change["id"]

    def end(self, game=None):
        return self.do(f"games/{game or self.board.id}/end")

    def start_next(self, names, **fields):
        players = [self.player(name) for name in names.split()]
        return self.do(f"games/{self.board.id}/next", player=players, **fields)

    def undo(self, token):
        return self.do(f"changes/{token}/undo")

    def hands(self, game=None):
        """What is stored for each hand, by name: 77, "7 skip wild" or "out"."""
        game = game or self.board.id
        with self.app.app_context():
            record = tables.by_slug(self.slug).game(game).record()
        return [{record.name(p): written(r) for p, r in h.results.items()} for h in record.hands]

    def upload(self, data):
        """Sends a sheet. Returns the address of its preview, within the table."""
        data = data.encode() if isinstance(data, str) else data
        response = self.post("import", file=(io.BytesIO(data), "sheet"))
        assert response.status_code == 303, parse(response.text).text
        return response.location.split("/", 3)[3]

    def import_sheet(self, data, **answers):
        self.do(f"{self.upload(data)}/games", **answers)

    def bring(self, archive):
        """Makes a table of an exported file."""
        response = self.client.post("/import", data={"file": (io.BytesIO(archive), "table.json")})
        assert response.status_code == 303, parse(response.text).text
        self.slug = response.location.split("/")[2]
        return self

    def history(self):
        return [game.text for each in self.page("history").all("ul") for game in each.all("li")]

    def undo_addresses(self):
        """What the log offers to take back, newest first."""
        forms = self.page("log").one(css_class="log").all("form")
        return [form.attributes["action"].split("/", 3)[3] for form in forms]

    def undo_latest(self):
        """Returns the response."""
        return self.client.post(
            self.page("log").one(css_class="log").one("form").attributes["action"]
        )

    def log(self):
        return [line.text for line in self.page("log").one(css_class="log").all("li")]
