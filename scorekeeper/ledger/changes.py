"""Every write is a Change.

It stores the write's id, so that a retry is not applied twice; its events, which the log puts into
words; and its edits, which undo takes back.
"""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec
from sqlalchemy import ForeignKey, Index, UniqueConstraint, bindparam, literal, select
from sqlalchemy.orm import Mapped, mapped_column, relationship

from scorekeeper import clock
from scorekeeper.db import notify
from scorekeeper.db.column_types import Packed
from scorekeeper.db.session import Row, db
from scorekeeper.ledger.events import ANY_EVENT, Event, Undid
from scorekeeper.ledger.models import (
    Entry,
    Game,
    Hand,
    Import,
    KeptSave,
    Player,
    Seat,
    Stamp,
    Table,
)

WHOLE = 0  # an Edit's `player` when it covers a whole field, and not one player's entry
DEAL = ("dealt", "dealer", "played_at")  # the fields of a hand that its first entry fixes
EDITABLE = {m.__tablename__: m for m in (Table, Player, Import, KeptSave, Game, Seat, Hand)}


class Change(Row):
    __tablename__ = "changes"
    __table_args__ = (UniqueConstraint("token", "table_id"), Index(None, "table_id", "revision"))

    table_id: Mapped[int] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"))
    token: Mapped[str]  # the random id that the phone made
    revision: Mapped[int]
    stamp: Mapped[Stamp] = mapped_column(Packed(Stamp))
    # Empty if it changed nothing.
    events: Mapped[tuple[Event, ...]] = mapped_column(Packed(tuple[ANY_EVENT, ...]))
    undoable: Mapped[bool] = mapped_column(default=False)
    undone: Mapped[bool] = mapped_column(default=False)
    # The game and hand in which its save was counted. The phone's later saves go there too.
    went_to_game: Mapped[int | None]
    went_hands_on: Mapped[int | None]  # how many hands after the one that the phone named
    went_between: Mapped[bool | None]

    table: Mapped[Table] = relationship()
    edits: Mapped[list[Edit]] = relationship(order_by="Edit.id", passive_deletes="all")

    def set(self, row: Row, **values: object) -> bool:
        """Sets a row's fields, and notes their old values. False if nothing changed."""
        changed = {field: value for field, value in values.items() if getattr(row, field) != value}
        was_played = isinstance(row, Hand) and row.played
        for field, value in changed.items():
            self._note(row, field, WHOLE, getattr(row, field), value)
            setattr(row, field, value)
        if was_played and isinstance(row, Hand):
            self._keep_the_deal_if_emptied(row)
        if isinstance(row, KeptSave):
            self.table.has_questions = True  # until questions.review() has looked
        if {"on_board", "open"} & {*changed} or (isinstance(row, Player) and "hidden" in changed):
            self.table.reload_lists()
        return bool(changed)

    def set_entry(self, hand: Hand, player_id: int, entry: Entry | None) -> None:
        """An edit of one player's entry, so that it can be undone without the others'."""
        before, was_played = hand.entries.get(player_id), hand.played
        hand.entries = with_entry(hand, player_id, entry)
        self._note(hand, "entries", player_id, before, entry)
        if was_played:
            self._keep_the_deal_if_emptied(hand)

    def take_back(self, edit: Edit) -> None:
        row, before = edit.row(), edit.typed(edit.before)
        if isinstance(row, Hand) and edit.player != WHOLE:
            self.set_entry(row, edit.player, before)
        else:
            self.set(row, **{edit.field: before})

    def _keep_the_deal_if_emptied(self, hand: Hand) -> None:
        """An emptied hand's deal is overwritten by its next entry, so note it now for undo."""
        for field in () if hand.played else DEAL:
            self._note(hand, field, WHOLE, getattr(hand, field), getattr(hand, field))

    def _note(self, row: Row, field: str, player: int, before: object, after: object) -> None:
        if game := game_of_row(row):
            game.revision = self.revision
        if not isinstance(row, Hand) or row.game.ended_at:
            self.table.layout_revision = self.revision
        if row.id is None:
            db.session.add(row)
            db.session.flush()
        before, after = msgspec.to_builtins((before, after))
        place = {"subject": row.__tablename__, "row_id": row.id, "field": field, "player": player}
        self.edits.append(Edit(**place, before=before, after=after))

    def report(self, event: Event, *, undoable: bool = True) -> None:
        """Adds to the log's line. A change can be undone only if all of it can."""
        self.undoable = undoable and (self.undoable or not self.events)
        self.events = (*self.events, event)

    @property
    def words(self) -> str:
        return " ".join(event.words(self.table.today) for event in self.events)

    @property
    def is_an_undo(self) -> bool:
        return bool(self.events) and isinstance(self.events[0], Undid)


