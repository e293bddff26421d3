"""Writes a table's games as CSV, in a shape that the reader takes back."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from datetime import date

from scorekeeper.i18n import ENGLISH, speaking
from scorekeeper.rules.scoring.records import PlayerId
from scorekeeper.rules.scoring.scoring import ScoredHand, ScoreSheet
from scorekeeper.sheets.parsing.cells import plain
from scorekeeper.sheets.parsing.headings import could_be_a_name

EXPORT_START = '"Date","Game","Hand",'.encode("utf-8-sig")
_FORMULA_START = "[-=+@＝＋－＠']"
# A spreadsheet that expects another separator starts a cell here, even within quotation marks.
_CELL_START = r'(?:^|[;|])[" ]*'


@speaking(ENGLISH)  # the reader knows adjustments by their English labels
def write_csv(names: Mapping[PlayerId, str], games: Iterable[tuple[date, ScoreSheet]]) -> bytes:
    """A row for each hand that counts and each adjustment, and a column for each player."""
    out = io.StringIO()
    writer = csv.writer(out)
    # Quoted, so that a name with a semicolon stays whole whatever separator a program expects.
    csv.writer(out, quoting=csv.QUOTE_ALL).writerow(
        ["Date", "Game", "Hand", *map(_heading, names.values())]
    )
    for number, (day, sheet) in enumerate(((d, s) for d, s in games if s.hands), 1):
        for line in sheet.lines:
            if isinstance(line, ScoredHand):
                label, played = str(line.hand.number), line.hand.played
            else:
                label, played = _defused(line.adjustment.label), ()
            cells = (line.scores[p] if p in played or line.scores.get(p) else "" for p in names)
            writer.writerow([day.isoformat(), number, label, *cells])
    return out.getvalue().encode("utf-8-sig")  # Excel needs the mark to know that it is UTF-8


def _defused(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running what follows as a formula."""
    return re.sub(f"({_CELL_START})(?={_FORMULA_START})", r"\1'", text)


def _heading(name: str) -> str:
    """An apostrophe also keeps the reader from taking a name such as "Total" for a heading."""
    text = _defused(name)
    return text if could_be_a_name(text) and plain(text) != "out" else f"'{text}"


def as_typed(text: str) -> str:
    """Without the apostrophes that an export adds."""
    return re.sub(f"(^|{_CELL_START}(?='{_FORMULA_START}))'", r"\1", text)
