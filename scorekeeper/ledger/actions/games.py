"""Starting, ending, reopening and deleting games."""

import secrets
from collections.abc import Sequence
from datetime import date
from enum import StrEnum

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger import consistency, events
from scorekeeper.ledger.actions import board, seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Player, Removal, Seat
from scorekeeper.rules.limits import NOTE_LENGTH, SEATS_A_GAME, too_many_seats
from scorekeeper.rules.names import tidy_text
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.standings import goal_reached
from scorekeeper.sheets.parsing.dates import YEARS


class Arrangement(StrEnum):
    """How to seat more players than the cap."""

    SIDE_BY_SIDE = "side-by-side"
    TEAMS = "teams"
    TOGETHER = "together"


class Crowded(Exception):
    """Too many for one game: the table has to choose an arrangement.

    It is raised after a trial split, which is rolled back, so that it names the games rightly.
    """

    def __init__(
        self, split: Sequence[Game], newcomers: Sequence[Player] = (), game: Game | None = None
    ) -> None:
        self.groups = {each.label: each.record().seats for each in split}
        self.rules = (game or split[0]).rules
        self.newcomers = [player.name for player in newcomers]
        self.game_id = game and game.id  # the one that a split would end


def start(
    change: Change,
    players: Sequence[Player],
    arrangement: Arrangement | None = None,
    follows: Game | None = None,
) -> list[Game]:
    table = change.table
    players = sorted(set(players), key=lambda player: player.position)
    cap = table.rules.player_cap
    if len(players) < 2:
        raise Refused(_("A game needs at least two players."), field="players")
    if arrangement is None and len(players) > cap:
        raise Crowded(start(change, players, Arrangement.SIDE_BY_SIDE, follows))

    groups = split_evenly(players, cap) if arrangement is Arrangement.SIDE_BY_SIDE else [players]
    started = start_each(change, groups, [follows] if follows else [])
    for group in groups:
        change.report(events.GameStarted(tuple(player.name for player in group)))
    if arrangement is Arrangement.TEAMS:
        seating.form_teams(change, started[0])
    return started


def start_each(
    change: Change, groups: Sequence[Sequence[Player]], in_place_of: Sequence[Game]
) -> list[Game]:
    before = list(change.table.whole_board())
    for game in in_place_of:
        board.take_off(change, game)
    started = [_open_game(change, group) for group in groups]
    board.put_up(change, started, before)
    consistency.check_seating(change.table)
    return started


def split_evenly(players: Sequence[Player], cap: int) -> list[Sequence[Player]]:
    """As few games as the cap allows, neighbours together. Nobody is left to play alone."""
    return split_into(max(1, min(-(-len(players) // cap), len(players) // 2)), players)


def split_into(count: int, players: Sequence[Player]) -> list[Sequence[Player]]:
    starts = [-(-len(players) * index // count) for index in range(count + 1)]
    return [players[starts[index] : starts[index + 1]] for index in range(count)]


def finish(change: Change, game: Game) -> None:
    if game.ended_at is None:
        change.set(game, ended_at=change.stamp.at)
        change.report(events.GameEnded())


def annotate(change: Change, game: Game, typed: str) -> None:
    # Translators: Begins a refusal: "A note can be at most 500 characters".
    note = tidy_text(typed, longest=NOTE_LENGTH, what=_("A note"), field="note")
    if change.set(game, note=note):
        change.report(events.NoteWritten(game.day) if note else events.NoteRemoved(game.day))


def reopen(change: Change, game: Game) -> None:
    """Opens a finished game again. One that reached its goal plays on until someone ends it."""
    if not game.is_over():
        return
    table = change.table
    before = list(table.board)
    for other in ended_by_reopening(game):
        change.set(other, ended_at=change.stamp.at)
    for seat in game.seats:
        player = table.player(seat.player_id)
        change.set(seat, away=seat.away or player.retired, position=player.position)
    play_on = game.play_on or goal_reached(game.sheet())
    change.set(game, ended_at=None, opened_at=change.stamp.at, play_on=play_on, on_board=True)
    board.put_back(change, game, before)
    consistency.check_seating(table)
    change.report(events.PlayedOn() if play_on else events.Reopened())


def ended_by_reopening(game: Game) -> list[Game]:
    """Games that its players have started since, and have yet to play a hand of."""
    others = (other for other in game.table.open_games() if other is not game)
    return [other for other in others if not other.begun and {*other.present} & {*game.present}]


def redate(change: Change, game: Game, day: date) -> None:
    if day > change.table.today or day.year not in YEARS:
        raise Refused(_("Choose a day from %(year)s up to today.", year=YEARS.start), field="day")
    was = game.day
    if change.set(game, day=day):
        change.report(events.Redated(was, day))


def delete(change: Change, game: Game) -> None:
    table = change.table
    if table.board == [game]:
        # The next game is started from a finished one, so the board keeps one with no hands.
        players = [table.player(player_id) for player_id in game.present or [game.lot]]
        change.set(new_game(change, players), ended_at=change.stamp.at)
    change.set(game, removed=Removal.DELETED, on_board=False)
    change.report(events.GameDeleted(game.day))


def _open_game(change: Change, players: Sequence[Player]) -> Game:
    if any(player.retired for player in players):
        raise Refused(_("One of those players has retired. Check the list and start again."))
    if len(players) > SEATS_A_GAME:
        raise Refused(too_many_seats(), field="players")
    return new_game(change, players)


def new_game(change: Change, players: Sequence[Player]) -> Game:
    table = change.table
    game = Game(
        table=table,
        rules=table.rules,
        lot=secrets.choice(players).id,
        day=change.stamp.at.astimezone(table.zone).date(),
        opened_at=change.stamp.at,
        seat_rows=[
            Seat(player_id=p.id, position=p.position, away=False, hidden=False) for p in players
        ],
        hands=[],
        adjustments=(),
        label=1,
        round=1,
        removed=Removal.UNSTARTED,  # as undo will leave it
        on_board=False,
    )
    db.session.add(game)
    change.set(game, removed=None, on_board=True)
    return game
