"""What a result says beyond its figures. It reads the history, so it is fetched after the frame."""

from collections.abc import Sequence
from datetime import date

from scorekeeper.ledger import history
from scorekeeper.ledger.history import Edition
from scorekeeper.ledger.models import Game, Table
from scorekeeper.rules import wording
from scorekeeper.rules.history.news import news, news_of_the_month


def news_of_game(game: Game) -> list[str]:
    table, day = game.table, game.day
    so_far, month = history.up_to(game), history.up_to(game, day.replace(day=1))
    summaries, careers = history.summaries(table, so_far[-1:]), history.careers_in(table, so_far)
    # The game may have changed while the history was read. The page then fetches this again.
    if not summaries or so_far[-1] not in history.finished(table, day, day):
        return []
    by_player = {each.player: each for each in careers.get(summaries[0].method, [])}
    lines = news(summaries[0], by_player, lambda p: table.player(p).name)
    return [*filter(None, [next(lines, None)]), *_month(table, day, month[:-1], month)]


def news_of_day(table: Table, day: date) -> list[str]:
    month, own = history.finished(table, day.replace(day=1), day), history.finished(table, day, day)
    return _month(table, day, [each for each in month if each not in own], month) if own else []


def _month(table: Table, day: date, before: Sequence[Edition], now: Sequence[Edition]) -> list[str]:
    if not (latest := history.summaries(table, now[-1:])):
        return []
    was, has_become = (
        history.careers_in(table, some).get(latest[0].method, []) for some in (before, now)
    )
    if not has_become:
        return []
    return [news_of_the_month(was, has_become, wording.month(day), lambda p: table.player(p).name)]
