"""A whole table as JSON, or its scores as CSV."""

from collections.abc import Mapping
from dataclasses import replace

from scorekeeper.i18n import ENGLISH, _, speaking
from scorekeeper.ledger import changes, history
from scorekeeper.ledger.models import Game, Hand, Missing, Table
from scorekeeper.ledger.transfer import archive as form
from scorekeeper.ledger.transfer.archive import Archive
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.refusal import Refused
from scorekeeper.sheets.formats.csv_export import write_csv

LOG_LINES_KEPT = 20_000  # more would push a busy table's file past the limit for an upload


def export_table(table: Table, kind: str) -> bytes:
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
    except (KeyError, Missing):
        raise Refused(_("Someone joined the table just now. Export it again.")) from None
    # Play may have gone on meanwhile, and the log must not tell of what the file lacks.
    log = changes.log(table, before_revision=table.revision + 1, most=LOG_LINES_KEPT)
    with speaking(ENGLISH):
        lines = [form.LogLine(each.stamp.at, each.stamp.name, each.words) for each in reversed(log)]
    return Archive(
        scorekeeper=2 if any(game.needs_version_2() for game in archived) else 1,
        name=table.name,
        time_zone=table.time_zone,
        rules=list(rulebooks),
        missed_hand_chosen=table.missed_hand_chosen,
        players=[form.Player(player.name, player.retired, player.emoji) for player in players],
        games=archived,
        log=lines,
        counts_one_pile=table.counts_one_pile,
    )


def _archived_game(
    game: Game, places: Mapping[int, int], rulebooks: dict[HouseRules, int]
) -> form.Game:
    return form.Game(
        day=game.day,
        opened_at=game.opened_at,
        rules=rulebooks.setdefault(game.rules, len(rulebooks)),
        lot=places[game.lot],
        seats=[form.Seat(places[seat.player_id], seat.team, seat.away) for seat in game.seats],
        hands=[_archived_hand(hand, places) for hand in game.hands],
        ended_at=game.ended_at,
        play_on=game.play_on,
        on_board=game.on_board,
        note=game.note,
        label=game.label,
        round=game.round,
        fingerprint=game.fingerprint,
        adjustments=tuple(replace(each, player=places[each.player]) for each in game.adjustments),
    )


def _archived_hand(hand: Hand, places: Mapping[int, int]) -> form.Hand:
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
    )
