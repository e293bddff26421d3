"""The language of the work in hand, and its translations. See docs/languages.md."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

ENGLISH = "en"
FOLDER = Path(__file__).parent / "translations"
CATALOGUES = {path.stem: path for path in sorted(FOLDER.glob("*.po"))}

current_language: ContextVar[str] = ContextVar("language", default=ENGLISH)


def languages() -> list[str]:
    return [ENGLISH, *CATALOGUES]


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = current_language.set(language)
    try:
        yield
    finally:
        current_language.reset(before)


def gettext(message: str, /, **values: object) -> str:
    return _filled(translations().gettext(message), values)


_ = gettext


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a message that means different things in different places."""
    return _filled(translations().pgettext(context, message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The message can show the count as %(num)s."""
    return translations().ngettext(singular, plural, count) % {"num": grouped(count), **values}


def N_(message: str) -> str:  # noqa: N802 (gettext's own name)
    """Marks a constant for the catalogue. Pass it to gettext where it is shown."""
    return message


def grouped(number: int) -> str:
    """With the language's mark between thousands."""
    return str(number) if abs(number) < 1000 else format_decimal(number, locale=locale())


def locale() -> Locale:
    return _locale(current_language.get())


def translations() -> NullTranslations:
    return _translations(current_language.get())


@cache
def catalogue(language: str) -> Catalog:
    with CATALOGUES[language].open("rb") as file:
        return read_po(file)


def _filled(text: str, values: dict[str, object]) -> str:
    return text % values if values else text


@cache
def _locale(language: str) -> Locale:
    return Locale.parse("en_GB" if language == ENGLISH else language)


@cache
def _translations(language: str) -> NullTranslations:
    """Compiled when first wanted, so that a language is one file and needs no build."""
    if language == ENGLISH:
        return NullTranslations()
    compiled = BytesIO()
    write_mo(compiled, catalogue(language))
    compiled.seek(0)
    return GNUTranslations(compiled)
