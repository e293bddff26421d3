"""The log holds events, and stored rules hold every field."""

import json
from collections.abc import Callable

import sqlalchemy as sa
from alembic import op

from scorekeeper.db.migrations.tables import required

revision = "0002"
down_revision = "0001"

# What schema 0001 meant by a field that it left out.
_RULES = {
    "own_rules": [],
    "decks": 1,
    "cards_dealt": 7,
    "player_cap": 10,
    "starting_card": "takes-effect",
    "speed": "off",
    "drawing": "one",
    "forced_play": False,
    "stack_draw_two": False,
    "stack_draw_four": False,
    "mixed_stacking": False,
    "defence": False,
    "several_at_once": False,
    "downpour": False,
    "number_finish": False,
    "seven_zero": False,
    "challenge": True,
    "reverse_skips_with_two": True,
    "uno_penalty": 2,
    "method": "winner-collects",
    "going_out": 0,
    "knockout_points": 250,
    "missed_hand": "nothing",
    "ending": "target",
    "target": 500,
    "hands_to_play": 10,
    "first_player": "left-of-dealer",
    "may_name_first": False,
}
_CARD = {"copies": None, "key": "", "side": None}
_ROWS_AT_ONCE = 2000


def upgrade() -> None:
    op.add_column("changes", required("events", sa.Text, server_default="[]"))
    op.execute("UPDATE changes SET events = text")
    _rewrite("changes", "events", _as_events)
    op.drop_column("changes", "text")
    for table in ("tables", "games"):
        _rewrite(table, "rules", _with_every_field)
    for column in ("before", "after"):
        _rewrite("edits", column, _with_every_field, sa.column("field") == "rules")


def _as_events(text: str) -> object:
    return [{"kind": "text", "text": text}] if text else []


def _with_every_field(stored: str) -> object:
    rules = json.loads(stored)
    return _RULES | rules | {"cards": [_CARD | card for card in rules["cards"]]}


def _rewrite(
    name: str, column: str, convert: Callable[[str], object], *only: sa.ColumnElement[bool]
) -> None:
    table, connection = sa.table(name, sa.column("id"), sa.column(column)), op.get_bind()
    read = sa.select(table).where(*only).order_by(table.c.id).limit(_ROWS_AT_ONCE)
    write = table.update().where(table.c.id == sa.bindparam("row"))
    last = 0
    while rows := connection.execute(read.where(table.c.id > last)).all():
        connection.execute(
            write, [{"row": id, column: json.dumps(convert(old))} for id, old in rows]
        )
        last = rows[-1].id
