"""What a result says beyond its figures. It reads the history, so it is fetched after the frame."""

from itertools import islice

from scorekeeper.ledger import history
from scorekeeper.ledger.models import Game
from scorekeeper.rules.news import news

LINES = 2


def news_of(game: Game) -> list[str]:
    table = game.table
    so_far = history.up_to(game)
    if not so_far:
        return []
    [summary] = history.summaries(table, so_far[-1:])
    careers = history.careers_in(table, so_far).get(summary.method, [])
    lines = news(summary, {each.player: each for each in careers}, lambda p: table.player(p).name)
    return list(islice(lines, LINES))
