"""Which games belong together. It is worked out from when each began and ended."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from scorekeeper.rules.history.statistics import GameSummary
from scorekeeper.rules.scoring.day import QUIET_SPELL

FINAL = 0  # as a game's label; the others count from 1

# Games side by side, any game that was split into them, and the rounds that followed. Oldest first.
Sitting = Sequence[GameSummary]


def sittings(games: Sequence[GameSummary]) -> list[Sitting]:
    """Oldest first. A game played by itself is a sitting of one."""
    found: list[Sitting] = []
    for _, started in sorted(_started_together(with_splits(games)).items()):
        goes_on = bool(found) and _carries_on(found[-1], started)
        found.append([*found.pop(), *started] if goes_on else started)
    return found


def is_side_by_side(sitting: Sitting) -> bool:
    """Whether it gets an overall result. A game that ended with no hands counts for nothing."""
    labels = {game.label for game in sitting if game.hands or not game.over}
    return len(labels) > 1 or any(game.split_into for game in sitting)


def with_splits(games: Sequence[GameSummary]) -> list[GameSummary]:
    """The same games, except that one which was split has no places and no winner."""
    started = _started_together(games)
    stops = Counter(game.stopped_at for game in games)

    def marked(game: GameSummary) -> GameSummary:
        parts = started.get(game.stopped_at, []) if game.stopped_at else []
        newcomers = _players(parts) - game.present
        if len(parts) < 2 or not newcomers or game.label == FINAL or stops[game.stopped_at] > 1:
            return game
        # A new round may also stop just one game, but it brings in whole games of players.
        whole = (other for other in games if other.present and other.present <= newcomers)
        for other in (each for each in whole if each.began < parts[0].began):
            if other.until >= game.began or (game.round > 1 and other.day == game.day):
                return game
        showings = tuple(replace(each, won=False, rank=None) for each in game.showings)
        return replace(game, showings=showings, split_into=tuple(part.id for part in parts))

    return [marked(game) for game in games]


def _started_together(games: Iterable[GameSummary]) -> dict[datetime, list[GameSummary]]:
    """Games from a sheet are left out, as nobody knows when they were played."""
    started = defaultdict(list)
    for game in (game for game in games if not game.imported):
        started[game.began].append(game)
    return started


def _carries_on(sitting: Sitting, started: Sequence[GameSummary]) -> bool:
    """Whether games that started together belong to the sitting before them."""
    began, players, known = started[0].began, _players(started), _players(sitting)
    pause = began - max(game.until for game in sitting)
    if pause < timedelta(0) or any(started[0].id in game.split_into for game in sitting):
        return True
    if len(sitting) == 1 or not players & known:
        return False
    # Until a final has decided it, a whole new round may follow a long break.
    is_a_round = players <= known and (len(started) > 1 or started[0].label == FINAL)
    may_wait = is_a_round and not any(game.label == FINAL and game.hands for game in sitting)
    took_over = any(game.stopped_at == began for game in sitting)
    return took_over or pause < (timedelta(days=1) if may_wait else QUIET_SPELL)


def _players(games: Iterable[GameSummary]) -> set[int]:
    return {player for game in games for player in game.seated}
