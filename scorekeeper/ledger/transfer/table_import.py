"""Makes a new table of an exported JSON file."""

from collections.abc import Mapping
from itertools import chain

from sqlalchemy import select, update

from scorekeeper import clock
from scorekeeper.db.session import begin_writing, db
from scorekeeper.ledger import events
from scorekeeper.ledger.actions import table_settings
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import (
    Entry,
    Game,
    Import,
    KeptSave,
    Player,
    Removal,
    Seat,
    Stamp,
    Table,
)
from scorekeeper.ledger.transfer import archive as form
from scorekeeper.ledger.transfer import bulk, import_job
from scorekeeper.ledger.transfer.archive import Archive
from scorekeeper.ledger.transfer.archive_checks import check_archive
from scorekeeper.rules.names import name_key


def from_archive(
    archive: Archive,
    stamp: Stamp,
    progress: import_job.Progress = lambda _stored: None,
    ticket: str | None = None,
) -> Table:
    """The new table has codes of its own."""
    check_archive(archive)
    begin_writing()
    table = table_settings.create("", archive.time_zone, archive.rules[0])
    table.name, table.missed_hand_chosen = archive.name, archive.missed_hand_chosen
    table.counts_one_pile = archive.counts_one_pile
    table.hidden, table.revision = True, len(archive.log)
    table.players += [
        Player(
            name=each.name,
            name_key=name_key(each.name),
            position=place,
            retired=each.retired,
            emoji=each.emoji,
        )
        for place, each in enumerate(archive.players, 1)
    ]
    with import_job.importing(table, sum(len(game.hands) for game in archive.games), ticket) as job:
        ids = {player.position: player.id for player in table.players}
        games = (_incoming(archive, game) for game in archive.games)
        deleted = (_incoming(archive, game, Removal.DELETED) for game in archive.deleted_games)
        for stored in bulk.store_games(job, chain(games, deleted), ids):
            progress(stored)
        _store_log(table.id, archive.log)

        change = import_job.begin_showing(job, table, stamp)
        stored_games = select(Game.id).filter_by(import_id=job.id, removed=None).order_by(Game.id)
        game_ids = db.session.scalars(stored_games).all()
        on_board = [id for id, game in zip(game_ids, archive.games, strict=True) if game.on_board]
        db.session.execute(update(Game).where(Game.id.in_(on_board)).values(on_board=True))
        _label_apart(table)
        for id, game in zip(game_ids, archive.games, strict=True):
            if game.reopened_at:  # as an edit, which keeps when it began
                change.set(db.session.get_one(Game, id), opened_at=game.reopened_at)
        # Whoever is dealt in later takes their seat by their place on the roster.
        place = select(Player.position).where(Player.id == Seat.player_id).scalar_subquery()
        still_open = select(Game.id).where(Game.id.in_(on_board), Game.ended_at.is_(None))
        db.session.execute(update(Seat).where(Seat.game_id.in_(still_open)).values(position=place))
        _store_questions(table, archive, ids, dict(enumerate(game_ids, 1)))
        _store_memory_of_sheets(job, table, archive, ids)
        table.hidden = False
        change.report(events.TableImported(), undoable=False)
        db.session.commit()
    return table


def _store_questions(
    table: Table, archive: Archive, players: Mapping[int, int], games: Mapping[int, int]
) -> None:
    for place, archived in enumerate(archive.games, 1):
        if archived.repeats or any(hand.made for hand in archived.hands):
            game, table.has_questions = db.session.get_one(Game, games[place]), True
            game.repeats = games.get(archived.repeats or 0)
            for row, hand in zip(game.hands, archived.hands, strict=True):
                stamps = {players.get(p): Stamp(by, "", at) for p, (by, at) in hand.made.items()}
                row.entries = {p: Entry(e.result, stamps.get(p)) for p, e in row.entries.items()}
    for kept in (each.in_games(games) for each in archive.kept_saves):
        save, stamp = kept.save.renumbered(players.get), Stamp(kept.by, "", kept.at)
        db.session.add(
            KeptSave(table_id=table.id, save=save, stamp=stamp, place=kept.place, open=True)
        )
        # Its own change will say where it went, for the saves that follow it.
        db.session.add(Change(table=table, token=save.id, revision=0, stamp=stamp, events=()))
        table.has_questions = True


def _store_memory_of_sheets(
    job: Import, table: Table, archive: Archive, players: Mapping[int, int]
) -> None:
    """Each deleted game becomes an empty, removed one, so that a later sheet is asked about it."""
    table.import_choices = archive.import_choices and archive.import_choices.renumbered(players.get)
    empty = {"table_id": table.id, "import_id": job.id, "lot": players[1], "rules": table.rules}
    empty |= {"opened_at": clock.now(), "on_board": False, "removed": Removal.DELETED}
    deleted = archive.deleted_imports.items()
    bulk.insert_rows(
        Game,
        [empty | {"fingerprint": mark, "origin": was, "day": was.day} for mark, was in deleted],
    )


def _label_apart(table: Table) -> None:
    """Numbers the games on the board if two have one label, as in the first release's files."""
    table.reload_lists()
    if len({game.label for game in table.board}) < len(table.board):
        for label, game in enumerate(table.board, 1):
            game.label = label


def _incoming(archive: Archive, game: form.Game, removed: Removal | None = None) -> bulk.Incoming:
    kept = ("day", "opened_at", "ended_at", "note", "fingerprint", "origin", "label", "round")
    columns = {key: getattr(game, key) for key in kept} | {"removed": removed}
    return bulk.Incoming(archive.record(game), [hand.played_at for hand in game.hands], columns)


def _store_log(table_id: int, log: list[form.LogLine]) -> None:
    rows = [
        {
            "table_id": table_id,
            "token": f"imported-{revision}",
            "revision": revision,
            "stamp": Stamp(line.by, "", line.at),
            "events": (events.Text(line.text),),
        }
        for revision, line in enumerate(log, 1)
    ]
    at_once = 5 * bulk.HANDS_AT_ONCE
    for start in range(0, len(rows), at_once):
        with bulk.short_write():
            bulk.insert_rows(Change, rows[start : start + at_once])
