"""Who changed what, and taking it back."""

from flask import render_template

from scorekeeper.db.session import commit_and_release
from scorekeeper.ledger import changes
from scorekeeper.ledger import undo as undoing
from scorekeeper.ledger.changes import Change
from scorekeeper.web import fields, forms
from scorekeeper.web.security.access import table_blueprint, visit

blueprint = table_blueprint("log")
PAGE = 50


@blueprint.get("/log")
def show() -> str:
    before = fields.optional_number("before")
    found = changes.log(visit().table, before_revision=before, most=PAGE + 1)
    return render_template(
        "log/show.html",
        changes=found[:PAGE],
        has_more=len(found) > PAGE,
        can_undo=_can_undo,
    )


@blueprint.post("/changes/<token>/undo")
@forms.writes()
def undo(change: Change, token: str) -> None:
    undoing.undo(change, token)


@blueprint.post("/changes/<token>/undo-back-to")
@forms.writes()
def undo_back_to(change: Change, token: str) -> None:
    """Asks first, listing what it would take back. It asks again if the log has grown since."""
    taken_back, newest = undoing.undo_back_to(change, token), change.revision - 1
    if fields.optional_number("newest") != newest:
        lines = [each.words for each in taken_back]
        raise forms.AskFirst("log/_undo_back_to.html", lines=lines, newest=newest)


def _can_undo(change: Change) -> bool:
    """At a large table fifty rehearsals take a while, and must not hold up others' saves."""
    is_possible = undoing.can_undo(change)
    commit_and_release()
    return is_possible
