"""Starting, ending and reopening games."""

import secrets
from collections.abc import Sequence
from enum import StrEnum

from scorekeeper.db.session import db
from scorekeeper.ledger import consistency, events
from scorekeeper.ledger.actions import seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Player, Seat
from scorekeeper.rules.limits import NOTE_LENGTH, SEATS_A_GAME, TOO_MANY_SEATS
from scorekeeper.rules.names import tidy_text
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.standings import goal_reached


class Arrangement(StrEnum):
    """How to seat more players than the cap."""

    SIDE_BY_SIDE = "side-by-side"
    TEAMS = "teams"
    TOGETHER = "together"


class Crowded(Exception):
    """Too many for one game: the table has to choose an arrangement."""

    def __init__(self, players: Sequence[Player], cap: int, newcomer: Player | None = None) -> None:
        self.groups = [[player.name for player in group] for group in split_evenly(players, cap)]
        self.cap = cap
        self.newcomer = newcomer and newcomer.name


def start(
    change: Change, players: Sequence[Player], arrangement: Arrangement | None = None
) -> list[Game]:
    table = change.table
    players = sorted(set(players), key=lambda player: player.position)
    cap = table.rules.player_cap
    if len(players) < 2:
        raise Refused("A game needs at least two players.", field="players")
    if arrangement is None and len(players) > cap:
        raise Crowded(players, cap)

    groups = split_evenly(players, cap) if arrangement is Arrangement.SIDE_BY_SIDE else [players]
    started = [_open_game(change, group) for group in groups]
    consistency.check_seating(table)
    if arrangement is Arrangement.TEAMS:
        seating.form_teams(change, started[0])
    return started


def start_next(
    change: Change, follows: Game, players: Sequence[Player], arrangement: Arrangement | None = None
) -> list[Game]:
    """Starts the game after a finished one. If someone else just has, this starts nothing."""
    if not follows.on_board:
        return []
    if not follows.is_over():
        raise Refused("That game is still being played.")
    take_off_the_board(change, follows)
    return start(change, players, arrangement)


def admit(change: Change, player: Player, arrangement: Arrangement | None = None) -> None:
    """Seats someone who arrives mid-game: in the game that they left, or else the smallest."""
    table = change.table
    games = table.open_games()
    if not games or seating.game_of(table, player):
        return
    game = min(games, key=lambda game: (game.seat_of(player.id) is None, len(game.present)))
    # Past the cap, the table has already chosen.
    is_full = len(game.present) == game.rules.player_cap and not game.has_teams
    if not is_full or game.seat_of(player.id):
        seating.seat(change, game, player)
        return

    everyone = [player, *(table.player(seated) for each in games for seated in each.present)]
    everyone.sort(key=lambda each: each.position)
    if arrangement is None:
        raise Crowded(everyone, game.rules.player_cap, newcomer=player)
    if arrangement is Arrangement.SIDE_BY_SIDE:
        for each in games:
            finish(change, each)
        start(change, everyone, arrangement)
        return
    seating.seat(change, game, player)
    if arrangement is Arrangement.TEAMS:
        seating.form_teams(change, game)


def split_evenly(players: Sequence[Player], cap: int) -> list[Sequence[Player]]:
    """As few games as the cap allows, neighbours together. Nobody is left to play alone."""
    count = max(1, min(-(-len(players) // cap), len(players) // 2))
    starts = [-(-len(players) * index // count) for index in range(count + 1)]
    return [players[starts[index] : starts[index + 1]] for index in range(count)]


def finish(change: Change, game: Game) -> None:
    if game.ended_at is None:
        change.set(game, ended_at=change.stamp.at)
        change.report(events.GameEnded())


def annotate(change: Change, game: Game, typed: str) -> None:
    note = tidy_text(typed, longest=NOTE_LENGTH, what="A note", field="note")
    if change.set(game, note=note):
        change.report(events.NoteWritten(game.day) if note else events.NoteRemoved(game.day))


def reopen(change: Change, game: Game) -> None:
    """Opens a finished game again. One that reached its goal plays on until someone ends it."""
    if not game.is_over():
        return
    table = change.table
    for other in table.open_games():
        if not other.begun and set(other.present) & set(game.present):
            change.set(other, ended_at=change.stamp.at)  # a Start tapped too soon
    for seat in game.seats:
        player = table.player(seat.player_id)
        change.set(seat, away=seat.away or player.retired, position=player.position)
    play_on = game.play_on or goal_reached(game.sheet())
    change.set(game, ended_at=None, opened_at=change.stamp.at, play_on=play_on, on_board=True)
    clear_the_board_for(change, game)
    consistency.check_seating(table)
    change.report(events.PlayedOn() if play_on else events.Reopened())


def _open_game(change: Change, players: Sequence[Player]) -> Game:
    if any(player.retired for player in players):
        raise Refused("One of those players has retired. Check the list and start again.")
    if len(players) > SEATS_A_GAME:
        raise Refused(TOO_MANY_SEATS, field="players")
    game = new_game(change, players)
    clear_the_board_for(change, game)
    return game


def new_game(change: Change, players: Sequence[Player]) -> Game:
    table = change.table
    game = Game(
        table=table,
        rules=table.rules,
        lot=secrets.choice(players).id,
        day=change.stamp.at.astimezone(table.zone).date(),
        opened_at=change.stamp.at,
        seats=[Seat(player_id=p.id, position=p.position, away=False) for p in players],
        hands=[],
    )
    db.session.add(game)
    table.board_has_changed()
    change.report(events.GameStarted(tuple(p.name for p in players)), undoable=False)
    return game


def clear_the_board_for(change: Change, game: Game) -> None:
    """A result stays up for the rest of its day, or until one of its players moves on."""
    for other in change.table.board_games():
        moved_on = set(other.present) & set(game.present) or not other.present
        if other is not game and other.is_over() and (moved_on or other.day != game.day):
            take_off_the_board(change, other)


def take_off_the_board(change: Change, game: Game) -> None:
    change.set(game, on_board=False, ended_at=game.ended_at or change.stamp.at)
