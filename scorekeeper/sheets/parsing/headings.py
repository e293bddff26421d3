"""The words that sheets put above and beside their figures, as opposed to players' names."""

import re
from enum import Enum, auto

from scorekeeper.sheets.parsing.cells import figure_in, plain
from scorekeeper.sheets.parsing.dates import readings


class Heading(Enum):
    DATE = auto()
    GAME = auto()
    HAND = auto()
    PLAYER = auto()
    TOTAL = auto()
    UNIT = auto()
    OTHER = auto()


_TOTAL = "(sub|grand )?totals?|sums?|summe|gesamt|totaal|totale|σ|∑"
_PATTERNS = {
    Heading.DATE: "dates?|day|when|played( on)?|timestamp|date ?/? ?time|(game|match) date|"
    r"date played|date \(.*\)|datum|fecha|data",
    Heading.GAME: "(game|match|session|spiel)( ?(#|no|nr|number|id))?",
    Heading.HAND: "(hand|round|deal|runde|rd)s?( ?(#|no|nr|number))?|#|no|nr|№|index|id|row",
    Heading.PLAYER: "players?|(player )?names?|who|spieler",
    Heading.TOTAL: rf"(.* )?\(?({_TOTAL})\)?( .*)?|"
    "final( score)?|overall|tot|results?|standings|so far",
    Heading.UNIT: r"[(\[]?(pts?|points?|scores?|cards|units?)[)\]]?",
    Heading.OTHER: "notes?|comments?|remarks?|winners?|won( by)?|wins|went out|dealer|first|"
    "goes first|starter|average|avg|mean|median|best|worst|highest|lowest|rank|place|position|"
    "time|duration|minutes|year|month|week|weekday|location|venue|table|team|count|"
    "(hands|games) (won|played)|.*(running|cumulative).*|unnamed.*",
}
_NUMBERED = re.compile(
    r"(?:hand|round|game|deal|runde|rd|[hrg#])?[ .#]*([0-9]{1,6})(?:st|nd|rd|th)?\.?"
)


def heading_of(text: str) -> Heading | None:
    if text.startswith("'"):
        return None
    words = plain(text[:80]).replace("_", " ").strip(":.* ")
    return next((kind for kind, pattern in _PATTERNS.items() if re.fullmatch(pattern, words)), None)


def hand_number(text: str) -> int | None:
    """The 3 in "3", "Hand 3" or "R3"."""
    found = _NUMBERED.fullmatch(plain(text[:80]))
    return int(found[1]) if found else figure_in(text[:80])


def could_be_a_name(text: str) -> bool:
    if text.startswith("'"):
        return True
    is_label = heading_of(text) or hand_number(text) is not None or readings(text)
    return not is_label and any(character not in "-–—=_`" for character in text)
