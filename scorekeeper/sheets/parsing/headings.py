"""Well-known headings. They are only hints: the figures decide, and need none of them."""

import re
from functools import lru_cache

from scorekeeper.sheets.parsing.cells import figure_in, plain
from scorekeeper.sheets.parsing.dates import readings
from scorekeeper.sheets.sheet import Part

_TOTAL = "(sub|grand )?totals?|sums?|summe|gesamt|totaal|totale|σ|∑"
_PATTERNS = {
    Part.DATE: "dates?|day|when|played( on)?|timestamp|date ?/? ?time|(game|match) date|"
    r"date played|date \(.*\)|datum|fecha|data",
    Part.GAME: "(game|match|session|spiel)( ?(#|no|nr|number|id))?",
    Part.HAND: "(hand|round|deal|runde|rd)s?( ?(#|no|nr|number|id))?|#|no|nr|№|index|id|row",
    Part.NAMES: "players?|(player|user) ?(id|#|no|number)|(player )?names?|who|spieler",
    Part.TOTAL: rf"(.* )?\(?({_TOTAL})\)?( .*)?|"
    "final( score)?|overall|tot|results?|standings|so far|.*(running|cumulative).*",
    Part.SCORES: r"[(\[]?(pts?|points?|scores?|cards|units?)[)\]]?",
    Part.IGNORE: "notes?|comments?|remarks?|winners?|won( by)?|wins|went out|dealer|first|"
    "goes first|starter|average|avg|mean|median|best|worst|highest|lowest|rank|place|position|"
    "time|duration|minutes|year|month|week|weekday|location|venue|table|team|count|"
    "(hands|games) (won|played)|unnamed.*",
}
_NUMBERED = r"(hand|round|game|match|deal|runde|rd|[hrg#])?[ .#]*[0-9][0-9.,]*(st|nd|rd|th)?\.?"


@lru_cache(1024)
def heading_of(text: str) -> Part | None:
    if text.startswith("'"):
        return None
    words = plain(text[:80]).replace("_", " ").strip(":.* ")
    return next((kind for kind, pattern in _PATTERNS.items() if re.fullmatch(pattern, words)), None)


@lru_cache(1024)
def number_in(label: str) -> int | None:
    """The 3 in "3", "Hand 3" or "3. Runde"."""
    found = re.fullmatch(r"[^0-9+-]*([0-9]{1,6})[^0-9]*", plain(label[:80]))
    return int(found[1]) if found else figure_in(label[:80])


def could_be_a_name(text: str) -> bool:
    if text.startswith("'"):
        return True
    is_number = re.fullmatch(_NUMBERED, plain(text[:80])) or figure_in(text) is not None
    return bool(text.strip("-–—=_`")) and not (is_number or heading_of(text) or readings(text))
