"""A table's finished games. Each is read and summarised once, until it is corrected."""

import threading
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

from cachetools import LRUCache, cached
from msgspec.msgpack import encode
from sqlalchemy import ColumnElement, distinct, func, literal, select
from sqlalchemy.orm import aliased

from scorekeeper.db.session import commit_and_release, db, is_writing
from scorekeeper.ledger.changes import Edit
from scorekeeper.ledger.models import Game, Hand, Player, Removal, Seat, Table, whole
from scorekeeper.rules.history.seasons import Season
from scorekeeper.rules.history.sittings import Sitting, sittings, with_splits
from scorekeeper.rules.history.statistics import Career, GameSummary, careers, showings_in
from scorekeeper.rules.house.house_rules import Method
from scorekeeper.rules.scoring.day import QUIET_SPELL
from scorekeeper.rules.scoring.first_player import PastDay
from scorekeeper.rules.scoring.scoring import ScoreSheet
from scorekeeper.rules.scoring.standings import goal_reached, standings

Edition = tuple[int, int]  # a game's id and revision
_GAMES_AT_ONCE = 25
_HAS_HANDS = Game.hands.any(Hand.entries != literal({}, Hand.entries.type))
# A deleted game keeps players who have been removed since, and then cannot be read.
_IS_READABLE = ~Game.seat_rows.any(~Seat.hidden & Seat.player.has(Player.hidden))
_IS_DELETED = (Game.removed == Removal.DELETED) & _IS_READABLE


# A key holds the revision of each game that it is about, so nothing cached is ever out of date.
_summaries: LRUCache[tuple[str, Edition], GameSummary] = LRUCache(12_000)
_summaries_lock = threading.Lock()


def finished(table: Table, first: date = date.min, last: date = date.max) -> list[Edition]:
    """Oldest first."""
    return _editions(_ended_within(table, first, last)) + _just_over(table, first, last)


def up_to(game: Game, first: date = date.min) -> list[Edition]:
    """The finished games up to and including that one. Empty if it is not finished."""
    editions, own = finished(game.table, first, game.day), (game.id, game.revision)
    return editions[: editions.index(own) + 1] if own in editions else []


def summaries(table: Table, editions: Sequence[Edition]) -> list[GameSummary]:
    with _summaries_lock:
        known = {edition[0]: _summaries.get((table.slug, edition)) for edition in editions}
    for game in whole_games([game_id for game_id, summary in known.items() if summary is None]):
        known[game.id] = summary = summary_of(game)
        # The clock can end a game with no new revision, and a write may yet be rolled back.
        if summary.over and not is_writing():
            with _summaries_lock:
                _summaries[table.slug, (game.id, game.revision)] = summary
    return [summary for summary in known.values() if summary]


def summary_of(game: Game, sheet: ScoreSheet | None = None) -> GameSummary:
    sheet = sheet or game.sheet()
    began, was_won = began_at(game), goal_reached(sheet)
    last_hand = max([began, *(hand.played_at for hand in game.hands)])
    # A game that nobody ends has ceased once it has gone quiet.
    until = last_hand if was_won else last_hand + QUIET_SPELL
    return GameSummary(
        game.id,
        game.day,
        game.note,
        game.label,
        game.round,
        game.rules.method,
        hands=len(sheet.hands),
        unfinished=sum(hand.unfinished for hand in sheet.game.hands),
        showings=showings_in(sheet, game.id, game.day),
        teams=tuple(each for each in standings(sheet) if each.team) if game.has_teams else (),
        seated=frozenset(sheet.players),
        present=frozenset(game.present),
        over=game.is_over(sheet),
        imported=bool(game.fingerprint),
        began=began,
        until=min(until, game.ended_at or until),
        stopped_at=None if was_won else game.ended_at,
    )


def began_at(game: Game) -> datetime:
    """Its first `opened_at`. Reopening and some rule changes overwrite that, but edits keep it."""
    if game.fingerprint:
        return game.opened_at
    edits = select(Edit).filter_by(subject="games", row_id=game.id, field="opened_at")
    first = db.session.scalar(edits.order_by(Edit.id).limit(1))
    began: datetime = first.typed(first.before) if first else game.opened_at
    return began


