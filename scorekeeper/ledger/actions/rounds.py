"""The whole room at once: ending every game, and starting the next round."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import select

from scorekeeper import clock
from scorekeeper.db.session import db
from scorekeeper.i18n import _, ngettext
from scorekeeper.ledger import events, history
from scorekeeper.ledger.actions import board, games
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Player, Table, whole
from scorekeeper.rules.history.sittings import FINAL, Sitting
from scorekeeper.rules.limits import SEATS_A_GAME
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.overall import overall

Groups = Mapping[int, Sequence[Player]]  # by the label of their game


class Draw(StrEnum):
    SAME = "same"
    SHUFFLED = "shuffled"
    BY_STANDING = "standing"
    FINAL = "final"


@dataclass(frozen=True)
class Room:
    """Everyone who would play another round, and where they last played."""

    sitting: Sitting
    last_game: Mapping[Player, Game]  # not counting a final

    @property
    def counts(self) -> range:
        """How many games they can make."""
        people = len(self.last_game)
        return range(max(1, -(-people // SEATS_A_GAME)), max(1, people // 2) + 1)

    def usual_count(self) -> int:
        return min(max(len(set(self.last_game.values())), self.counts[0]), self.counts[-1])

    def groups(self, draw: Draw, count: int) -> Groups:
        players = sorted(self.last_game, key=lambda player: player.position)
        if count not in self.counts:
            raise Refused(
                # Translators: How many games, side by side, these players can be split into.
                ngettext(
                    "They can make from %(least)s to %(num)s game.",
                    "They can make from %(least)s to %(num)s games.",
                    self.counts[-1],
                    least=self.counts[0],
                )
            )
        match draw:
            case Draw.SAME:
                return self._as_they_sat(players)
            case Draw.FINAL:
                played = (game for game in self.sitting if game.hands and game.label != FINAL)
                last = {player: game for game in played for player in game.seated}
                latest = (last[player.id] for player in players if player.id in last)
                best = {each.player for game in latest for each in game.showings if each.won}
                return {FINAL: [player for player in players if player.id in best]}
            case Draw.SHUFFLED:
                random.shuffle(players)
            case Draw.BY_STANDING:
                order = {place.player: at for at, place in enumerate(overall(self.sitting))}
                players.sort(key=lambda player: order.get(player.id, len(order)))
        return dict(enumerate(games.split_into(count, players), 1))

    def _as_they_sat(self, players: Sequence[Player]) -> Groups:
        """Anyone who would be alone joins the smallest game."""
        groups = defaultdict[int, list[Player]](list)
        for player in players:
            groups[self.last_game[player].label].append(player)
        for label in list(groups):
            if len(groups[label]) == 1 < len(groups):
                alone = groups.pop(label)
                min(groups.values(), key=len).extend(alone)
        return dict(sorted(groups.items()))


def room_of(table: Table) -> Room:
    sitting = history.latest_sitting(table, [*map(history.summary_of, table.whole_board())])
    day = max(game.day for game in table.board)
    ids = [game.id for game in sitting] + [game.id for game in table.open_games() if game.day < day]
    query = select(Game).where(Game.id.in_(ids))
    played = db.session.scalars(query.options(*whole()).order_by(Game.id)).all()
    latest = {game.label: game for game in played if game.label != FINAL and not game.fingerprint}
    last_game: dict[Player, Game] = {}
    for game in sorted(latest.values(), key=lambda game: (game.round, game.id)):
        for seat in game.seats:
            player = table.player(seat.player_id)
            earlier = last_game.get(player)
            has_left = seat.away and board.is_tonights(game, clock.now())
            if not (has_left or player.retired or (seat.away and earlier)):
                last_game[player] = game
            elif earlier and earlier.round < game.round and has_left:
                del last_game[player]
    return Room(sitting, last_game)


def end_all(change: Change, ending: Sequence[Game]) -> None:
    if [game for game in ending if change.set(game, ended_at=game.ended_at or change.stamp.at)]:
        change.report(events.AllGamesEnded())


def start(change: Change, groups: Groups) -> None:
    """Starts a round in place of every game on the board. Any that is open ends as it stands."""
    if not groups or any(len(set(players)) < 2 for players in groups.values()):
        raise Refused(_("Each game needs at least two players."))
    before = list(change.table.whole_board())
    latest = max(before, key=lambda game: (game.day, game.round))
    seated = [sorted(set(group), key=lambda player: player.position) for group in groups.values()]
    for label, game in zip(groups, games.start_each(change, seated, before), strict=True):
        game.label = label
        game.round = latest.round + 1 if game.day == latest.day else 1
    change.table.reload_lists()
    change.report(events.RoundStarted(len(groups)))
