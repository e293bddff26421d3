"""The stored facts. Totals, winners and first players are never among them."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from datetime import date, datetime
from enum import StrEnum
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, ForeignKey, Index, UniqueConstraint, func, inspect, select
from sqlalchemy.orm import Mapped, mapped_column, relationship, selectinload
from sqlalchemy.orm.interfaces import LoaderOption

from scorekeeper import clock
from scorekeeper.db.column_types import Moment, Packed
from scorekeeper.db.session import Row, db
from scorekeeper.i18n import _
from scorekeeper.ledger.codes import Role, new_code
from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.house.house_rules import Ending, HouseRules
from scorekeeper.rules.limits import COLOURS, LARGEST_ID
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.day import end_of_day, evening_of
from scorekeeper.rules.scoring.overall import game_title
from scorekeeper.rules.scoring.records import (
    Adjustment,
    GameRecord,
    HandRecord,
    Kind,
    Result,
    SeatRecord,
    Team,
)
from scorekeeper.rules.scoring.saves import Place, Save
from scorekeeper.rules.scoring.scoring import ScoreSheet, score
from scorekeeper.rules.scoring.standings import goal_reached

AUTOMATIC_NAME = "'s table"  # after the name of its first player
_FACTS_OF_A_HAND = [each.name for each in fields(HandRecord) if each.init]


class Missing(Refused):
    """Not at this table, whether or not it is at another."""


@dataclass(frozen=True)
class Stamp:
    """Who did something, on which device, and when."""

    name: str | None  # None on a phone that only keeps score
    device: str
    at: datetime


@dataclass(frozen=True)
class Entry:
    """One player's result in one hand. An imported one has no stamp."""

    result: Result
    stamp: Stamp | None = None


@dataclass(frozen=True)
class Origin:
    """What a later sheet needs to know of an imported game."""

    day: date  # that it was imported for, before anyone redated it
    is_dated: bool | None  # whether the sheet gave that day; early releases did not note it
    # By a person. These are stored only when a table moves: otherwise its edits tell.
    is_corrected: bool = False
    is_deleted: bool = False


@dataclass(frozen=True)
class Handover:
    """The games in which a merge put another player in this one's seat."""

    to: int
    games: tuple[int, ...]


class Removal(StrEnum):
    """Why a game is out of sight. Its rows stay, so that this can be undone."""

    UNSTARTED = "unstarted"
    DELETED = "deleted"


def _colour_by_position(context: Any) -> int:
    return int(context.get_current_parameters()["position"] - 1) % COLOURS


def _owner(column: str, **options: Any) -> Any:
    return mapped_column(ForeignKey(column, ondelete="CASCADE"), **options)