def outcomes(table: Table, editions: Sequence[Edition]) -> list[GameSummary]:
    """As summaries(), but with split games marked, since nobody wins those."""
    games = summaries(table, editions)
    return with_splits([*games, *summaries(table, _around(table, games))])[: len(games)]


def sittings_on(table: Table, day: date, known: Sequence[GameSummary] = ()) -> list[Sitting]:
    """Of open and finished games, newest first. Those that are `known` are not read again."""
    rest = table.owns_game() & (Game.day == day) & Game.id.not_in([game.id for game in known])
    games = [*summaries(table, _editions(rest)), *(game for game in known if game.day == day)]
    games.sort(key=lambda game: game.id)
    own = {game.id for game in games}
    found = sittings([*games, *summaries(table, _around(table, games))])
    return [kept for each in found[::-1] if (kept := [game for game in each if game.id in own])]


def latest_sitting(table: Table, board: Sequence[GameSummary]) -> Sitting:
    on_board = {game.id for game in board}
    found = sittings_on(table, max(game.day for game in board), board)
    return next((each for each in found if any(game.id in on_board for game in each)), [])


def deleted_from_sittings(table: Table) -> Iterator[GameSummary]:
    """The deleted games that shared a sitting with others."""
    deleted = _editions(Game.table_id == table.id, Game.fingerprint.is_(None), _IS_DELETED)
    for game in summaries(table, deleted):
        found = sittings([game, *summaries(table, _around(table, [game]))])
        if any(each.id == game.id for sitting in found if len(sitting) > 1 for each in sitting):
            yield game


def _around(table: Table, games: Sequence[GameSummary]) -> list[Edition]:
    """The other games of their time. One that was deleted or redated still links the rest."""
    if not (played := [game for game in games if not game.imported]):
        return []
    first = min(game.began for game in played) - QUIET_SPELL
    last = max(game.stopped_at or game.until for game in played)
    same_days = Game.day.between(min(g.day for g in played), max(g.day for g in played))
    found = _editions(
        (Game.table_id == table.id) & Game.fingerprint.is_(None),
        same_days | Game.opened_at.between(first, last),
        same_days | Game.ended_at.is_(None) | (Game.ended_at >= first),  # the index rules most out
        Game.removed.is_(None) | _IS_DELETED,
    )
    own = {game.id for game in games}
    return [edition for edition in found if edition[0] not in own]


def _editions(*conditions: ColumnElement[bool]) -> list[Edition]:
    query = select(Game.id, Game.revision).where(*conditions)
    rows = db.session.execute(query.order_by(Game.day, Game.ended_at, Game.id))
    return [(game_id, revision) for game_id, revision in rows]


def days_played(table: Table) -> list[date]:
    """Oldest first."""
    query = select(Game.day).where(table.owns_game(), _HAS_HANDS).distinct()
    return list(db.session.scalars(query.order_by(Game.day)))


def last_day_before(table: Table, day: date) -> date | None:
    query = select(Game.day).where(table.owns_game(), Game.day < day, _HAS_HANDS)
    return db.session.scalar(query.order_by(Game.day.desc()).limit(1))


def careers_over(table: Table, season: Season) -> dict[Method, list[Career]]:
    return careers_in(table, finished(table, season.first, season.last))


@cached(
    LRUCache(200), key=lambda table, editions: (table.slug, encode(editions)), lock=threading.Lock()
)
def careers_in(table: Table, editions: Sequence[Edition]) -> dict[Method, list[Career]]:
    return careers(outcomes(table, editions))


