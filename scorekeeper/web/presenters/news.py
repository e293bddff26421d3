"""What a result says beyond its figures. It reads the history, so it is fetched after the frame."""

from collections.abc import Sequence
from datetime import date

from scorekeeper.ledger import history
from scorekeeper.ledger.history import Edition
from scorekeeper.ledger.models import Game, Table
from scorekeeper.rules import wording
from scorekeeper.rules.news import news, news_of_the_month


def news_of_game(game: Game) -> list[str]:
    table, so_far = game.table, history.up_to(game)
    if not so_far:
        return []
    [summary] = history.summaries(table, so_far[-1:])
    careers = history.careers_in(table, so_far).get(summary.method, [])
    lines = news(summary, {each.player: each for each in careers}, lambda p: table.player(p).name)
    month = history.up_to(game, game.day.replace(day=1))
    return [*filter(None, [next(lines, None)]), *_month(table, game.day, month[:-1], month)]


def news_of_day(table: Table, day: date) -> list[str]:
    month, own = history.finished(table, day.replace(day=1), day), history.finished(table, day, day)
    return _month(table, day, [each for each in month if each not in own], month) if own else []


def _month(table: Table, day: date, before: Sequence[Edition], now: Sequence[Edition]) -> list[str]:
    method = history.summaries(table, now[-1:])[0].method
    was, has_become = (history.careers_in(table, some).get(method, []) for some in (before, now))
    if not has_become:
        return []
    return [news_of_the_month(was, has_become, wording.month(day), lambda p: table.player(p).name)]