class Table(Row):
    __tablename__ = "tables"

    slug: Mapped[str] = mapped_column(unique=True)  # in addresses; no secret
    name: Mapped[str]
    time_zone: Mapped[str]
    rules: Mapped[HouseRules] = mapped_column(Packed(HouseRules))
    missed_hand_chosen: Mapped[bool] = mapped_column(default=False)
    counts_one_pile: Mapped[bool] = mapped_column(default=False)  # as in its latest hand
    import_choices: Mapped[Any] = mapped_column(Packed(Any), nullable=True)  # for its next sheet
    revision: Mapped[int] = mapped_column(default=0)
    # The last revision that did more than enter a hand, and so may show in any game on the board.
    layout_revision: Mapped[int] = mapped_column(default=0)
    hidden: Mapped[bool] = mapped_column(default=False)  # while being imported or deleted
    # So that a table with none, which is nearly every table, spends no query on looking.
    has_questions: Mapped[bool] = mapped_column(default=False)
    watch_code: Mapped[str] = mapped_column(unique=True, default=new_code)
    join_code: Mapped[str] = mapped_column(unique=True, default=new_code)
    host_code: Mapped[str] = mapped_column(unique=True, default=new_code)

    players: Mapped[list[Player]] = relationship(
        back_populates="table",
        primaryjoin="and_(Table.id == Player.table_id, ~Player.hidden)",
        order_by="Player.position",
        passive_deletes="all",
    )

    # The open games, and finished ones that no new game has followed yet.
    board: Mapped[list[Game]] = relationship(
        primaryjoin="and_(Table.id == Game.table_id, Game.on_board == True)",
        order_by="(Game.label, Game.id)",
        viewonly=True,
    )

    kept_saves: Mapped[list[KeptSave]] = relationship(
        primaryjoin="and_(Table.id == KeptSave.table_id, KeptSave.open)",
        order_by="KeptSave.id",
        viewonly=True,
    )

    @property
    def shown_name(self) -> str:
        """The name that a table starts with is stored in English, and shown in any language."""
        player = self.name.removesuffix(AUTOMATIC_NAME)
        # Translators: A new table's name, after its first player. Keep it short.
        return self.name if player == self.name else _("%(name)s's table", name=player)

    def code(self, role: Role) -> str:
        code: str = getattr(self, f"{role}_code")
        return code

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def today(self) -> date:
        return clock.now().astimezone(self.zone).date()

    @property
    def roster(self) -> list[Player]:
        return sorted((p for p in self.players if not p.retired), key=lambda p: p.position)

    def player(self, player_id: int | None) -> Player:
        player = self._player_row(player_id)
        if player is None or player.hidden:
            raise Missing(_("That player is not at this table."))
        return player

    def load_players(self) -> None:
        """For a page that names many: one query, in place of one for each."""
        vars(self).setdefault("_known_players", {}).update({each.id: each for each in self.players})

    def _player_row(self, player_id: int | None) -> Player | None:
        """Not by way of `players`: one game of a large table needs only its own."""
        known: dict[int | None, Player] = vars(self).setdefault("_known_players", {})
        if not known and len(self.board) == 1:  # its seats bring their players, and will be read
            known |= {s.player_id: s.player for s in self.board[0].seat_rows if s.player}
        if player_id not in known:
            player = (
                db.session.get(Player, player_id) if 0 < (player_id or 0) <= LARGEST_ID else None
            )
            if player is None or player.table_id != self.id:
                return None
            known[player_id] = player
        return known[player_id]

    def now_known_as(self, player_id: int) -> int | None:
        """For an id that a phone has kept: its player may have been merged, or taken back."""
        if player_id < 0:
            given = select(func.max(Player.id)).filter_by(table_id=self.id, stand_in=player_id)
            player_id = db.session.scalar(given) or 0
        player = self._player_row(player_id)
        if player and player.hidden:
            return player.merged_into and self.now_known_as(player.merged_into)
        return player.id if player else None

    def owns_game(self) -> ColumnElement[bool]:
        """The condition for a query of games: this table's, less those that are out of sight."""
        unshown = select(Import.id).where(Import.table_id == self.id, ~Import.shown)
        is_shown = Game.import_id.is_(None) | Game.import_id.not_in(unshown)
        return (Game.table_id == self.id) & Game.removed.is_(None) & is_shown

    def game(self, game_id: int | None) -> Game:
        on_board = next((game for game in self.board if game.id == game_id), None)
        game = on_board or db.session.scalar(
            select(Game).where(self.owns_game(), Game.id == game_id)
        )
        if game is None:
            raise Missing(_("That game is not at this table."))
        return game

    def game_even_if_removed(self, game_id: int) -> Game | None:
        """For an id that a phone has kept."""
        with suppress(Missing):
            return self.game(game_id)
        removed = db.session.scalar(select(Game).filter_by(table_id=self.id, id=game_id))
        return removed if removed and removed.removed else None

    def reload_lists(self) -> None:
        """After a change to which players, games or saves they hold."""
        db.session.flush()
        db.session.expire(self, ["players", "board", "kept_saves"])

    def open_games(self) -> list[Game]:
        return [game for game in self.whole_board() if not game.is_over()]

    def whole_board(self) -> list[Game]:
        """With every game's seats and hands, fetched together and not a game at a time."""
        lacking = [game.id for game in self.board if "seat_rows" in inspect(game).unloaded]
        if lacking[1:]:
            db.session.scalars(select(Game).where(Game.id.in_(lacking)).options(*whole())).all()
        return self.board

    @property
    def has_several_games(self) -> bool:
        """On the board, or in the day's earlier rounds."""
        return len(self.board) > 1 or any(game.round > 1 for game in self.board)

    def playing(self) -> set[int]:
        """The players who are in an open game."""
        return {player for game in self.open_games() for player in game.present}


class Player(Row):
    __tablename__ = "players"
    __table_args__ = (UniqueConstraint("table_id", "name_key"), {"sqlite_autoincrement": True})

    table_id: Mapped[int] = _owner("tables.id")
    name: Mapped[str]
    name_key: Mapped[str]
    position: Mapped[int]  # clockwise
    retired: Mapped[bool] = mapped_column(default=False)
    # Brought by an import that is not shown, merged into another, or taken back by undo.
    hidden: Mapped[bool] = mapped_column(default=False)
    merged_into: Mapped[int | None]
    stand_in: Mapped[int | None]  # the id, below zero, that a phone with no server gave them
    handed_over: Mapped[Handover | None] = mapped_column(Packed(Handover))
    emoji: Mapped[str | None]
    colour: Mapped[int] = mapped_column(default=_colour_by_position)  # kept when seats change

    table: Mapped[Table] = relationship(back_populates="players")


