"""A made-up language, and the way that a test written in English finds things in any other."""

import re
from functools import cache

from babel.messages import Catalog

from bin.update_translations import extracted, write
from scorekeeper import i18n

TRANSLATED = ["de", "es", "fr", "pt_BR"]
# English in Cyrillic letters. It borrows Ukrainian's dates, lists and three forms of plural.
PSEUDO = "uk"
PLACEHOLDER = re.compile(r"%\(\w+\)s|\{[^{}]+\}")
_KEPT = re.compile(rf"({PLACEHOLDER.pattern}|<[^>]+>|&\w+;)")
_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", _CYRILLIC + _CYRILLIC.upper()
)

source_messages = cache(extracted)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def disguised(text):
    parts = _KEPT.split(text)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))


def write_pseudo_catalogue(path):
    catalogue = Catalog(PSEUDO, fuzzy=False)
    for message in source_messages():
        if message.pluralizable:
            one, many = map(disguised, message.id)
            catalogue.add(message.id, (one, many, many), message.locations, context=message.context)
        elif message.id:
            catalogue.add(
                message.id, disguised(message.id), message.locations, context=message.context
            )
    write(catalogue, path)


def wording(language, english, whole=True):
    """A pattern for each way that the language could put some English text, or a part of one."""
    if language == i18n.ENGLISH:
        return english
    ways = {re.escape(english), *_translations_of(language, english)}
    if not whole:
        ways |= {
            _filled(translation, {})
            for source, _, translation in _messages(language)
            if english.lower() in source.lower() and not _is_bare(translation)
        }
    either = re.sub(r"\\?\s", r"\\s", "|".join(sorted(ways)).replace("/", r"\/"))
    return re.compile(f"^(?:{either})$" if whole else either, 0 if whole else re.IGNORECASE)


def _translations_of(language, english):
    for _, shape, translation in _messages(language):
        if found := shape.fullmatch(english):
            yield _filled(translation, found.groupdict())


def _filled(translation, values):
    """A pattern, in which a value that is not known matches anything."""

    def value(placeholder):
        known = values.get(_name(placeholder))
        return re.escape(known) if known else ".+"

    parts = re.split(f"({PLACEHOLDER.pattern})", re.sub("<[^>]+>", "", translation))
    return "".join(value(part) if at % 2 else re.escape(part) for at, part in enumerate(parts))


@cache
def _messages(language):
    """Each English form, a pattern that reads its values, and each translation of it."""
    return [
        (source, _shape(source), translation.replace("\N{SOFT HYPHEN}", ""))
        for message in i18n.catalogue(language)
        if message.id and not _is_bare(forms(message.id)[0])
        for source in (" ".join(form.split()) for form in forms(message.id))
        for translation in forms(message.string)
    ]


def _shape(source):
    named, pattern = set(), ""
    for at, part in enumerate(re.split(f"({PLACEHOLDER.pattern})", re.sub("<[^>]+>", "", source))):
        if at % 2:
            pattern += ".+" if _name(part) in named else f"(?P<{_name(part)}>.+)"
            named.add(_name(part))
        else:
            pattern += re.escape(part)
    return re.compile(pattern)


def _name(placeholder):
    return re.search(r"\w+", placeholder)[0]


def _is_bare(text):
    return not re.search(r"[^\W\d]", PLACEHOLDER.sub("", text))
