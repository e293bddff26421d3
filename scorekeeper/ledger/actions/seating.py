"""Coming and going during a game, and who is on which team."""

from collections.abc import Mapping
from itertools import cycle

from sqlalchemy import select

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger import events
from scorekeeper.ledger.actions import hands
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Player, Seat, Table
from scorekeeper.rules.limits import SEATS_A_GAME, too_many_seats
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import SAT_OUT, Team


def game_of(table: Table, player: Player) -> Game | None:
    return next((game for game in table.open_games() if player.id in game.present), None)


def seated_elsewhere(game: Game) -> set[int]:
    """Which of its players have gone on to another game on the board, without reading them all."""
    others = select(Game.id).where(
        Game.table_id == game.table_id, Game.on_board, Game.id != game.id
    )
    gone_on = others.where(Game.ended_at.is_(None) | (Game.id > game.id))
    theirs = Seat.player_id.in_([each.player_id for each in game.seats])
    seats = select(Seat.player_id).where(
        Seat.game_id.in_(gone_on), theirs, ~Seat.away, ~Seat.hidden
    )
    return set(db.session.scalars(seats))


def seat(change: Change, game: Game, player: Player) -> None:
    """Deals a player into every hand not yet begun, moving them from any other open game."""
    require_open(game)
    if player.id in game.present:
        return
    if len(game.present) >= SEATS_A_GAME:
        raise Refused(too_many_seats())
    change.set(player, retired=False)
    for other in change.table.whole_board():
        if player.id in other.present and other.is_over():
            # Otherwise a correction could open that game again, with the player in both.
            change.set(other, ended_at=other.ended_at or change.stamp.at)
    moved = _vacate(change, player)
    own_seat = game.seat_of(player.id)
    change.set(own_seat or add_seat(change, game, player), away=False, arrived_at=change.stamp.at)
    hand = game.record().open_hand
    if hand and not hand.played and player.id in hand.results:
        hands.set_result(change, game.hand(hand.number), player.id, None)  # they miss nothing
    news = events.ChangedGame if moved else events.BackIn if own_seat else events.DealtIn
    change.report(news(player.name))


def start_with_hand(change: Change, game: Game, player: Player, number: int) -> None:
    """Says which hand is the first for someone who has just been seated."""
    playing = game.record().hand_number
    if number > playing:
        hand = hands.existing_or_next(game, playing, change.stamp.at)
        if player.id not in hand.entries:
            hands.set_result(change, hand, player.id, SAT_OUT)
        change.report(events.WaitsForHand(player.name, playing + 1))
        return
    for hand in game.hands[number - 1 :]:  # it may have been entered while they were being asked
        if hand.played and not hand.void:
            hands.deal_in(change, hand, player.id)
            if hand.record().sits_out(player.id):
                hands.set_result(change, hand, player.id, None)
    change.report(events.DealtIntoHand(player.name, number))


def come_back(change: Change, game: Game, player: Player) -> None:
    """Even to a game that has ended since, whose later hands may be still to arrive."""
    if not game.is_over():
        seat(change, game, player)
    elif player.id not in game.present:
        own_seat = game.seat_of(player.id) or add_seat(change, game, player)
        change.set(own_seat, away=False, arrived_at=change.stamp.at)
        change.report(events.BackIn(player.name))


def leave(change: Change, player: Player, game: Game | None = None) -> None:
    """That game, or else whichever they are playing."""
    if _vacate(change, player, game):
        change.report(events.Left(player.name))


def form_teams(change: Change, game: Game) -> None:
    """Two teams, with partners in alternate seats."""
    require_open(game)
    if not game.has_teams:
        present_first = sorted(game.seats, key=lambda seat: seat.away)
        for each_seat, team in zip(present_first, cycle(Team)):
            change.set(each_seat, team=team)
        change.report(events.TeamsFormed())


def keep_teams(change: Change, game: Game, teams: Mapping[int, Team | None]) -> None:
    """As in the game before. Anyone new joins the smaller team."""
    kept = [team for seat in game.seats if (team := teams.get(seat.player_id))]
    if len(set(kept)) < len(Team):
        return
    for each_seat in game.seats:
        if not (team := teams.get(each_seat.player_id)):
            kept.append(team := min(Team, key=kept.count))
        change.set(each_seat, team=team)


def disband_teams(change: Change, game: Game) -> None:
    require_open(game)
    if game.has_teams:
        for each_seat in game.seats:
            change.set(each_seat, team=None)
        change.report(events.TeamsDisbanded())


def join_team(change: Change, game: Game, player: Player, team: Team) -> None:
    require_open(game)
    own_seat = game.seat_of(player.id)
    if own_seat is None or own_seat.team is None:
        raise Refused(_("%(name)s is not in a game with teams.", name=player.name))
    if all(other.team is team for other in game.seats if other is not own_seat and not other.away):
        raise Refused(_("That would leave nobody to play against Team %(team)s.", team=team))
    if change.set(own_seat, team=team):
        change.report(events.ChangedTeam(player.name, team))


def require_open(game: Game) -> None:
    if game.is_over():
        raise Refused(_("That game is over. Reopen it, or start the next one."))


def add_seat(change: Change, game: Game, player: Player) -> Seat:
    """A seat whose player is away. A change shows it, so that undo can hide it again."""
    teams = [other.team for other in game.seats if not other.away]
    team = min(Team, key=teams.count) if game.has_teams else None
    new_seat = next((seat for seat in game.seat_rows if seat.player_id == player.id), None)
    if new_seat is None:
        new_seat = Seat(player_id=player.id, position=player.position, away=True, hidden=True)
        game.seat_rows.append(new_seat)
    change.set(new_seat, hidden=False, away=True, position=player.position, team=team)
    return new_seat


def _vacate(change: Change, player: Player, game: Game | None = None) -> bool:
    game = game or game_of(change.table, player)
    own_seat = game and game.seat_of(player.id)
    if not game or not own_seat or own_seat.away:
        return False
    hand = game.record().open_hand
    # With everyone else's cards in and nobody out, the hand waits to hear that the leaver won it.
    if hand and hand.played and player.id in hand.missing and (hand.winner or hand.missing[1:]):
        hands.set_result(change, game.hand(hand.number), player.id, SAT_OUT)
        change.report(events.SatOut(player.name, hand.number))
    return change.set(own_seat, away=True, left_at=change.stamp.at)