class Import(Row):
    """Games stored in short batches, out of sight, and then shown all at once."""

    __tablename__ = "imports"

    table_id: Mapped[int] = _owner("tables.id", index=True)
    ticket: Mapped[str] = mapped_column(unique=True)  # random; a page follows its progress by it
    hands_stored: Mapped[int] = mapped_column(default=0)
    hands_in_all: Mapped[int]
    busy_at: Mapped[datetime | None] = mapped_column(Moment)  # None once it is complete
    shown: Mapped[bool] = mapped_column(default=False)


class Game(Row):
    __tablename__ = "games"
    # Entries waiting on a phone name games and players, so their ids are never used again.
    __table_args__ = (
        Index(None, "table_id", "on_board"),
        Index(None, "table_id", "day", "ended_at", "import_id", "revision", "removed"),
        {"sqlite_autoincrement": True},
    )

    table_id: Mapped[int] = _owner("tables.id")
    lot: Mapped[int]  # the player drawn to go first, or to deal
    day: Mapped[date]
    opened_at: Mapped[datetime] = mapped_column(Moment)  # started, or last reopened
    ended_at: Mapped[datetime | None] = mapped_column(Moment)
    play_on: Mapped[bool] = mapped_column(default=False)
    on_board: Mapped[bool] = mapped_column(default=True)
    note: Mapped[str] = mapped_column(default="")
    label: Mapped[int] = mapped_column(default=1)  # the 2 of "Game 2", among games side by side
    round: Mapped[int] = mapped_column(default=1)  # of its day; always 1 where there is one game
    revision: Mapped[int] = mapped_column(default=0)  # the table's, when this game last changed
    # The game, this one or another, that has a hand of which one of these may be a copy.
    repeats: Mapped[int | None] = mapped_column(index=True)
    import_id: Mapped[int | None] = _owner("imports.id", index=True)
    fingerprint: Mapped[str | None]  # of the sheet's game that it was made from
    origin: Mapped[Origin | None] = mapped_column(Packed(Origin))
    rules: Mapped[HouseRules] = mapped_column(Packed(HouseRules))
    removed: Mapped[Removal | None] = mapped_column(Packed(Removal))
    adjustments: Mapped[tuple[Adjustment, ...]] = mapped_column(
        Packed(tuple[Adjustment, ...]), default=()
    )

    table: Mapped[Table] = relationship()
    seat_rows: Mapped[list[Seat]] = relationship(back_populates="game", passive_deletes="all")
    hands: Mapped[list[Hand]] = relationship(
        back_populates="game", order_by="Hand.number", passive_deletes="all"
    )

    @property
    def title(self) -> str:
        return game_title(self.label)

    def record(self, *, timed: bool = False) -> GameRecord:
        player = self.table.player
        seats = tuple(
            SeatRecord(seat.player_id, player(seat.player_id).name, seat.team, seat.away)
            for seat in self.seats
        )
        hands = tuple(hand.record(timed=timed) for hand in self.hands)
        return GameRecord(self.rules, seats, hands, self.lot, self.play_on, self.adjustments)

    def sheet(self) -> ScoreSheet:
        return score(self.record())

    @property
    def seats(self) -> list[Seat]:
        """Clockwise."""
        shown = (seat for seat in self.seat_rows if not seat.hidden)
        return sorted(shown, key=lambda seat: (seat.position, seat.player_id))

    @property
    def present(self) -> list[int]:
        return [seat.player_id for seat in self.seats if not seat.away]

    def is_of_the_evening(self, moment: datetime) -> bool:
        """Whether that is still its day, or that of its last hand. A day runs to 04:00."""
        last_played = (evening_of(hand.played_at, self.table.zone) for hand in self.hands[-1:])
        own_days = (self.day, *(() if self.fingerprint else last_played))
        return evening_of(moment, self.table.zone) <= max(own_days)

    def expected_next(self, moment: datetime) -> list[int]:
        """Who is likely to play its next game. Someone who left for today is back tomorrow."""
        is_today = self.is_of_the_evening(moment)
        return [p for p in self.sheet().players if not is_today or p in self.present]

    @property
    def has_teams(self) -> bool:
        return any(seat.team for seat in self.seats)

    @property
    def begun(self) -> bool:
        return any(hand.played and not hand.void for hand in self.hands)

    def seat_of(self, player_id: int) -> Seat | None:
        return next((s for s in self.seat_rows if s.player_id == player_id and not s.hidden), None)

    def hand(self, number: int) -> Hand:
        if not 1 <= number <= len(self.hands):
            raise Missing(_("This game has no hand %(hand)s.", hand=number))
        return self.hands[number - 1]

    def runs_out_at(self) -> datetime | None:
        """When the game ends by itself, if it is left alone."""
        if self.ended_at or self.rules.ending is not Ending.DAY:
            return None
        moments = [self.opened_at, *(hand.played_at for hand in self.hands)]
        if clock.is_from_a_wrong_clock(max(moments)):
            moments = [each for each in moments if not clock.is_from_a_wrong_clock(each)]
        return end_of_day(moments[0], max(moments), self.table.zone) if moments else clock.now()

    def safe_until(self) -> datetime | None:
        """The same, or a moment before that and still to come, which takes no hands to tell."""
        if self.ended_at or self.rules.ending is not Ending.DAY:
            return None
        earliest = end_of_day(self.opened_at, None, self.table.zone)
        return earliest if self.opened_at <= clock.now() < earliest else self.runs_out_at()

    def is_over(self, sheet: ScoreSheet | None = None) -> bool:
        if safe_until := self.safe_until():
            return safe_until <= clock.now()
        return self.ended_at is not None or goal_reached(sheet or self.sheet())


