"""A whole table to its JSON form, and back as a new table."""

from collections.abc import Mapping

from sqlalchemy import select, update

from scorekeeper.ledger import bulk, changes, history, importing, tables
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.database import begin_writing, db
from scorekeeper.ledger.models import Game, Hand, Player, Seat, Stamp, Table
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusal import Refused
from scorekeeper.sheets import archive as form
from scorekeeper.sheets.archive import Archive
from scorekeeper.sheets.archive_checks import check_archive
from scorekeeper.sheets.spreadsheet import write_csv

LOG_LINES_KEPT = 20_000  # more would push a busy table's file past the limit for an upload


def export(table: Table, kind: str) -> bytes:
    """`kind` is "csv" or "json"."""
    if kind == "json":
        return form.write_archive(to_archive(table))
    names = {player.id: player.name for player in table.players}
    return write_csv(names, ((game.day, game.sheet()) for game in history.every_game(table)))


def to_archive(table: Table) -> Archive:
    games = history.every_game(table)
    players = sorted(table.players, key=lambda player: player.position)
    places = {player.id: place for place, player in enumerate(players, 1)}
    rulebooks = {table.rules: 0}
    try:
        archived = [_archived_game(game, places, rulebooks) for game in games]
    except KeyError:
        raise Refused("Someone joined the table just now. Export it again.") from None
    # Play may have gone on meanwhile, and the log must not tell of what the file lacks.
    log = changes.log(table, before_revision=table.revision + 1, most=LOG_LINES_KEPT)
    return Archive(
        scorekeeper=form.VERSION,
        name=table.name,
        time_zone=table.time_zone,
        rules=list(rulebooks),
        missed_hand_chosen=table.missed_hand_chosen,
        players=[form.Player(player.name, player.retired) for player in players],
        games=archived,
        log=[form.LogLine(each.stamp.at, each.stamp.name, each.text) for each in reversed(log)],
    )


def from_archive(
    archive: Archive,
    stamp: Stamp,
    progress: importing.Progress = importing.unwatched,
    ticket: str | None = None,
) -> Table:
    """The new table has codes of its own."""
    check_archive(archive)
    begin_writing()
    table = tables.create("", archive.time_zone, archive.rules[0])
    table.name, table.missed_hand_chosen = archive.name, archive.missed_hand_chosen
    table.hidden, table.revision = True, len(archive.log)
    table.players += [
        Player(name=each.name, name_key=name_key(each.name), position=place, retired=each.retired)
        for place, each in enumerate(archive.players, 1)
    ]
    with importing.importing(table, sum(len(game.hands) for game in archive.games), ticket) as job:
        ids = {player.position: player.id for player in table.players}
        for stored in bulk.store_games(job, (_incoming(archive, g) for g in archive.games), ids):
            progress(stored)
        _store_log(table.id, archive.log)

        change = importing.begin_showing(job, table, stamp)
        game_ids = db.session.scalars(select(Game.id).filter_by(import_id=job.id).order_by(Game.id))
        on_board = [id for id, game in zip(game_ids, archive.games, strict=True) if game.on_board]
        db.session.execute(update(Game).where(Game.id.in_(on_board)).values(on_board=True))
        # Whoever is dealt in later takes their seat by their place on the roster.
        place = select(Player.position).where(Player.id == Seat.player_id).scalar_subquery()
        still_open = select(Game.id).where(Game.id.in_(on_board), Game.ended_at.is_(None))
        db.session.execute(update(Seat).where(Seat.game_id.in_(still_open)).values(position=place))
        table.hidden = False
        change.say("The table was brought here from a file.", undoable=False)
        db.session.commit()
    return table


def _archived_game(
    game: Game, places: Mapping[int, int], rulebooks: dict[HouseRules, int]
) -> form.Game:
    return form.Game(
        day=game.day,
        opened_at=game.opened_at,
        rules=rulebooks.setdefault(game.rules, len(rulebooks)),
        lot=places[game.lot],
        seats=[form.Seat(places[seat.player_id], seat.team, seat.away) for seat in game.clockwise],
        hands=[_archived_hand(hand, places) for hand in game.hands],
        ended_at=game.ended_at,
        play_on=game.play_on,
        on_board=game.on_board,
        note=game.note,
        fingerprint=game.fingerprint,
    )


def _archived_hand(hand: Hand, places: Mapping[int, int]) -> form.Hand:
    results = hand.record().results
    return form.Hand(
        played_at=hand.played_at,
        entries={
            places[p]: form.entry_of(results[p]) if p in results else None for p in hand.dealt
        },
        dealer=hand.dealer and places[hand.dealer],
        named_first=hand.named_first and places[hand.named_first],
        side=hand.side,
        void=hand.void,
    )


def _incoming(archive: Archive, game: form.Game) -> bulk.Incoming:
    kept = ("day", "opened_at", "ended_at", "note", "fingerprint")
    played_at = [hand.played_at for hand in game.hands]
    return bulk.Incoming(archive.record(game), played_at, {key: getattr(game, key) for key in kept})


def _store_log(table_id: int, log: list[form.LogLine]) -> None:
    rows = [
        {
            "table_id": table_id,
            "token": f"imported-{revision}",
            "revision": revision,
            "stamp": Stamp(line.by, "", line.at),
            "text": line.text,
        }
        for revision, line in enumerate(log, 1)
    ]
    at_once = 5 * bulk.HANDS_AT_ONCE
    for start in range(0, len(rows), at_once):
        with bulk.short_write():
            bulk.insert_rows(Change, rows[start : start + at_once])
