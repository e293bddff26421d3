"""What a table chose for its last sheet, so that next week's needs no answers."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

import msgspec

from scorekeeper.ledger.actions import roster
from scorekeeper.ledger.models import Table
from scorekeeper.ledger.transfer.import_plan import Plan
from scorekeeper.ledger.transfer.reconciling import Updating
from scorekeeper.rules.limits import PLAYERS_A_TABLE
from scorekeeper.rules.names import name_key
from scorekeeper.sheets.parsing.dates import lacks_a_year
from scorekeeper.sheets.parsing.reading import Reading
from scorekeeper.sheets.sheet import Options, Part, Sheet, part_key

_ANSWERS = [each.name for each in fields(Options) if each.name not in ("parts", "skip")]


@dataclass(frozen=True)
class Landmarks:
    """Digests of parts of a sheet, to tell whether a later file is another version of it."""

    headings: tuple[str, ...] = ()
    first_date: str = ""
    places: Mapping[str, str] = field(default_factory=dict)  # what stood in a chosen row or column


@dataclass(frozen=True)
class Choices:
    options: Options
    preset: str = ""  # none: the table's rules
    matches: Mapping[str, str] = field(default_factory=dict)  # a sheet's names, and the roster's
    date: str = ""  # for a sheet with none
    updating: Updating = field(default_factory=Updating)
    players: tuple[str, ...] = ()  # the sheet's, once it has been read
    landmarks: Landmarks = field(default_factory=Landmarks)


@dataclass(frozen=True)
class Remembered:
    """As `Table.import_choices` holds it."""

    options: Options = field(default_factory=Options)
    preset: str = ""
    landmarks: Landmarks = field(default_factory=Landmarks)
    players: Mapping[str, int] = field(default_factory=dict)  # by id, which outlasts a renaming
    kept: tuple[str, ...] = ()

    def fitting(self, reading: Reading) -> "Remembered":
        """Drops the answers that were about another sheet, or a row or column that has changed."""
        was, now = self.landmarks, landmarks_of(reading)
        if not now.headings or not {*was.headings} <= {*now.headings} or reading.is_export:
            return replace(self, options=Options(), preset="")
        parts = {
            name: part
            for name, part in self.options.parts.items()
            if was.places.get(part_key(name)) == now.places.get(part_key(name))
        }
        year = self.options.year if was.first_date == now.first_date else None
        return replace(self, options=replace(self.options, parts=parts, year=year))

    def beneath(self, given: Choices) -> Choices:
        """The given choices, with the remembered ones wherever they say nothing."""
        said = {name: getattr(given.options, name) for name in answers_in(given.options)}
        parts = {n: p for n, p in self.options.parts.items() if not given.options.part_of(n)}
        parts |= {**given.options.parts, **dict.fromkeys(given.options.skip, Part.IGNORE)}
        options = replace(self.options, **said, parts=parts, skip=())
        return replace(given, options=options, preset=given.preset or self.preset)

    def renumbered(self, number: Callable[[int], int | None]) -> Any:
        """As JSON, for a table whose players have other numbers."""
        players = {name: now for name, was in self.players.items() if (now := number(was))}
        return msgspec.json.decode(msgspec.json.encode(replace(self, players=players)))

    def matches(self, table: Table, sheet: Sheet) -> dict[str, str]:
        ids = {name: self.players.get(name_key(name)) for name in sheet.players}
        known = {name: table.now_known_as(each) for name, each in ids.items() if each}
        names = {name: table.player(each).name for name, each in known.items() if each}
        in_sheet = set(map(name_key, sheet.players))
        return {name: other for name, other in names.items() if name_key(other) not in in_sheet}


def remembered(table: Table | None) -> Remembered:
    return msgspec.convert((table and table.import_choices) or {}, Remembered)


def to_remember(choices: Choices, table: Table, plan: Plan) -> Any:
    earlier, matches = remembered(table), {name_key(n): o for n, o in choices.matches.items()}
    keys = list(map(name_key, choices.players))
    players = {key: each for key, each in earlier.players.items() if key not in keys}
    found = {key: roster.find(table, matches.get(key, key)) for key in keys}
    players |= {key: player.id for key, player in found.items() if player}
    latest = dict(list(players.items())[-2 * PLAYERS_A_TABLE :])
    kept = tuple(dict.fromkeys([*earlier.kept, *plan.kept]))
    now = Remembered(choices.options, choices.preset, choices.landmarks, latest, kept)
    return now.renumbered(int)


def answers_in(options: Options) -> dict[str, str]:
    """Those that were given, as a form or a flag spells them."""
    given = {name: getattr(options, name) for name in _ANSWERS}
    return {
        name: ("no", "yes")[answer] if isinstance(answer, bool) else str(answer)
        for name, answer in given.items()
        if answer is not None
    }


def landmarks_of(reading: Reading) -> Landmarks:
    if not (layout := reading.layout) or not layout.body:
        return Landmarks()
    places: dict[str, object] = {layout.column_key(i): layout.header.cells for i in reading.parts}
    if reading.options.chosen:
        places |= {layout.row(line).key: line.cells for line in layout.body}
    top = (text for line in layout.body[:3] for text in line.cells) if reading.options.year else ()
    return Landmarks(
        tuple(_digest(part_key(title)) for title in layout.header.cells if title),
        _digest(next(filter(lacks_a_year, top), "")),
        {part_key(n): _digest(cells) for n, cells in places.items() if reading.options.part_of(n)},
    )


def _digest(cells: object) -> str:
    return hashlib.sha256(repr(cells).encode()).hexdigest()[:12]