def days_before(game: Game) -> Iterator[PastDay]:
    """The days on which two or more of this game's players finished another, newest first."""
    others = (game.table.owns_game(), Game.id != game.id, Game.ended_at.is_not(None))
    same_day = aliased(Game)
    games_that_day = (
        select(same_day.id)
        .correlate(Game)
        .where(same_day.table_id == game.table_id, same_day.day == Game.day, same_day.id != game.id)
    )
    # "+ 0" keeps SQLite from reading every seat that these players have ever had.
    players = select(func.count(distinct(Seat.player_id))).where(
        Seat.game_id.in_(games_that_day), (Seat.player_id + 0).in_(game.present)
    )
    # A day at a time: the answer is nearly always the first, however long the history.
    latest = (
        select(Game.day).where(*others, players.scalar_subquery() >= 2).order_by(Game.day.desc())
    )
    with_any_of_them = Game.seat_rows.any((Seat.player_id + 0).in_(game.present))
    day: date | None = game.day + timedelta(days=1)
    while day := db.session.scalar(latest.where(Game.day < day).limit(1)):
        theirs = select(Game).where(*others, Game.day == day, with_any_of_them)
        games = db.session.scalars(theirs.order_by(Game.ended_at, Game.id)).all()
        yield PastDay(day, [past.sheet() for past in games], _splits_among(games))


def _splits_among(games: Sequence[Game]) -> dict[int, int]:
    """Maps each game that came from a split to the one that was split, by places in the list."""
    starts = {began_at(game) if game.round > 1 else game.opened_at for game in games}
    if not (stops := starts & {game.ended_at for game in games if not game.fingerprint}):
        return {}
    # A split ends just one game, where a new round ends several. Only a split needs the whole day.
    that_day = games[0].table.owns_game() & (Game.day == games[0].day)
    moments = select(Game.ended_at).where(that_day, Game.ended_at.in_(stops))
    if not db.session.scalar(moments.group_by(Game.ended_at).having(func.count() == 1)):
        return {}
    own = [*map(summary_of, games)]  # summaries() would end the read that a board is drawn in
    others = select(Game).where(Game.id.in_(dict(_around(games[0].table, own))))
    marked = with_splits([*own, *map(summary_of, db.session.scalars(others.options(*whole())))])
    at = {game.id: place for place, game in enumerate(games)}
    return {at[p]: at[g.id] for g in marked for p in g.split_into if p in at and g.id in at}


def took_over(game: Game) -> bool:
    """Whether it began as another was stopped, and so may have come from a split."""
    stopped = select(Game.id).where(
        Game.table_id == game.table_id, Game.day == game.day, Game.ended_at == began_at(game)
    )
    return db.session.scalar(stopped.limit(1)) is not None


def games_around(game: Game, most: int = 12) -> list[Game]:
    """The others of that day and the days on either side, and those on the board. Newest first."""
    near = Game.day.between(game.day - timedelta(days=1), game.day + timedelta(days=1))
    query = select(Game).where(game.table.owns_game(), Game.id != game.id, near | Game.on_board)
    newest_first = query.order_by(Game.day.desc(), Game.id.desc())
    return list(db.session.scalars(newest_first.limit(most)).unique())


def every_game(table: Table) -> Iterator[Game]:
    """Open or finished, oldest first."""
    order = (Game.day, Game.ended_at.is_(None), Game.ended_at, Game.id)
    return whole_games(
        db.session.scalars(select(Game.id).where(table.owns_game()).order_by(*order)).all()
    )


def whole_games(ids: Sequence[int]) -> Iterator[Game]:
    """With their seats and hands. They are read in short transactions, to let writers in."""
    db.session.flush()  # they are read afresh, over anything that is still to be written
    for start in range(0, len(ids), _GAMES_AT_ONCE):
        some = ids[start : start + _GAMES_AT_ONCE]
        query = select(Game).options(*whole()).execution_options(populate_existing=True)
        games = {
            game.id: game for game in db.session.scalars(query.where(Game.id.in_(some))).unique()
        }
        commit_and_release()
        yield from (games[game_id] for game_id in some if game_id in games)


def _ended_within(table: Table, first: date, last: date) -> ColumnElement[bool]:
    return table.owns_game() & Game.day.between(first, last) & Game.ended_at.is_not(None)


def _just_over(table: Table, first: date, last: date) -> list[Edition]:
    """The games that the clock or the scores have ended, but which have no `ended_at` yet."""
    # Only a game that can reach a goal needs its hands read.
    may_have_won = any(not (game.ended_at or game.safe_until()) for game in table.board)
    board = table.whole_board() if may_have_won else table.board
    games = (game for game in board if not game.ended_at and game.is_over())
    return [(game.id, game.revision) for game in games if first <= game.day <= last]
