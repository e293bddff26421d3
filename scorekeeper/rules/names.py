"""Names and other short text, in any script: tidied once, and compared as people would."""

import re
import unicodedata

from scorekeeper.i18n import _, grouped, ngettext, pgettext
from scorekeeper.rules.limits import NAME_LENGTH
from scorekeeper.rules.refusal import Refused

_SEPARATORS = re.compile(r"[,;\n\r，、،；؛]")
_AND = re.compile(r"(?:^|\s)(?:and|&)(?=\s|$)", re.IGNORECASE)
# These would reorder the text around a name.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_INVISIBLE = re.compile("[\u00ad\u115f\u1160\u200b-\u200d\u2060\u2800\u3164\ufe0e\ufe0f\uffa0]")


def tidy_text(text: str, *, longest: int, what: str, field: str) -> str:
    """One line of plain text, safe to print anywhere. It may be empty."""
    line = " ".join(unicodedata.normalize("NFC", _DIRECTION_MARKS.sub("", text)).split())
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in line):
        raise Refused(_("%(label)s can't hold control characters.", label=what), field=field)
    if len(line) > longest:
        message = ngettext(
            # Translators: The label names a box, such as "A name". You can put a colon after it.
            "%(label)s can be at most %(num)s character; “%(start)s…” has %(length)s.",
            "%(label)s can be at most %(num)s characters; “%(start)s…” has %(length)s.",
            longest,
            label=what,
            start=line[:12],
            length=grouped(len(line)),
        )
        raise Refused(message, field=field)
    return line


def tidy_name(text: str, field: str = "name") -> str:
    name = tidy_text(text, longest=NAME_LENGTH, what=_("A name"), field=field)
    if not name_key(name):
        raise Refused(_("Type a name."), field=field)
    return name


def name_key(name: str) -> str:
    """Equal for two spellings of one person, such as "ann " and "Ann"."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name).casefold()).casefold()
    return " ".join(plain.replace("’", "'").split())


def split_names(text: str, field: str = "players") -> list[str]:
    """Names with commas, semicolons or lines between them, and perhaps "and" before the last."""
    *most, last = [part for part in _SEPARATORS.split(text) if name_key(part)] or [""]
    names: dict[str, str] = {}
    for part in filter(name_key, (*most, *_split_at_and(last))):
        name = tidy_name(part, field)
        if name_key(name) in names:
            twice = _(
                "%(name)s is here twice. If they are two people, add an initial.",
                name=names[name_key(name)],
            )
            raise Refused(twice, field=field)
        names[name_key(name)] = name
    return list(names.values())


def _split_at_and(text: str) -> list[str]:
    """The language's own word is often one letter, so it must not be mistaken for an initial."""
    # Translators: Each word that people type before the last of several names, such as "y e".
    words = "|".join(map(re.escape, pgettext("in a list of names", "and").split()))
    own_and = rf"(?:^\s*(?:{words})|(?<=\S)\s+(?i:{words}))\s+(?=\S)"
    return [name for part in _AND.split(text) for name in re.split(own_and, part)]
