"""Puts the Flask app together."""

from collections.abc import Hashable
from datetime import date
from functools import lru_cache
from pathlib import Path

from flask import Flask
from jinja2.runtime import Macro
from markupsafe import Markup
from werkzeug.routing import BaseConverter, IntegerConverter, Map, ValidationError

from scorekeeper import i18n
from scorekeeper.db.storage import CHECKOUT, IN_A_CHECKOUT, open_storage
from scorekeeper.ledger.codes import Role, dashed
from scorekeeper.rules import limits, wording
from scorekeeper.rules.house.differences import title
from scorekeeper.rules.limits import LARGEST_ID
from scorekeeper.rules.referee.pile import read_card
from scorekeeper.rules.scoring.overall import game_title
from scorekeeper.rules.scoring.records import AdjustmentKind
from scorekeeper.web import (
    assets,
    clock_check,
    compression,
    damage,
    errors,
    forms,
    logs,
    pages,
    uploads,
)
from scorekeeper.web.language import html_tag, in_each_phones_language, own_name
from scorekeeper.web.live import frames
from scorekeeper.web.presenters.chart import chart
from scorekeeper.web.presenters.marks import marks_in, marks_of
from scorekeeper.web.presenters.result_text import result_text
from scorekeeper.web.security import access, csrf, headers, password, proxies, rate_limit
from scorekeeper.web.settings import Settings

RESOURCES = CHECKOUT if IN_A_CHECKOUT else Path(__file__).parents[1]


class _IdConverter(IntegerConverter):
    """A number that the database can hold."""

    regex = "[0-9]{1,10}"

    def __init__(self, url_map: Map) -> None:
        super().__init__(url_map, min=1, max=LARGEST_ID)


class _DayConverter(BaseConverter):
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        try:
            return date.fromisoformat(value)
        except ValueError:
            raise ValidationError from None


class _TicketConverter(BaseConverter):
    regex = uploads.TICKET


def build_app(settings: Settings) -> Flask:
    app = logs.DiscreetFlask(
        "scorekeeper",
        template_folder=RESOURCES / "templates",
        static_folder=None,
        instance_path=str(settings.data),
    )
    app.config.update(SETTINGS=settings, MAX_CONTENT_LENGTH=limits.REQUEST_BYTES)
    app.url_map.converters["id"] = _IdConverter
    app.url_map.converters["day"] = _DayConverter
    app.url_map.converters["ticket"] = _TicketConverter
    app.wsgi_app = proxies.trusting(settings.trusted_proxies, settings.tunnel_port, app.wsgi_app)  # type: ignore[method-assign, assignment]
    app.wsgi_app = in_each_phones_language(app.wsgi_app)  # type: ignore[method-assign, assignment]
    open_storage(app, settings.data, settings.database)

    _equip_templates(app)
    assets.install(app, RESOURCES / "static")
    for part in (csrf, headers, compression, access, errors, logs, rate_limit, damage, clock_check):
        part.install(app)
    pages.install(app)
    return app


def _equip_templates(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        i18n.gettext,
        lambda *forms_and_count: i18n.translations().ngettext(*forms_and_count),
        pgettext=i18n.pgettext,
        newstyle=True,
    )
    app.jinja_env.globals.update(
        _=app.jinja_env.globals["gettext"],  # Jinja's own looks that up on every call
        AdjustmentKind=AdjustmentKind,
        Role=Role,
        chart=chart,
        damage_advice=damage.advice_for_this_device,
        damage_watch=damage.damage_watch,
        clock_warning=clock_check.warning,
        settings=app.config["SETTINGS"],
        language=i18n.current_language.get,
        languages=i18n.languages,
        limits=limits,
        marks_of=marks_of,
        why_no_new_tables=password.why_no_new_tables,
        remembered=lambda macro, *values: _drawn(i18n.current_language.get(), macro, *values),
        refusal_of=forms.refusal_of,
        live=frames.live_details,
        read_card=read_card,
    )
    app.jinja_env.filters.update(
        average=wording.average,
        dashed=dashed,
        dated=wording.dated,
        figure=wording.figure,
        game_title=game_title,
        grouped=i18n.grouped,
        html_tag=html_tag,
        isolated=_isolated,
        listed=wording.listed,
        marks=marks_in,
        name_at=lambda player_id, table: table.player(player_id).name,
        names=lambda names: Markup(wording.listed(map(_isolated, names))),
        own_name=own_name,
        percentage=wording.percentage,
        result_text=result_text,
        rules_title=title,
        shortened=wording.shortened,
        signed=wording.signed,
        time_of_day=wording.time_of_day,
        weekday=wording.weekday,
        with_weekday=wording.with_weekday,
    )


def _isolated(name: str) -> Markup:
    """A name that cannot reorder the sentence around it."""
    return Markup("<bdi>%s</bdi>") % name


@lru_cache(maxsize=4096, typed=True)
def _drawn(_language: str, macro: Macro, *values: Hashable) -> object:
    """For a macro of plain values that every save would draw again."""
    return macro(*values)
