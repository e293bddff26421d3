"""The board of a table with several games. A save redraws its own game, and keeps the others.

It reads in short transactions of its own, so that other tables can save meanwhile. What it draws
may therefore be newer than the frame's revision; the frame for that later change follows anyway.
"""

import threading
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

from cachetools import LRUCache
from flask import current_app

from scorekeeper.db.session import commit_and_release
from scorekeeper.i18n import current_language
from scorekeeper.ledger import history
from scorekeeper.ledger.models import Game, Table
from scorekeeper.rules.history.statistics import GameSummary
from scorekeeper.web.presenters.board import BoardView
from scorekeeper.web.presenters.marks import Mark
from scorekeeper.web.presenters.overall import overall_beside


@dataclass(frozen=True)
class _DrawnGame:
    revision: int
    html: str
    summary: GameSummary
    marks: Mapping[int, Mark]


@dataclass(frozen=True)
class _DrawnRoom:
    layout: Hashable  # all that its games show of the rest of the table
    revision: int = 0
    games: Mapping[int, _DrawnGame] = field(default_factory=dict)
    overall: str | None = None


_rooms: LRUCache[tuple[str, str], _DrawnRoom] = LRUCache(200)  # by slug and language
_rooms_lock = threading.Lock()


def draw_room(table: Table, phase: Hashable) -> str:
    """`phase` changes whenever the clock, a new release or an open question changes the board."""
    board, layout = list(table.board), (table.layout_revision, phase)
    key = table.slug, current_language.get()
    with _rooms_lock:
        last = _rooms.get(key)
    # The revision goes back after a restore.
    if last is None or last.layout != layout or last.revision > table.revision:
        last = _DrawnRoom(layout)

    kept = {
        g.id: drawn
        for g in board
        if (drawn := last.games.get(g.id)) and drawn.revision == g.revision
    }
    changed = history.whole_games([game.id for game in board if game.id not in kept])
    games = kept | {game.id: _draw_game(game) for game in changed}
    overall = last.overall
    if overall is None or _outcomes(games) != _outcomes(last.games):
        overall = _draw_overall(table, games)
    with _rooms_lock:
        _rooms[key] = _DrawnRoom(layout, table.revision, games, overall)

    shown = [game for game in board if game.id in games]
    switcher = _render("board/_switcher.html", games=shown, has_overall=bool(overall))
    return "".join([switcher, *(games[game.id].html for game in shown), overall])


def _draw_game(game: Game) -> _DrawnGame:
    view = BoardView.of(game)
    html = _render("board/_game.html", table=game.table, view=view, is_one_of_several=True)
    commit_and_release()
    return _DrawnGame(game.revision, html, history.summary_of(game, view.sheet), view.marks)


def _outcomes(games: Mapping[int, _DrawnGame]) -> object:
    return {id: (each.summary.showings, each.summary.over) for id, each in games.items()}


def _draw_overall(table: Table, games: Mapping[int, _DrawnGame]) -> str:
    view = overall_beside(table, [(each.summary, each.marks) for each in games.values()])
    if view is None:
        return ""
    commit_and_release()
    return _render("board/_overall.html", table=table, overall=view)


def _render(template: str, **context: object) -> str:
    return current_app.jinja_env.get_template(template).render(**context)
