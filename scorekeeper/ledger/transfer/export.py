"""A whole table as JSON, or its scores as CSV."""

from collections.abc import Mapping
from dataclasses import replace

import msgspec
from sqlalchemy import select

from scorekeeper.db.session import db
from scorekeeper.i18n import ENGLISH, _, speaking
from scorekeeper.ledger import changes, history
from scorekeeper.ledger.actions import counting, questions
from scorekeeper.ledger.models import Game, Hand, Missing, Seat, Table
from scorekeeper.ledger.transfer import archive as form
from scorekeeper.ledger.transfer.archive import Archive
from scorekeeper.ledger.transfer.earlier_imports import origins_of
from scorekeeper.ledger.transfer.import_choices import remembered
from scorekeeper.rules.history.statistics import GameSummary
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.refusal import Refused
from scorekeeper.sheets.formats.csv_export import write_csv

LOG_LINES_KEPT = 20_000  # more would push a busy table's file past the limit for an upload


def export_table(table: Table, kind: str) -> bytes:
    """`kind` is "csv" or "json"."""
    if kind == "json":
        return msgspec.json.encode(to_archive(table)) + b"\n"
    names = {player.id: player.name for player in table.players}
    return write_csv(names, ((game.day, game.sheet()) for game in history.every_game(table)))


def has_team_games(table: Table) -> bool:
    seats = select(Seat.id).join(Game).where(table.owns_game(), Seat.team.is_not(None))
    return db.session.scalar(seats.limit(1)) is not None


def to_archive(table: Table) -> Archive:
    games = history.every_game(table)
    players = sorted(table.players, key=lambda player: player.position)
    places = {player.id: place for place, player in enumerate(players, 1)}
    rulebooks = {table.rules: 0}
    in_question, kept = questions.games_in_question(table), _kept_saves(table, places)
    try:
        by_id = {g.id: _archived_game(g, places, rulebooks, g.id in in_question) for g in games}
        deleted = [_deleted_game(game, places) for game in history.deleted_from_sittings(table)]
    except (KeyError, Missing):
        raise Refused(_("Someone joined the table just now. Export it again.")) from None
    by_id = dict(sorted(by_id.items()))  # ids say which game followed which, whatever their days
    game_places = {game_id: place for place, game_id in enumerate(by_id, 1)}
    origins = origins_of(table)
    for game_id, game in by_id.items():
        game.repeats = game_places.get(game.repeats or 0)
        game.origin = origins.pop(game_id)[1] if game_id in origins else None
    choices = remembered(table).renumbered(lambda id: places.get(table.now_known_as(id) or 0))
    # Play may have gone on meanwhile, and the log must not tell of what the file lacks.
    log = changes.log(table, before_revision=table.revision + 1, most=LOG_LINES_KEPT)
    with speaking(ENGLISH):
        lines = [form.LogLine(each.stamp.at, each.stamp.name, each.words) for each in reversed(log)]
    return Archive(
        scorekeeper=form.VERSION,
        name=table.name,
        time_zone=table.time_zone,
        rules=list(rulebooks),
        missed_hand_chosen=table.missed_hand_chosen,
        players=[form.Player(player.name, player.retired, player.emoji) for player in players],
        games=list(by_id.values()),
        log=lines,
        counts_one_pile=table.counts_one_pile,
        kept_saves=[each.in_games(game_places) for each in kept],
        import_choices=choices if table.import_choices else None,
        deleted_imports={mark: origin for mark, origin in origins.values() if origin.is_deleted},
        deleted_games=deleted,
    )


def _kept_saves(table: Table, places: Mapping[int, int]) -> list[form.KeptSave]:
    """Counted saves are not exported, so one that followed them must name its game and hand."""
    kept, cases = [], (counting.examine(table, rows) for rows in questions.first_in_line(table))
    first_in_line = {row: case.save for case in cases for row in case.rows}
    for row in table.kept_saves:
        save = row.save.renumbered(lambda player: places.get(table.now_known_as(player) or 0))
        if now := first_in_line.get(row):
            save = replace(save, game=now.game, hand=now.hand, seen=now.seen)
        kept.append(form.KeptSave(row.stamp.at, row.stamp.name, save, row.place))
    return kept


def _deleted_game(game: GameSummary, places: Mapping[int, int]) -> form.Game:
    seats = [form.Seat(places[each], away=each not in game.present) for each in sorted(game.seated)]
    return form.Game(
        day=game.day,
        opened_at=game.began,
        ended_at=game.stopped_at or game.until,
        rules=0,
        lot=seats[0].player,
        seats=seats,
        hands=[],
        label=game.label,
        round=game.round,
    )


def _archived_game(
    game: Game, places: Mapping[int, int], rulebooks: dict[HouseRules, int], is_in_question: bool
) -> form.Game:
    # Emptied hands are left out, unless a question goes by the hands' numbers.
    last = max((hand.number for hand in game.hands if not hand.is_empty), default=0)
    hands = [hand for hand in game.hands[:last] if is_in_question or not hand.is_empty]
    adjustments = (
        replace(each, player=places[each.player], after=sum(h.number <= each.after for h in hands))
        for each in game.adjustments
    )
    return form.Game(
        day=game.day,
        opened_at=(began := history.began_at(game)),
        reopened_at=None if game.ended_at or game.opened_at == began else game.opened_at,
        rules=rulebooks.setdefault(game.rules, len(rulebooks)),
        lot=places[game.lot],
        seats=[form.Seat(places[seat.player_id], seat.team, seat.away) for seat in game.seats],
        hands=[_archived_hand(hand, places, is_in_question) for hand in hands],
        ended_at=game.ended_at,
        play_on=game.play_on,
        on_board=game.on_board,
        note=game.note,
        label=game.label,
        round=game.round,
        fingerprint=game.fingerprint,
        repeats=game.repeats,
        adjustments=tuple(adjustments),
    )


def _archived_hand(hand: Hand, places: Mapping[int, int], with_stamps: bool) -> form.Hand:
    results = hand.record().results
    # A hand that nobody has begun may still name someone whose seat was taken back.
    places = {seat.player_id: places[seat.player_id] for seat in hand.game.seats}
    dealt = [player for player in dict.fromkeys([*hand.dealt, *results]) if player in places]
    return form.Hand(
        played_at=hand.played_at,
        entries={places[p]: form.entry_of(results[p]) if p in results else None for p in dealt},
        dealer=places.get(hand.dealer or 0),
        named_first=places.get(hand.named_first or 0),
        side=hand.side,
        void=hand.void,
        named_dealer=places.get(hand.named_dealer or 0),
        pile=form.pile_of(results.values()),
        confirmed=hand.confirmed,
        made={
            places[player]: (entry.stamp.name, entry.stamp.at)
            for player, entry in hand.entries.items()
            if with_stamps and entry.stamp
        },
    )