class Seat(Row):
    __tablename__ = "seats"
    __table_args__ = (UniqueConstraint("game_id", "player_id"),)

    game_id: Mapped[int] = _owner("games.id")
    player_id: Mapped[int] = _owner("players.id", index=True)
    position: Mapped[int]
    team: Mapped[Team | None] = mapped_column(Packed(Team))
    away: Mapped[bool] = mapped_column(default=False)
    arrived_at: Mapped[datetime | None] = mapped_column(Moment)  # None: there from the start
    left_at: Mapped[datetime | None] = mapped_column(Moment)
    hidden: Mapped[bool] = mapped_column(default=False)  # taken back by undo, or by a merge

    game: Mapped[Game] = relationship(back_populates="seat_rows")
    player: Mapped[Player] = relationship(lazy="joined", innerjoin=True, viewonly=True)


class Hand(Row):
    __tablename__ = "hands"
    __table_args__ = (UniqueConstraint("game_id", "number"),)

    game_id: Mapped[int] = _owner("games.id")
    number: Mapped[int]  # from 1, with no gaps
    dealt: Mapped[tuple[int, ...]] = mapped_column(Packed(tuple[int, ...]))
    dealer: Mapped[int | None]
    named_first: Mapped[int | None]
    named_dealer: Mapped[int | None]
    side: Mapped[Side | None] = mapped_column(Packed(Side))
    played_at: Mapped[datetime] = mapped_column(Moment)
    void: Mapped[bool] = mapped_column(default=False)
    confirmed: Mapped[bool] = mapped_column(default=False)  # right, though another is alike
    # By player. In the hand's own row, as every save reads every entry of its game.
    entries: Mapped[Mapping[int, Entry]] = mapped_column(Packed(dict[int, Entry]))

    game: Mapped[Game] = relationship(back_populates="hands")

    @property
    def played(self) -> bool:
        """Sitting out ahead of a deal does not begin a hand."""
        return any(entry.result.kind is not Kind.SAT_OUT for entry in self.entries.values())

    @property
    def is_empty(self) -> bool:
        """Its entries were undone or moved. The row stays, so that they can come back."""
        return not (self.entries or self.void or self.named_first or self.named_dealer)

    def record(self, *, timed: bool = False) -> HandRecord:
        """Kept while the hand is unchanged, as one save reads each hand of its game three times."""
        own = vars(self)
        facts = (self.entries, *map(own.get, _FACTS_OF_A_HAND))
        if own.get("_facts") != facts or timed > own["_is_timed"]:
            own.update(_facts=facts, _is_timed=timed, _record=self._record_now(timed))
        record: HandRecord = own["_record"]
        return record

    def _record_now(self, timed: bool) -> HandRecord:
        results = {player: entry.result for player, entry in self.entries.items()}
        return HandRecord(
            self.number,
            self.dealt,
            results,
            self.void,
            self.side,
            self.dealer,
            self.named_first,
            self.named_dealer,
            self.confirmed,
            self._times() if timed else {},
        )

    def _times(self) -> dict[int, datetime]:
        """A moment that lies ahead was stored before the clock went back, and says nothing."""
        now = clock.now()
        return {
            player: entry.stamp.at
            for player, entry in self.entries.items()
            if entry.stamp and entry.stamp.at <= now and entry.result.kind is not Kind.SAT_OUT
        }


class KeptSave(Row):
    """A save that is stored but not counted, until a question about it is answered."""

    __tablename__ = "kept_saves"

    table_id: Mapped[int] = _owner("tables.id", index=True)
    save: Mapped[Save] = mapped_column(Packed(Save))
    stamp: Mapped[Stamp] = mapped_column(Packed(Stamp))
    place: Mapped[Place | None] = mapped_column(Packed(Place))  # as someone has answered
    open: Mapped[bool] = mapped_column(default=False)


def whole() -> tuple[LoaderOption, ...]:
    """The options for a query of games whose seats and hands will all be read."""
    return selectinload(Game.seat_rows), selectinload(Game.hands)