class Edit(Row):
    """One field of one row, before and after a change."""

    __tablename__ = "edits"
    __table_args__ = (Index(None, "subject", "row_id", "field"),)

    change_id: Mapped[int] = mapped_column(ForeignKey("changes.id", ondelete="CASCADE"), index=True)
    # Its table's and its column's names. A migration that renames either must rename it here too.
    subject: Mapped[str]
    row_id: Mapped[int]
    field: Mapped[str]
    player: Mapped[int]  # whose entry, or WHOLE
    before: Mapped[Any] = mapped_column(Packed(Any), nullable=True)
    after: Mapped[Any] = mapped_column(Packed(Any), nullable=True)

    def row(self) -> Row:
        row: Row = db.session.get_one(EDITABLE[self.subject], self.row_id)
        return row

    def typed(self, stored: object) -> Any:
        """`before` or `after`, as its field holds it."""
        shape = shape_of(self.subject, self.field) if self.player == WHOLE else Entry | None
        return msgspec.convert(stored, shape, str_keys=True)


@cache
def shape_of(subject: str, field: str) -> Any:
    """The type of a column's values."""
    return get_args(get_type_hints(EDITABLE[subject])[field])[0]


def with_entry(hand: Hand, player_id: int, entry: Entry | None) -> dict[int, Entry]:
    return {player: each for player, each in {**hand.entries, player_id: entry}.items() if each}


def game_of_row(row: Row) -> Game | None:
    match row:
        case Game():
            return row
        case Seat() | Hand():
            return row.game
    return None


def begin_change(table: Table, stamp: Stamp, token: str | None = None) -> Change:
    """Raises the table's revision. The caller holds the write transaction, and commits it."""
    note_games_that_ran_out(table)
    table.revision += 1
    notify.table_changed(table.slug)
    change = Change(
        table=table,
        token=token or secrets.token_hex(16),
        revision=table.revision,
        stamp=stamp,
        events=(),
        edits=[],
    )
    db.session.add(change)
    return change


_MADE = select(Change.token).where(
    Change.table_id == bindparam("table"), Change.token.in_(bindparam("tokens", expanding=True))
)


def already_made(table: Table, tokens: Sequence[str]) -> set[str]:
    return set(db.session.connection().scalars(_MADE, {"table": table.id, "tokens": tokens}))


def by_token(table: Table, token: str) -> Change | None:
    db.session.flush()
    return db.session.scalar(select(Change).filter_by(table_id=table.id, token=token))


def log(table: Table, *, before_revision: int | None, most: int) -> list[Change]:
    """The changes that did something, newest first."""
    query = select(Change).where(
        Change.table_id == table.id, Change.events != literal((), Change.events.type)
    )
    if before_revision is not None:
        query = query.where(Change.revision < before_revision)
    return list(db.session.scalars(query.order_by(Change.revision.desc()).limit(most)))


def note_games_that_ran_out(table: Table) -> None:
    """Stores the end of each forgotten game, so that a late entry cannot reopen it."""
    for game in table.board:
        runs_out_at = game.safe_until()
        if runs_out_at and runs_out_at <= clock.now():
            game.ended_at = runs_out_at
