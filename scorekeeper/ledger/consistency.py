"""What must stay true, whichever verb or undo did the changing."""

from scorekeeper.ledger.models import Game, Hand, Player, Table
from scorekeeper.rules.records import Kind
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import listed


def check_name_is_free(player: Player) -> None:
    for other in player.table.players:
        if other is not player and not player.hidden and other.name_key == player.name_key:
            raise Refused(f"{other.name} is already a player at this table.", field="name")


def check_hand(hand: Hand) -> None:
    record, table = hand.record(), hand.game.table
    out = [table.player(p).name for p, result in record.results.items() if result.kind is Kind.OUT]
    if len(out) > 1:
        raise Refused(f"{listed(out)} can't both have gone out in hand {hand.number}.")
    for player_id, result in record.results.items():
        if player_id not in hand.dealt:
            raise Refused(f"{table.player(player_id).name} was not dealt into hand {hand.number}.")
        if not result.fits(hand.game.rules, hand.side):
            raise Refused(
                f"{table.player(player_id).name}'s entry in hand {hand.number} holds what that "
                "deck does not. Correct the entry, or end the game first."
            )


def check_seating(table: Table) -> None:
    seated: set[int] = set()
    for game in table.open_games():
        for player in map(table.player, game.present):
            if player.retired:
                raise Refused(f"{player.name} has retired. Bring them back on the Table page.")
            if player.id in seated:
                raise Refused(f"{player.name} is playing in another game. End that one first.")
            seated.add(player.id)


def check_game(game: Game) -> None:
    if game.ended_at is None and not game.on_board:
        raise Refused("Another game has followed that one. Reopen it from its score sheet.")
    if game.has_teams and not all(seat.team for seat in game.seats):
        raise Refused("That would leave someone without a team.")
    for hand in game.hands:
        check_hand(hand)
