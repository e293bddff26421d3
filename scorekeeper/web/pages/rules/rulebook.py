"""Changing a table's house rules."""

from flask import render_template, request

from scorekeeper.i18n import _
from scorekeeper.ledger.actions import rulebook
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.codes import Role
from scorekeeper.rules.house import incompatible_toggles
from scorekeeper.rules.house.differences import differences, title
from scorekeeper.rules.house.preset import PRESETS, preset_rules
from scorekeeper.rules.refusal import Refused
from scorekeeper.web import fields, forms
from scorekeeper.web.pages.rules.rules_form import Draft, edit
from scorekeeper.web.presenters.editor_layout import editor_layout
from scorekeeper.web.presenters.game import GameView
from scorekeeper.web.security.access import locks_nothing, needs, table_blueprint, visit

blueprint = table_blueprint("rulebook")


@blueprint.route("/rules/edit", methods=["GET", "POST"])
@needs(Role.JOIN)
@locks_nothing
def show(seen: str | None = None) -> str:
    """The form. Posted to, it shows what the choices so far would mean, and stores nothing."""
    draft = _draft()
    return render_template(
        "rulebook/show.html",
        draft=draft,
        bars=incompatible_toggles.bars(draft.rules),
        layout=editor_layout(draft.rules),
        changes=differences(PRESETS[draft.rules.preset].rules, draft.rules),
        presets=PRESETS,
        seen=seen or fields.text("seen") or visit().table.rules.fingerprint,
    )


@blueprint.post("/rules")
@forms.writes(page=lambda: show(visit().table.rules.fingerprint), then="rules.show")
def save(change: Change) -> None:
    table = change.table
    if fields.text("seen") != table.rules.fingerprint:
        raise Refused(
            _("Someone else has just changed the rules. Saving again puts yours in their place."),
            field="seen",
        )
    rules = _draft().checked()
    upset = [each for each in rulebook.preview(table, rules) if each.upsets_the_standings]
    if upset and not fields.text("previewed"):
        views = [(each.before, GameView(each.game, each.after, each.ends_it)) for each in upset]
        raise forms.AskFirst("rulebook/_preview.html", views=views)
    rulebook.adopt(change, rules)
    forms.tell(_("The rules are now %(rules)s.", rules=title(rules)))


def _draft() -> Draft:
    chosen, rules = fields.text("use"), visit().table.rules
    if fields.text("reset"):
        return edit(preset_rules(chosen), {})
    preset = preset_rules(chosen or fields.text("preset") or rules.preset).preset
    rules = rulebook.own_versions(visit().table)[preset]
    # A switch sends "off", and then "on" if it is.
    typed = {field: values[-1] for field, values in request.form.lists()}
    # What the table has added is not the preset's to take away. Reset does.
    return edit(rules, {k: v for k, v in typed.items() if not chosen or k.startswith("own_")})
