"""What must stay true, whichever verb or undo did the changing. Nothing here writes."""

from sqlalchemy import select

from scorekeeper.db.session import db
from scorekeeper.ledger.models import Game, Hand, Player, Removal, Seat, Table
from scorekeeper.rules.limits import PLAYERS_A_TABLE, TOO_MANY_PLAYERS
from scorekeeper.rules.records import Kind
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import listed


def check_player(player: Player, table: Table) -> None:
    if player.hidden:
        games = select(Game).join(Seat).where(table.owns_game(), Seat.player_id == player.id)
        if any(g.seat_of(player.id) and not g.removed for g in db.session.scalars(games).unique()):
            raise Refused(f"{player.name} has been in a game since.")
        return
    for other in table.players:
        if other is not player and other.name_key == player.name_key:
            raise Refused(f"{other.name} is already a player at this table.", field="name")
    if len(table.players) > PLAYERS_A_TABLE:
        raise Refused(TOO_MANY_PLAYERS)


def check_hand(hand: Hand) -> None:
    record, game, table = hand.record(), hand.game, hand.game.table
    seated = {seat.player_id for seat in game.seats}
    if not seated >= {*record.results, *(hand.dealt if record.played else ())}:
        raise Refused(f"Hand {hand.number} would hold someone who is not in that game.")
    out = [table.player(p).name for p, result in record.results.items() if result.kind is Kind.OUT]
    if len(out) > 1:
        raise Refused(f"{listed(out)} can't both have gone out in hand {hand.number}.")
    if record.is_counted_twice:
        raise Refused(f"Hand {hand.number} is counted as one pile or player by player, not both.")
    for player_id, result in record.results.items():
        if record.played and player_id not in hand.dealt:
            raise Refused(f"{table.player(player_id).name} was not dealt into hand {hand.number}.")
        if not result.fits(game.rules, hand.side):
            raise Refused(
                f"{table.player(player_id).name}'s entry in hand {hand.number} holds what that "
                "deck does not. Correct the entry, or end the game first."
            )


def check_seating(table: Table) -> None:
    if not table.board:
        raise Refused("A table keeps its first game. End that one, and start another.")
    seated: set[int] = set()
    for game in table.open_games():
        for player in map(table.player, game.present):
            if player.retired:
                raise Refused(f"{player.name} has retired. Bring them back on the Table page.")
            if player.id in seated:
                raise Refused(f"{player.name} is playing in another game. End that one first.")
            seated.add(player.id)


def check_seats_follow_the_roster(table: Table) -> None:
    for game in table.open_games():
        if any(seat.position != table.player(seat.player_id).position for seat in game.seats):
            raise Refused("People have sat down since. Move them on the Table page.")


def check_game(game: Game) -> None:
    if game.removed is Removal.UNSTARTED and game.begun:
        raise Refused("That game has hands now. End it, or delete it from its score sheet.")
    if game.removed and game.on_board:
        raise Refused("That game has been taken back.")
    if game.removed:
        return
    for player_id in (game.lot, *(seat.player_id for seat in game.seats)):
        game.table.player(player_id)
    if not all(game.seat_of(adjustment.player) for adjustment in game.adjustments):
        raise Refused("That would leave a bonus or fine for someone who is not in the game.")
    if game.ended_at is None and not game.on_board:
        raise Refused("Another game has followed that one. Reopen it from its score sheet.")
    if game.on_board and sum(other.label == game.label for other in game.table.board) > 1:
        raise Refused(f"There is another {game.title} on the board now.")
    if game.has_teams and not all(seat.team for seat in game.seats):
        raise Refused("That would leave someone without a team.")
    for hand in game.hands:
        check_hand(hand)
