"""Stores many games in short transactions, so that other tables keep scoring meanwhile."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from sqlalchemy import insert

from scorekeeper import clock
from scorekeeper.db.session import Row, begin_writing, db
from scorekeeper.ledger.models import Entry, Game, Hand, Import, Seat
from scorekeeper.rules.scoring.records import GameRecord, HandRecord, PlayerId

HANDS_AT_ONCE = 300


@dataclass(frozen=True)
class Incoming:
    record: GameRecord
    played_at: Sequence[datetime]  # for each hand
    columns: dict[str, Any] = field(default_factory=dict)  # of Game, beyond the record's


@contextmanager
def short_write() -> Iterator[None]:
    """A write, then a rest for half as long: other processes only poll for SQLite's lock."""
    begin_writing()
    started = time.monotonic()
    yield
    db.session.commit()
    time.sleep((time.monotonic() - started) / 2)


def store_games(
    job: Import, games: Iterable[Incoming], ids: Mapping[PlayerId, int]
) -> Iterator[int]:
    """`ids` gives each of the records' players their row. Yields the hands stored so far."""
    job_id, table_id, stored = job.id, job.table_id, 0
    game_ids: dict[int, int] = {}
    for batch in _batches(games):
        with short_write():
            for place, game, hands in batch:
                if place not in game_ids:
                    game_ids[place] = _insert_game(game, ids, table_id=table_id, import_id=job_id)
                stored += len(hands)
            _insert_hands([(game_ids[place], game, hands) for place, game, hands in batch], ids)
            job.hands_stored, job.busy_at = stored, clock.now()
        yield stored


def insert_rows(model: type[Row], rows: list[dict[str, Any]]) -> None:
    if rows:
        db.session.execute(insert(model.metadata.tables[model.__tablename__]), rows)


Part = tuple[int, Incoming, Sequence[HandRecord]]  # a long game comes in several


def _batches(games: Iterable[Incoming]) -> Iterator[list[Part]]:
    batch: list[Part] = []
    size = 0
    for place, game in enumerate(games):
        for start in range(0, len(game.record.hands) or 1, HANDS_AT_ONCE):
            hands = game.record.hands[start : start + HANDS_AT_ONCE]
            batch.append((place, game, hands))
            size += len(hands) + 3  # a game's own rows cost about three hands
            if size >= HANDS_AT_ONCE:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch


def _insert_game(game: Incoming, ids: Mapping[PlayerId, int], **owners: int) -> int:
    record = game.record
    row = {
        "rules": record.rules,
        "lot": ids[record.lot],
        "play_on": record.play_on,
        "adjustments": tuple(replace(each, player=ids[each.player]) for each in record.adjustments),
    }
    values = row | game.columns | owners | {"on_board": False}
    game_id: int = db.session.execute(insert(Game).returning(Game.id), values).scalar_one()
    seats = [
        {
            "game_id": game_id,
            "player_id": ids[s.player],
            "position": n,
            "team": s.team,
            "away": s.away,
        }
        for n, s in enumerate(record.seats, 1)
    ]
    insert_rows(Seat, seats)
    return game_id


def _insert_hands(parts: Sequence[Part], ids: Mapping[PlayerId, int]) -> None:
    rows = [
        {
            "game_id": game_id,
            "number": hand.number,
            "dealt": tuple(ids[player] for player in hand.dealt),
            "dealer": hand.dealer and ids[hand.dealer],
            "named_first": hand.named_first and ids[hand.named_first],
            "named_dealer": hand.named_dealer and ids[hand.named_dealer],
            "side": hand.side,
            "played_at": game.played_at[hand.number - 1],
            "void": hand.void,
            "confirmed": hand.confirmed,
            "entries": {ids[player]: Entry(result) for player, result in hand.results.items()},
        }
        for game_id, game, hands in parts
        for hand in hands
    ]
    insert_rows(Hand, rows)
