"""Which results stay on the board when games start, and what the new games are called."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from itertools import count

from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game
from scorekeeper.rules.history.sittings import FINAL
from scorekeeper.rules.scoring.day import QUIET_SPELL


def put_up(change: Change, started: Sequence[Game], before: Sequence[Game]) -> None:
    """Gives new games their day, label and round. `before` is the board before this change."""
    is_a_room = len(before) > 1 or any(game.round > 1 for game in before)
    evenings = [game.day for game in before if is_tonights(game, change.stamp.at)]
    for game in started if is_a_room or started[1:] else ():
        game.day = max(evenings, default=game.day)
    clear_for(change, started, before)
    others = [game for game in change.table.board if game not in started]
    last_game = {player: game for game in before for player in game.present}
    taken = {game.label for game in others}
    for game in started:
        sources = Counter(last_game[player] for player in game.present if player in last_game)
        # A lone game is Game 1, unless that would make its day seem to have had two.
        inherited = (
            source.label
            for source, _ in sources.most_common()
            if others or started[1:] or source.day == game.day
        )
        wishes = (label for some in (inherited, count(1)) for label in some if label != FINAL)
        game.label = next(label for label in wishes if label not in taken)
        taken.add(game.label)
        if is_a_room or others or started[1:]:
            game.round = 1 + max(
                (each.round for each in sources if each.day == game.day), default=0
            )
    change.table.reload_lists()


def is_tonights(game: Game, at: datetime) -> bool:
    """An evening runs past 04:00 while people are still playing."""
    was_just_played = any(at - hand.played_at < QUIET_SPELL for hand in game.hands[-1:])
    return game.is_of_the_evening(at) or (was_just_played and not game.fingerprint)


def put_back(change: Change, game: Game, before: Sequence[Game]) -> None:
    """For a game that has been reopened."""
    clear_for(change, [game], before)
    taken = {other.label for other in change.table.board if other is not game}
    if game.label in taken:
        change.set(game, label=next(label for label in count(1) if label not in taken))


def clear_for(change: Change, arriving: Sequence[Game], before: Sequence[Game]) -> None:
    """Takes finished games off the board, as the `arriving` ones go up.

    A table's only result stays for its day, unless one of its players is in a new game. One of
    several stays while two of its players are free, so that each group can start again when it
    likes, but not once the table has played a whole day without them.
    """
    table, day = change.table, arriving[0].day
    busy = table.playing() | {player for game in arriving for player in game.present}
    last_day = max((game.day for game in before if game.day < day), default=day)
    for result in [game for game in table.board if game not in arriving and game.is_over()]:
        free = set(result.present) - busy
        is_whole = bool(free) and len(free) == len(result.present)
        if before[1:]:
            stays = len(free) >= 2 and result.day >= last_day
        else:
            stays = is_whole and result.day == day
        if not stays:
            take_off(change, result)
        elif not is_whole:
            # Otherwise a correction could open it again, with a player in two games.
            change.set(result, ended_at=result.ended_at or change.stamp.at)


def take_off(change: Change, game: Game) -> None:
    change.set(game, on_board=False, ended_at=game.ended_at or change.stamp.at)
