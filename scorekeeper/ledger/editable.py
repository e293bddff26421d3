"""The fields that a change can set, by the names under which undo has stored them.

The quoted names are in users' databases. To rename a table or a column, change only what stands
to the right of its name here.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_args, get_type_hints

from sqlalchemy.orm import InstrumentedAttribute

from scorekeeper.db.session import Row
from scorekeeper.ledger.models import Game, Hand, Import, KeptSave, Player, Seat, Table

_COLUMNS: dict[str, dict[str, InstrumentedAttribute[Any]]] = {
    "tables": {
        "name": Table.name,
        "time_zone": Table.time_zone,
        "rules": Table.rules,
        "missed_hand_chosen": Table.missed_hand_chosen,
        "counts_one_pile": Table.counts_one_pile,
        "import_choices": Table.import_choices,
    },
    "players": {
        "name": Player.name,
        "name_key": Player.name_key,
        "position": Player.position,
        "retired": Player.retired,
        "hidden": Player.hidden,
        "merged_into": Player.merged_into,
        "handed_over": Player.handed_over,
        "emoji": Player.emoji,
    },
    "imports": {"shown": Import.shown},
    "kept_saves": {"save": KeptSave.save, "place": KeptSave.place, "open": KeptSave.open},
    "games": {
        "opened_at": Game.opened_at,
        "ended_at": Game.ended_at,
        "play_on": Game.play_on,
        "on_board": Game.on_board,
        "note": Game.note,
        "rules": Game.rules,
        "day": Game.day,
        "lot": Game.lot,
        "removed": Game.removed,
        "adjustments": Game.adjustments,
        "label": Game.label,
    },
    "seats": {
        "position": Seat.position,
        "team": Seat.team,
        "away": Seat.away,
        "arrived_at": Seat.arrived_at,
        "hidden": Seat.hidden,
    },
    "hands": {
        "dealt": Hand.dealt,
        "named_first": Hand.named_first,
        "side": Hand.side,
        "void": Hand.void,
        "entries": Hand.entries,
        "dealer": Hand.dealer,
        "played_at": Hand.played_at,
        "confirmed": Hand.confirmed,
        "named_dealer": Hand.named_dealer,
    },
}


@dataclass(frozen=True)
class Editable:
    subject: str
    field: str
    model: Any
    attribute: str

    @cached_property
    def shape(self) -> Any:
        """The type of its values."""
        return get_args(get_type_hints(self.model)[self.attribute])[0]


BY_STORED_NAME = {
    (subject, field): Editable(subject, field, column.class_, column.key)
    for subject, columns in _COLUMNS.items()
    for field, column in columns.items()
}
_BY_ATTRIBUTE = {(each.model, each.attribute): each for each in BY_STORED_NAME.values()}


def editable(row: Row, attribute: str) -> Editable:
    return _BY_ATTRIBUTE[type(row), attribute]
