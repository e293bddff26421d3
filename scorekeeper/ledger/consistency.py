"""What must stay true, whichever verb or undo did the changing. Nothing here writes."""

from sqlalchemy import select

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger.models import Game, Hand, Player, Removal, Seat, Table
from scorekeeper.rules.history.sittings import FINAL
from scorekeeper.rules.limits import PLAYERS_A_TABLE, too_many_players
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import Kind
from scorekeeper.rules.wording import listed


def check_player(player: Player, table: Table) -> None:
    if player.hidden:
        games = select(Game).join(Seat).where(table.owns_game(), Seat.player_id == player.id)
        games = games.where(Game.id.not_in(player.handed_over.games if player.handed_over else ()))
        if any(g.seat_of(player.id) and not g.removed for g in db.session.scalars(games).unique()):
            # Translators: Why adding this player can no longer be undone.
            raise Refused(_("%(name)s has been in a game since.", name=player.name))
        return
    for other in table.players:
        if other is not player and other.name_key == player.name_key:
            raise Refused(
                _("%(name)s is already a player at this table.", name=other.name), field="name"
            )
    if len(table.players) > PLAYERS_A_TABLE:
        raise Refused(too_many_players())


def check_hand(hand: Hand) -> None:
    record, game, table = hand.record(), hand.game, hand.game.table
    seated = {seat.player_id for seat in game.seats}
    if not seated >= {*record.results, *(hand.dealt if record.played else ())}:
        raise Refused(
            _("Hand %(hand)s would hold someone who is not in that game.", hand=hand.number)
        )
    out = [table.player(p).name for p, result in record.results.items() if result.kind is Kind.OUT]
    if len(out) > 1:
        raise Refused(
            _(
                "%(names)s can't both have gone out in hand %(hand)s.",
                names=listed(out),
                hand=hand.number,
            )
        )
    if record.is_counted_twice(game.rules):
        raise Refused(
            _(
                "Hand %(hand)s is counted as one pile or player by player, not both.",
                hand=hand.number,
            )
        )
    for player_id, result in record.results.items():
        if record.played and player_id not in hand.dealt:
            raise Refused(
                _(
                    "%(name)s was not dealt into hand %(hand)s.",
                    name=table.player(player_id).name,
                    hand=hand.number,
                )
            )
        if not result.fits(game.rules, hand.side):
            raise Refused(
                _(
                    "%(name)s's entry in hand %(hand)s holds what that deck does not. "
                    "Correct the entry, or end the game first.",
                    name=table.player(player_id).name,
                    hand=hand.number,
                )
            )


def check_seating(table: Table) -> None:
    if not table.board:
        raise Refused(_("A table keeps its first game. End that one, and start another."))
    seated: set[int] = set()
    for game in table.open_games():
        for player in map(table.player, game.present):
            if player.retired:
                raise Refused(
                    _("%(name)s has retired. Bring them back on the Table page.", name=player.name)
                )
            if player.id in seated:
                raise Refused(
                    _("%(name)s is playing in another game. End that one first.", name=player.name)
                )
            seated.add(player.id)


def check_seats_follow_the_roster(table: Table) -> None:
    for game in table.open_games():
        if any(seat.position != table.player(seat.player_id).position for seat in game.seats):
            raise Refused(_("People have sat down since. Move them on the Table page."))


def check_game(game: Game) -> None:
    if game.removed is Removal.UNSTARTED and game.begun:
        raise Refused(_("That game has hands now. End it, or delete it from its score sheet."))
    if game.removed and game.on_board:
        raise Refused(_("That game has been taken back."))
    if game.removed:
        return
    for player_id in (game.lot, *(seat.player_id for seat in game.seats)):
        game.table.player(player_id)
    if not all(game.seat_of(adjustment.player) for adjustment in game.adjustments):
        raise Refused(_("That would leave a bonus or fine for someone who is not in the game."))
    if game.ended_at is None and not game.on_board:
        raise Refused(_("Another game has followed that one. Reopen it from its score sheet."))
    if game.on_board and sum(other.label == game.label for other in game.table.board) > 1:
        if game.label == FINAL:
            raise Refused(_("There is another Final on the board now."))
        raise Refused(_("There is another Game %(number)s on the board now.", number=game.label))
    if game.has_teams and not all(seat.team for seat in game.seats):
        raise Refused(_("That would leave someone without a team."))
    for hand in game.hands:
        check_hand(hand)
