"""A sheet on its way in: its first rows as a grid, and the form that says how to read it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.i18n import N_, _, pgettext
from scorekeeper.ledger.actions import roster
from scorekeeper.ledger.models import Table
from scorekeeper.ledger.transfer.import_choices import answers_in
from scorekeeper.ledger.transfer.import_preview import Preview
from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.sheets.errors import Ambiguous
from scorekeeper.sheets.formats.grid import Line, Place
from scorekeeper.sheets.parsing.layout import Layout
from scorekeeper.sheets.sheet import Part, part_key

GAMES_SHOWN = 30
LINES_SHOWN = 8
_OTHER_LINES = 20  # further down, that are left out or were brought back
_COLUMNS_SHOWN = 100
_CELL_LENGTH = 40

ENCODINGS = {
    "": N_("UTF-8 or Western"),
    "cp1250": N_("Central European (Windows-1250)"),
    "cp1251": N_("Cyrillic (Windows-1251)"),
    "cp1252": N_("Western (Windows-1252)"),
    "cp1253": N_("Greek (Windows-1253)"),
    "cp1254": N_("Turkish (Windows-1254)"),
    "cp1255": N_("Hebrew (Windows-1255)"),
    "cp1256": N_("Arabic (Windows-1256)"),
    "cp1257": N_("Baltic (Windows-1257)"),
    "cp932": N_("Japanese (Shift-JIS)"),
    "cp949": N_("Korean (Windows-949)"),
    "gb18030": N_("Simplified Chinese (GB 18030)"),
    "cp950": N_("Traditional Chinese (Big5)"),
    "mac_roman": N_("Old Mac (Mac Roman)"),
    "utf_8": N_("UTF-8"),
    "utf_16_le": N_("UTF-16 LE"),
    "utf_16_be": N_("UTF-16 BE"),
}


@dataclass(frozen=True)
class ShownColumn:
    index: int
    place: Place | None
    title: str
    key: str  # what a choice calls it
    part: Part
    is_chosen: bool
    is_asked: bool


@dataclass(frozen=True)
class ShownLine:
    place: Place
    cells: list[str]
    counts: bool
    is_asked: bool
    follows_a_gap: bool


class SheetPreview:
    def __init__(self, found: Preview, table: Table, start: int) -> None:
        self._found, self._reading, self.start = found, found.reading, start
        choices, sheet, layout = found.choices, found.sheet, found.reading.layout
        self.question = found.trouble if isinstance(found.trouble, Ambiguous) else None
        self._asked = self.question.about if self.question else None
        updating = choices.updating
        self.values = answers_in(choices.options) | {
            "preset": choices.preset,
            "if_changed": updating.if_changed or "",
            "if_corrected": updating.if_corrected or "",
            **{f"part-{name}": part for name, part in choices.options.parts.items()},
            **{f"as-{name}": other for name, other in choices.matches.items()},
        }
        self.columns = list(self._columns(layout)) if layout else []
        self.lines = list(self._lines(layout)) if layout else []
        self.players = sheet.players if sheet else ()
        self.on_the_roster = [name for name in self.players if roster.find(table, name)]
        self.games = found.plan.games[:GAMES_SHOWN] if found.plan else []
        self.presets = {"": _("This table's rules")} | {k: _(p.name) for k, p in PRESETS.items()}
        self.sheets = {"": _("The first with scores")} | {n: n for n in found.reading.sheet_names}
        self.encodings = {name: _(words) for name, words in ENCODINGS.items()}
        if encoding := choices.options.encoding:
            self.encodings.setdefault(encoding, encoding)

    @cached_property
    def parts(self) -> dict[Part, str]:
        return {
            Part.PLAYER: pgettext("a column's part", "Player"),
            Part.DATE: pgettext("a column's part", "Date"),
            Part.HAND: pgettext("a column's part", "Hand"),
            Part.GAME: pgettext("a column's part", "Game"),
            Part.TOTAL: pgettext("a column's part", "Total"),
            Part.IGNORE: pgettext("a column's part", "Ignore"),
            Part.NAMES: pgettext("a column's part", "Names"),
            Part.SCORES: pgettext("a column's part", "Scores"),
        }

    @property
    def ticks(self) -> dict[str, bool]:
        """The players, and those who were unticked, in an order that a tap does not change."""
        parts = self._found.choices.options.parts
        left_out = [name for name, part in parts.items() if part is Part.IGNORE]
        names = [name for name in left_out if not name.startswith(("row ", "column "))]
        ticks = dict.fromkeys(self.players, True) | dict.fromkeys(names, False)
        order = {part_key(column.title): column.index for column in self.columns}
        return {
            n: ticks[n] for n in sorted(ticks, key=lambda n: order.get(part_key(n), len(order)))
        }

    def _columns(self, layout: Layout) -> Iterator[ShownColumn]:
        chosen = {part_key(name): name for name in self._found.choices.options.parts}
        for index, part in sorted(self._reading.parts.items())[:_COLUMNS_SHOWN]:
            place, title, key = layout.column(index), layout.header[index], layout.key(index)
            as_chosen = chosen.get(part_key(layout.column_key(index))) or chosen.get(
                part_key(title)
            )
            title, is_asked = title[:_CELL_LENGTH], key == self._asked
            yield ShownColumn(
                index, place, title, as_chosen or key, part, bool(as_chosen), is_asked
            )

    def _lines(self, layout: Layout) -> Iterator[ShownLine]:
        body, options, left_out = layout.body, self._reading.options, self._reading.left_out

        def stands_out(line: Line) -> bool:
            return line.number in left_out or bool(
                options.chosen and options.part_of(layout.row(line).key)
            )

        first = next((at for at, line in enumerate(body) if line.number >= self.start), len(body))
        first = max(min(first, len(body) - LINES_SHOWN), 0)
        shown = set(range(len(body))[first : first + LINES_SHOWN])
        shown |= set([at for at in range(first, len(body)) if stands_out(body[at])][:_OTHER_LINES])
        shown |= {
            at
            for at, line in enumerate(body)
            if self._asked and layout.row(line).key == self._asked
        }
        for at in sorted(shown):
            place = layout.row(body[at])
            yield ShownLine(
                place,
                [body[at][column.index][:_CELL_LENGTH] for column in self.columns],
                counts=body[at].number not in left_out
                and options.part_of(place.key) is not Part.IGNORE,
                is_asked=place.key == self._asked,
                follows_a_gap=at > 0 and at - 1 not in shown,
            )
