"""The front door: start a table, or open one by its code."""

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import clock
from scorekeeper.db.session import begin_writing, db
from scorekeeper.i18n import _
from scorekeeper.ledger import tables
from scorekeeper.ledger.actions import games, roster, table_settings
from scorekeeper.ledger.changes import begin_change
from scorekeeper.ledger.codes import Role, read_code
from scorekeeper.ledger.models import Missing, Stamp, Table
from scorekeeper.rules.house.preset import DEFAULT_PRESET, PRESETS, preset_rules
from scorekeeper.rules.names import split_names
from scorekeeper.rules.refusal import Refused
from scorekeeper.web import fields, forms
from scorekeeper.web.presenters.marks import marks_of_newcomers
from scorekeeper.web.security import cookies, rate_limit
from scorekeeper.web.security.password import check_password

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def show() -> str:
    cookies.device()  # named now, so that a repeated Start is known for what it is
    return render_template("home/show.html", own_tables=own_tables(), presets=PRESETS)


@blueprint.post("/tables")
def start() -> ResponseReturnValue:
    token = forms.change_token()
    begin_writing()
    try:
        table = (token and tables.made_by(token, cookies.device())) or _start_table(token)
    except Refused as refusal:
        return forms.again(show, refusal)
    db.session.commit()
    cookies.issue(table, Role.HOST, None)
    return forms.done(None, "board.show", slug=table.slug)


@blueprint.get("/names")
def read_names() -> str:
    """How a list of names that is being typed will be understood."""
    try:
        names, fault = split_names(next(iter(request.args.values()), "")), None
    except Refused as refusal:
        names, fault = [], refusal.message
    return render_template(
        "home/_names.html", names=zip(names, marks_of_newcomers(names), strict=True), fault=fault
    )


@blueprint.post("/join")
def type_code() -> ResponseReturnValue:
    try:
        return open_link(fields.text("code"))
    except Refused as refusal:
        return forms.again(show, refusal)


@blueprint.get("/j/<code>")
def open_link(code: str) -> ResponseReturnValue:
    known_code = read_code(code)
    if known_code is None:
        raise Missing(_("A code has 12 letters and digits, such as 7K3M-9QXD-2BHT."), field="code")
    found = tables.by_code(known_code)
    if found is None:
        raise Missing(_("No table has that code. Check it, or ask for the new one."), field="code")

    table, role = found
    held = cookies.presented(table.slug)
    holds_more = held and held.opens(table) and held.role.covers(role)
    player_id = held.player_id if held else None
    cookies.issue(table, held.role if held and holds_more else role, player_id)
    g.slug = table.slug
    seat = "joining.ask" if player_id is None else "board.show"
    return redirect(url_for("tv.show" if role is Role.WATCH else seat), 303)


def own_tables() -> list[Table]:
    known = tables.by_slugs(cookies.presented_slugs())
    return [
        table for table in known if (held := cookies.presented(table.slug)) and held.opens(table)
    ]


def _start_table(token: str | None) -> Table:
    names = split_names(fields.text("players"))
    if len(names) < 2:
        raise Refused(_("Type at least two names, with commas between them."), field="players")
    rate_limit.count_new_table()
    check_password(fields.text("password"))
    rules = preset_rules(fields.text("preset") or DEFAULT_PRESET)
    table = table_settings.create(names[0], fields.text("time_zone"), rules)
    change = begin_change(table, Stamp(None, cookies.device(), clock.now()), token)
    players = [roster.enrol(table, name, field="players") for name in names]
    games.start(change, players, fields.optional_choice("arrangement", games.Arrangement))
    return table
