"""The path that every form's write takes, and the answers that it can end in."""

import json
import re
import textwrap
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from flask import Response, g, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger.actions import questions
from scorekeeper.ledger.changes import Change, already_made, begin_change
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.saves import TOKEN_PATTERN
from scorekeeper.web.live import frames
from scorekeeper.web.security.access import visit

Verb = Callable[..., None]
Page = Callable[..., ResponseReturnValue]


class AskFirst(Exception):
    """Stops a write, to ask something first. The template's form sends it again, answered."""

    def __init__(self, template: str, **context: Any) -> None:
        self.template, self.context = template, context


def writes(*, page: Page | None = None, then: str | None = None) -> Callable[[Verb], Page]:
    """Runs a view as one change, at most once for its id, and tells every phone.

    `page` is drawn again, with what was typed, when a field is refused. `then` is the endpoint
    to go on to.
    """

    def wrap(view: Verb) -> Page:
        @wraps(view)
        def write(**arguments: Any) -> ResponseReturnValue:
            table, token = visit().table, change_token()
            if token and already_made(table, [token]):
                return done(None, then)
            change = begin_change(table, visit().stamp(), token)
            try:
                view(change, **arguments)
            except Refused as refusal:
                if page is None or refusal.field is None:
                    raise
                return again(page, refusal)
            if not change.events and not change.edits:
                db.session.rollback()
                return done(None, then)
            questions.review(change)
            frames.commit_and_push(table)
            return done(change, then)

        return write

    return wrap


def done(change: Change | None, then: str | None, **arguments: Any) -> ResponseReturnValue:
    destination = g.get("destination") or (then and url_for(then, **arguments))
    if not from_htmx():
        return redirect(destination or url_for("board.show"), 303)
    undo = url_for("log.undo", token=change.token) if change and change.undoable else None
    text = textwrap.shorten(g.get("news") or (change.words if change else ""), 160, placeholder="…")
    label = _("Redo") if change and change.is_an_undo else _("Undo")
    return signal(
        Response(status=204), "saved", text=text, undo=undo, label=label, then=destination
    )


def confirm(title: str, consequences: Sequence[str], *, drastic: str, safe: str) -> None:
    """Stops a drastic write, to show its consequences, unless they have been accepted already."""
    if "anyway" not in request.form:
        words = {"title": title, "consequences": consequences, "drastic": drastic, "safe": safe}
        raise AskFirst("confirm.html", **words)


def go_on_to(address: str) -> None:
    """Where this phone goes next, if that depends on the write."""
    g.destination = address


def tell(news: str) -> None:
    """What to say on this phone, in place of the log's line."""
    g.news = news


def again(page: Page, refusal: Refused) -> ResponseReturnValue:
    db.session.rollback()
    g.refusal = refusal
    return make_response(page(), 422)


def refusal_of(action: str) -> Refused | None:
    """The refusal of the form that posts to this address, if it was just sent."""
    refusal: Refused | None = g.get("refusal")
    return refusal if action == request.path else None


def panel(template: str, status: int = 200, **context: Any) -> Response:
    """Something that opens over the page, or is a page of its own without htmx."""
    if not from_htmx():
        return make_response(render_template("panel.html", inside=template, **context), status)
    response = make_response(render_template(template, **context), status)
    response.headers.update({"HX-Retarget": "#panel-content", "HX-Reswap": "innerHTML"})
    response.headers.update({"HX-Reselect": ".panel-body", "Cache-Control": "no-store"})
    return response


def signal(response: Response, event: str, **detail: str | None) -> Response:
    """Raises an event on the page. JSON's escapes keep names harmless in a header."""
    response.headers["HX-Trigger"] = json.dumps({event: {**detail, "target": "body"}})
    return response


def from_htmx() -> bool:
    return "HX-Request" in request.headers


def change_token() -> str | None:
    token = request.form.get("id")
    if token and not re.match(TOKEN_PATTERN, token):
        raise Refused(_("A change's id is 8 to 64 letters, digits, dashes or underscores."))
    return token
