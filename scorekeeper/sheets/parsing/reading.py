"""One reading of a sheet, as far as it has got. A preview shows it even if it stopped."""

from collections.abc import Collection, Sequence
from datetime import date

from scorekeeper.i18n import _
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.sheets.errors import Ambiguous, quoted
from scorekeeper.sheets.formats.grid import Line, Place
from scorekeeper.sheets.parsing.cells import CellReader
from scorekeeper.sheets.parsing.layout import Layout
from scorekeeper.sheets.sheet import Options, Part


class Reading:
    def __init__(
        self,
        rules: HouseRules,
        options: Options,
        today: date,
        roster: Collection[str] | None = None,
    ) -> None:
        self.roster = roster  # the keys of a table's names; None if nothing will be stored
        self.rules, self.options, self.today, self.cells = rules, options, today, CellReader(rules)
        self.is_export = False  # a table's own, in which nothing is in doubt
        self.is_encoding_a_guess = False
        self.sheet_names: Sequence[str] = ()
        self.layout: Layout | None = None
        self.parts: dict[int, Part] = {}  # by column
        self.left_out: set[int] = set()  # lines, by number
        self.ignored: list[str] = []
        self.warnings: list[str] = []
        self.doubts: list[Ambiguous] = []  # about columns, then rows. The first stops the reading
        self.questions: list[Ambiguous] = []  # that need no answer

    def knows(self, name: str) -> bool:
        return name_key(name) in (self.roster or ())

    def choice(self, layout: Layout, line: Line) -> Part | None:
        heading = line[0] if layout.turned else ""
        return self.options.part_of(layout.row(line).key, heading) if self.options.chosen else None

    def leave_out(self, layout: Layout, line: Line) -> None:
        self.left_out.add(line.number)
        self.ignored.append(described(layout.row(line), line))


def described(place: Place, line: Line) -> str:
    return _("%(place)s: %(cells)s.", place=place.title, cells=excerpt(line))


def excerpt(line: Line) -> str:
    return quoted(" ".join([text for text in line.cells if text][:10]))
