"""Just enough HTML reading to see a page as its visitor would."""

import json
from functools import cached_property, lru_cache
from html.parser import HTMLParser

VOID = {"br", "img", "input", "link", "meta"}
INLINE = {"a", "bdi", "code", "em", "mark"}


class Element:
    def __init__(self, tag, attributes=()):
        self.tag, self.attributes, self.children = tag, dict(attributes), []

    def all(self, tag=None, css_class=None, **attributes):
        found = [each for each in self._inside if tag in (None, each.tag)]
        if css_class:
            found = [e for e in found if css_class in e.attributes.get("class", "").split()]
        for name, value in attributes.items():
            found = [e for e in found if e.attributes.get(name.replace("_", "-")) == value]
        return found

    @cached_property
    def _inside(self):
        found = []
        for child in self.children:
            if isinstance(child, Element) and child.tag != "template":
                found += [child, *child._inside]
        return found

    def one(self, tag=None, css_class=None, **attributes):
        return self.all(tag, css_class, **attributes)[0]

    @property
    def text(self):
        return " ".join(self._raw_text().split())

    def _raw_text(self):
        if self.tag == "template":
            return ""
        inside = "".join(c if isinstance(c, str) else c._raw_text() for c in self.children)
        return inside if self.tag in INLINE else f" {inside} "


@lru_cache(maxsize=8)
def parse(html):
    parser = _Parser()
    parser.feed(html)
    return parser.open[0]


class Board:
    """One game on the board."""

    def __init__(self, element):
        self.element, self.text = element, element.text
        self.state = json.loads(element.attributes["data-game"])
        self.record = json.loads(element.attributes["data-record"])
        self.id, self.hand, self.over = self.state["id"], self.state["hand"], self.state["over"]
        self.status = element.one(role="status").text
        self.rows = {
            row.one("b").text: row for row in element.all("tr") if row.all(css_class="total")
        }
        self.totals = {
            name: int(row.one(css_class="total").text.replace("−", "-").replace("–", "0"))
            for name, row in self.rows.items()
        }

    @property
    def reason(self):
        return self.element.one(css_class="confirmed").one("small").text.split(" · ")[0]

    def note(self, name):
        return self.rows[name].one("small").text


class Question:
    """The open question on a board."""

    def __init__(self, element):
        self.text = element.one("p").text
        self.address = element.one("form").attributes["action"].split("/", 3)[3]
        self.answers = {
            button.attributes.get("aria-label", button.text): button.attributes["value"]
            for button in element.all("button")
        }


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("document")]

    def handle_starttag(self, tag, attributes):
        element = Element(tag, attributes)
        self.open[-1].children.append(element)
        if tag not in VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag, f"</{tag}> closes something else"

    def handle_data(self, data):
        self.open[-1].children.append(data)
