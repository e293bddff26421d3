"""Names and other short text, in any script: tidied once, and compared as people would."""

import re
import unicodedata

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
        raise Refused(f"{what} can't hold control characters.", field=field)
    if len(line) > longest:
        raise Refused(
            f"{what} can be at most {longest} characters; “{line[:12]}…” has {len(line):,}.",
            field=field,
        )
    return line


def tidy_name(text: str, field: str = "name") -> str:
    name = tidy_text(text, longest=NAME_LENGTH, what="A name", field=field)
    if not name_key(name):
        raise Refused("Type a name.", field=field)
    return name


def name_key(name: str) -> str:
    """Equal for two spellings of one person, such as "ann " and "Ann"."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name).casefold()).casefold()
    return " ".join(plain.replace("’", "'").split())


def split_names(text: str, field: str = "players") -> list[str]:
    """Names with commas, semicolons or lines between them, and perhaps "and" before the last."""
    *most, last = [part for part in _SEPARATORS.split(text) if name_key(part)] or [""]
    names: dict[str, str] = {}
    for name in (tidy_name(part, field) for part in (*most, *_AND.split(last)) if name_key(part)):
        if name_key(name) in names:
            raise Refused(
                f"{names[name_key(name)]} is here twice. If they are two people, add an initial.",
                field=field,
            )
        names[name_key(name)] = name
    return list(names.values())
