"""Bringing a score sheet in: send it, look at what was understood, and only then store it."""

from dataclasses import dataclass, field

from flask import render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.db.session import commit_and_release
from scorekeeper.ledger.actions import roster
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.transfer import sheet_import
from scorekeeper.ledger.transfer.import_plan import Plan, plan
from scorekeeper.rules.preset import PRESETS, preset_rules
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring import score
from scorekeeper.sheets.formats.archive import is_archive
from scorekeeper.sheets.parsing.dates import DateOrder, read_iso_date
from scorekeeper.sheets.parsing.layout import PlayersIn
from scorekeeper.sheets.reader import read_sheet, sheet_names
from scorekeeper.sheets.sheet import Options, Sheet
from scorekeeper.web import fields, forms, uploads
from scorekeeper.web.heavy_jobs import heavy_job
from scorekeeper.web.live import frames
from scorekeeper.web.security.access import locks_nothing, needs, table_blueprint, visit

blueprint = table_blueprint("imports")
GAMES_PREVIEWED = 30


@dataclass
class Understood:
    """As far as the reading got."""

    sheet_names: list[str] = field(default_factory=list)
    sheet: Sheet | None = None
    plan: Plan | None = None
    trouble: Refused | None = None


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
            raise Refused("That is a whole table. Bring it in from the home page.", field="file")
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
        change = sheet_import.import_sheet(table, found.plan, visit().stamp(), ticket=ticket)
    frames.commit_and_push(table)
    uploads.discard(table.slug, ticket)
    return forms.done(change, "history.games")


def _understand(ticket: str) -> Understood:
    table, found = visit().table, Understood()
    data = uploads.held(table.slug, ticket)
    rules = preset_rules(fields.text("preset")) if fields.text("preset") else table.rules
    matches = {key[3:]: name for key, name in request.form.items() if key[:3] == "as-" and name}
    commit_and_release()
    try:
        found.sheet_names = sheet_names(data)
        found.sheet = read_sheet(data, rules, _options())
        undated = read_iso_date(fields.text("date")) if fields.text("date") else table.today
        found.plan = plan(table, found.sheet, matches, undated)
    except Refused as refusal:
        found.trouble = refusal
    commit_and_release()
    return found


def _options() -> Options:
    return Options(
        date_order=fields.optional_choice("date_order", DateOrder),
        running_totals={"yes": True, "no": False}.get(fields.text("running_totals")),
        players_in=fields.optional_choice("players_in", PlayersIn),
        skip=_unticked(),
        sheet=fields.text("sheet") or None,
    )


def _unticked() -> set[str]:
    return set(request.form.getlist("column")) - set(request.form.getlist("keep"))


def _preview(ticket: str, found: Understood) -> str:
    players = found.sheet.players if found.sheet else ()
    skippable = getattr(found.trouble, "skippable", None)
    # While the sheet can't be read, the columns offered so far stay on offer.
    offered = [
        each
        for each in request.form.getlist("column")
        if not players or each in {*players, *_unticked()}
    ]
    games = found.plan.games[:GAMES_PREVIEWED] if found.plan else []
    return render_template(
        "imports/preview.html",
        ticket=ticket,
        found=found,
        columns=list(dict.fromkeys(filter(None, (*offered, *players, skippable)))),
        unticked=_unticked(),
        games=[(game.day, score(game.record)) for game in games],
        on_the_roster=[name for name in players if roster.find(visit().table, name)],
        presets={"": "This table's rules"} | {key: preset.name for key, preset in PRESETS.items()},
        sheets={name: name for name in found.sheet_names},
    )
