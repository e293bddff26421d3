"""A phone without a browser: it speaks to the app as the pages and the outbox do."""

import io
import json
import secrets

import msgspec
from werkzeug.datastructures import MultiDict

from scorekeeper.ledger import tables
from scorekeeper.ledger.codes import Role
from tests.support.notation import result, written
from tests.support.page import Board, Question, parse

HTMX = {"HX-Request": "true"}
# What a person who means it answers, when a form asks first.
USUAL_ANSWERS = ("anyway", "hand", "same", "game", "newest")


def outcome(response):
    """What the page is told of a form that was taken."""
    assert response.status_code == 204, (response.status, parse(response.text).text)
    return json.loads(response.headers["HX-Trigger"])["saved"]


def fields_of(form):
    """What a form sends as it stands, less its buttons."""
    fields = MultiDict()
    for box in form.all("input"):
        if box.attributes.get("type") == "hidden":
            fields.add(box.attributes["name"], box.attributes.get("value", ""))
    return fields


class Device:
    def __init__(self, app, slug=None):
        self.app, self.slug, self.client = app, slug, app.test_client()

    def start(self, players, **fields):
        response = self.client.post("/tables", data={"players": players, **fields}, headers=HTMX)
        self.slug = outcome(response)["then"].split("/")[2]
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

    def cookies(self):
        return self.client.get("/healthz").request.cookies.items()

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

    def frame(self):
        """The board without its page, as a phone that polls gets it."""
        response = self.get("frame")
        assert response.status_code == 200, response.status
        return parse(response.json["html"])

    def post(self, path, **fields):
        """As the page does, with the fields that say what it was showing."""
        if path == "rules" and "seen" not in fields:
            with self.app.app_context():
                fields["seen"] = tables.by_slug(self.slug).rules.fingerprint
        elif path.startswith("imports/") and path.endswith("/games") and "shown" not in fields:
            preview = self.post(path.removesuffix("/games"), **fields)
            shown = parse(preview.text).all("input", name="shown")
            fields["shown"] = shown[0].attributes["value"] if shown else ""
        elif path == "round" and "group" not in fields:
            proposal = parse(self.get("round", query_string=fields, headers=HTMX).text)
            for form in proposal.all("form"):
                fields = fields_of(form).to_dict(flat=False) | fields
        return self.client.post(f"/t/{self.slug}/{path}", data=fields, headers=HTMX)

    def insist(self, path, **fields):
        """Posts a form, and says yes to whatever it asks first. Returns the last response."""
        for _ in range(25):
            response = self.post(path, **fields)
            forms = parse(response.text).all("form", method="post")
            if response.status_code != 409 or not forms:
                break
            answer = fields_of(forms[0])
            button = forms[0].one("button").attributes
            if "name" in button:
                answer.add(button["name"], button["value"])
            answered = {name: answer.getlist(name) for name in USUAL_ANSWERS if name in answer}
            if button.get("name", "anyway") not in USUAL_ANSWERS or not answered:
                break
            fields |= answered
        return response

    def do(self, path, **fields):
        """Posts a form that must work. Returns the change's id."""
        token = fields.setdefault("id", secrets.token_hex(8))
        outcome(self.insist(path, **fields))
        return token

    def refused(self, path, **fields):
        """Posts a form that must be refused. Returns the words that the phone gets."""
        response = self.post(path, **fields)
        assert 400 <= response.status_code < 500, response.status
        return parse(response.text).text

    def asked(self, path, **fields):
        """Posts a form once. Returns the words of what it asks first, or None if it was done."""
        response = self.post(path, **fields)
        assert response.status_code in (204, 409), parse(response.text).text
        return parse(response.text).text if response.status_code == 409 else None

    @property
    def question(self):
        """The open question on the board, if there is one."""
        return next(map(Question, self.frame().all(css_class="question")), None)

    def answer(self, label):
        question = self.question
        return self.do(question.address, answer=question.answers[label])

    def boards(self):
        return [Board(game) for game in self.frame().all(css_class="game")]

    @property
    def board(self):
        return self.boards()[0]

    def _first_on_the_board(self):
        """Its id and the hand being played, without the cost of drawing it."""
        with self.app.app_context():
            game = tables.by_slug(self.slug).board[0]
            return game.id, game.record().hand_number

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
            on_board = self._first_on_the_board()
            game, hand = game or on_board[0], hand or on_board[1]
        delivery = {"game": game, "hand": hand, "changes": changes}
        return self.client.post(f"/t/{self.slug}/entries", json=delivery).json

    def act(self, kind, game=None, hand=None, waited_ms=0, sure=False, id=None, **values):
        """Delivers an action that waited on a phone. Returns the answer."""
        hand = hand or self.board.hand
        save = {"id": id or secrets.token_hex(8), "action": {"kind": kind, **values}}
        facts = {"waited_ms": waited_ms, "seen": hand - 1, "sure": sure}
        return self.send(save | facts, game=game, hand=hand)

    def enter(self, hand=None, game=None, replaces=None, side=None, **results):
        """Saves entries that must be taken. Returns the change's id."""
        change = self.change(results, replaces, side=side)
        answer = self.send(change, hand=hand, game=game)
        assert answer["status"] == "saved", answer
        return change["id"]

    def end(self, game=None):
        return self.do(f"games/{game or self._first_on_the_board()[0]}/end")

    def start_next(self, names, **fields):
        players = [self.player(name) for name in names.split()]
        return self.do(f"games/{self.board.id}/next", player=players, **fields)

    def undo(self, token):
        return self.do(f"changes/{token}/undo")

    def hands(self, game=None):
        """What is stored for each hand, by name: 77, "7 skip wild" or "out"."""
        game = game or self._first_on_the_board()[0]
        with self.app.app_context():
            record = tables.by_slug(self.slug).game(game).record()
        return [{record.name(p): written(r) for p, r in h.results.items()} for h in record.hands]

    def upload(self, data):
        """Sends a sheet. Returns the address of its preview, within the table."""
        data = data.encode() if isinstance(data, str) else data
        response = self.post("import", file=(io.BytesIO(data), "sheet"))
        return outcome(response)["then"].split("/", 3)[3]

    def import_sheet(self, data, **answers):
        """Says that each new name is a player, if it is asked."""
        address = self.upload(data)
        while "It never goes out." in (preview := self.post(address, **answers).text):
            answers[parse(preview).all("input", type="radio")[0].attributes["name"]] = "player"
        self.do(f"{address}/games", **answers)

    def bring(self, archive):
        """Makes a table of an exported file."""
        form = {"file": (io.BytesIO(archive), "table.json")}
        response = self.client.post("/import", data=form, headers=HTMX)
        self.slug = outcome(response)["then"].split("/")[2]
        return self

    def history(self):
        return [game.text for each in self.page("history").all("ul") for game in each.all("li")]

    def undo_addresses(self):
        """What the log offers to take back, newest first."""
        forms = self.page("log").one(css_class="log").all("form")
        addresses = (form.attributes["action"].split("/", 3)[3] for form in forms)
        return [address for address in addresses if address.endswith("/undo")]

    def undo_latest(self):
        """Returns the response."""
        return self.post(self.undo_addresses()[0])

    def log(self):
        return [
            line.text.replace(" Undo back to here", "")
            for line in self.page("log").one(css_class="log").all("li")
        ]
