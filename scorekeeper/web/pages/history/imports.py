"""Bringing a score sheet in: send it, look at what was understood, and only then store it."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.db.session import commit_and_release
from scorekeeper.i18n import _
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.transfer import import_preview, sheet_import
from scorekeeper.ledger.transfer.archive import is_archive
from scorekeeper.ledger.transfer.import_choices import Choices
from scorekeeper.ledger.transfer.import_preview import Preview
from scorekeeper.ledger.transfer.reconciling import IfChanged, IfCorrected, Updating
from scorekeeper.rules.refusal import Refused
from scorekeeper.sheets.sheet import DateOrder, Options, Part, PlayersIn, WentOut, part_key
from scorekeeper.web import fields, forms, uploads
from scorekeeper.web.heavy_jobs import heavy_job
from scorekeeper.web.live import frames
from scorekeeper.web.presenters.sheet_preview import SheetPreview
from scorekeeper.web.security.access import locks_nothing, needs, table_blueprint, visit

blueprint = table_blueprint("imports")
_YES_OR_NO = {"yes": True, "no": False}


@blueprint.get("/sheets")
def show() -> str:
    return render_template("imports/show.html")


@blueprint.post("/import")
@locks_nothing
def upload() -> ResponseReturnValue:
    commit_and_release()
    try:
        data = uploads.received()
        if is_archive(data):
            raise Refused(_("That is a whole table. Bring it in from the home page."), field="file")
    except Refused as refusal:
        return forms.again(show, refusal)
    return forms.done(None, "imports.preview", ticket=uploads.hold(visit().table.slug, data))


@blueprint.route("/imports/<ticket:ticket>", methods=["GET", "POST"])
@needs(Role.JOIN)
@locks_nothing
def preview(ticket: str) -> str:
    with heavy_job():
        return _preview(ticket, _understand(ticket))


@blueprint.post("/imports/<ticket:ticket>/games")
@locks_nothing
def store(ticket: str) -> ResponseReturnValue:
    table = visit().table
    with heavy_job():
        found = _understand(ticket)
        if not found.plan or not found.plan.games:
            return _preview(ticket, found), 422
        if fields.text("shown") != found.plan.digest:
            return _preview(ticket, found, has_changed=True), 422
        stamp = visit().stamp()
        change = sheet_import.import_sheet(
            table, found.plan, stamp, ticket=ticket, choices=found.choices
        )
    frames.commit_and_push(table)
    uploads.discard(table.slug, ticket)
    return forms.done(change, "history.games")


def _understand(ticket: str) -> Preview:
    table = visit().table
    updating = Updating(
        fields.optional_choice("if_changed", IfChanged),
        fields.optional_choice("if_corrected", IfCorrected),
    )
    matches = {key[3:]: name for key, name in request.form.items() if key[:3] == "as-"}
    given = Choices(_options(), fields.text("preset"), matches, fields.text("date"), updating)
    # Once the page is drawn, its form holds whatever was remembered.
    recall = "drawn" not in request.form
    return import_preview.preview(table, uploads.held(table.slug, ticket), given, recall=recall)


def _options() -> Options:
    return Options(
        date_order=fields.optional_choice("date_order", DateOrder),
        year=int(year) if (year := fields.text("year").strip()[:5]).isdecimal() else None,
        running_totals=_YES_OR_NO.get(fields.text("running_totals")),
        total_ends_game=_YES_OR_NO.get(fields.text("total_ends_game")),
        went_out=fields.optional_choice("went_out", WentOut),
        players_in=fields.optional_choice("players_in", PlayersIn),
        parts=_parts(),
        sheet=fields.text("sheet") or None,
        encoding=fields.text("encoding") or None,
    )


def _parts() -> dict[str, Part]:
    """The form lists what it drew ticked. A tick that has changed since is the newest choice."""
    named = (key for key, part in request.form.items() if key.startswith("part-") and part)
    parts = {key.removeprefix("part-"): fields.choice(key, Part) for key in named}
    for drawn, ticked, part in (("column", "keep", Part.PLAYER), ("line", "count", Part.HAND)):
        before, now = set(request.form.getlist(drawn)), set(request.form.getlist(ticked))
        changed = set(map(part_key, before ^ now))
        parts = {name: each for name, each in parts.items() if part_key(name) not in changed}
        parts |= dict.fromkeys(before - now, Part.IGNORE) | dict.fromkeys(now - before, part)
    return parts


def _preview(ticket: str, found: Preview, *, has_changed: bool = False) -> str:
    start = fields.text("start").strip()[:9]
    page = SheetPreview(found, visit().table, int(start) if start.isdecimal() else 1)
    return render_template(
        "imports/preview.html", ticket=ticket, found=found, page=page, has_changed=has_changed
    )
