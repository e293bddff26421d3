"""gettext for templates. A message is trusted HTML, and the values put into it are escaped."""

from collections.abc import Iterable

from jinja2 import Environment
from markupsafe import Markup

from scorekeeper import i18n
from scorekeeper.rules.wording import listed
from scorekeeper.web.language import html_tag, own_name


def equip(templates: Environment) -> None:
    """Jinja's own wrappers are left out: they would not group a count's thousands."""
    templates.add_extension("jinja2.ext.i18n")
    templates.newstyle_gettext = True  # type: ignore[attr-defined]
    templates.policies["ext.i18n.trimmed"] = True
    templates.globals.update(_=_gettext, gettext=_gettext, ngettext=_ngettext, pgettext=_pgettext)
    templates.globals.update(language=i18n.current_language.get, languages=i18n.languages)
    templates.filters.update(grouped=i18n.grouped, isolated=_isolated, names=_names)
    templates.filters.update(html_tag=html_tag, own_name=own_name)


def _gettext(message: str, /, **values: object) -> Markup:
    return _filled(i18n.gettext(message), values)


def _pgettext(context: str, message: str, /, **values: object) -> Markup:
    return _filled(i18n.pgettext(context, message), values)


def _ngettext(singular: str, plural: str, count: int, /, **values: object) -> Markup:
    text = i18n.translations().ngettext(singular, plural, count)
    return _filled(text, {"num": i18n.grouped(count), **values})


def _filled(text: str, values: dict[str, object]) -> Markup:
    return Markup(text) % values if values else Markup(text)


def _isolated(name: str) -> Markup:
    """A name that cannot reorder the sentence around it."""
    return Markup("<bdi>%s</bdi>") % name


def _names(names: Iterable[str]) -> Markup:
    return Markup(listed(map(_isolated, names)))
