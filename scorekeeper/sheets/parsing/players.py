"""What must be confirmed about a sheet's names before they become players."""

import re
from collections.abc import Sequence

from scorekeeper.i18n import _
from scorekeeper.rules.scoring.records import Kind
from scorekeeper.rules.wording import listed
from scorekeeper.sheets.errors import Ambiguous, quoted
from scorekeeper.sheets.formats.delimited import NAME_THE_ENCODING
from scorekeeper.sheets.parsing.columns import Columns
from scorekeeper.sheets.sheet import Part, SheetGame

_HANDS_TO_WIN_ONE = 5  # times the players: nearly every real one goes out in so many


def confirm_spelling(columns: Columns) -> None:
    """Any 8-bit encoding can pass for Windows-1252, and only a person can tell."""
    reading = columns.reading
    names = [name for name in columns.players.values() if not name.isascii()]
    if unknown := [name for name in names if not reading.knows(name)]:
        words = _(
            "Read as Windows-1252, the names are %(names)s. If that is wrong:",
            names=listed(map(quoted, unknown[:10])),
        )
        answers = {"cp1252": _("The names are right")}
        question = Ambiguous(f"{words} {_(NAME_THE_ENCODING)}", "encoding", answers)
        letters = [re.sub("[-.' ]", "", name) for name in unknown]
        are_western = all(each.isalpha() and any(map(str.isascii, each)) for each in letters)
        if reading.roster is not None or not are_western:
            raise question
        reading.questions.append(question)


def confirm_players(columns: Columns, games: Sequence[SheetGame]) -> None:
    """A column of minutes or of bets looks just like a player who never goes out."""
    reading, hands = columns.reading, [hand for game in games for hand in game.hands]
    winners = [p for hand in hands for p, result in hand.results.items() if result.kind is Kind.OUT]
    is_odd, have_won = len(winners) >= _HANDS_TO_WIN_ONE * len(columns.players), set(winners)
    for player, (index, name) in enumerate(columns.players.items(), 1):
        if player in have_won or index in columns.chosen or reading.knows(name):
            continue
        question = columns.question(index, _("It never goes out."), Part.PLAYER)
        if reading.roster:
            raise question
        if is_odd and len(columns.players) > 2:
            reading.questions.append(question)
