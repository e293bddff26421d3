"""The one gate in front of every address under /t/: it loads the table and checks the pass."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from flask import Blueprint, Flask, abort, current_app, g, request
from werkzeug.exceptions import Forbidden

from scorekeeper import clock
from scorekeeper.db.session import begin_writing
from scorekeeper.i18n import N_, _
from scorekeeper.ledger import passes, tables
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.models import Game, Player, Stamp, Table
from scorekeeper.web.security import cookies
from scorekeeper.web.security.csrf import is_write

View = TypeVar("View", bound=Callable[..., Any])

_NOT_ENOUGH = {
    Role.JOIN: N_("This device can only watch. Scan the table's QR code to take part."),
    Role.HOST: N_("Only the table's host can do that."),
}


class Deleted(Forbidden):
    def get_headers(self, *arguments: Any, **options: Any) -> list[tuple[str, str]]:
        return [("Table-Deleted", "yes")]


@dataclass(frozen=True)
class Visit:
    """A device at a table."""

    table: Table
    role: Role
    kept_id: int | None  # as its cookie has it

    @property
    def player_id(self) -> int | None:
        return self.kept_id and self.table.now_known_as(self.kept_id)

    @property
    def player(self) -> Player | None:
        return self.table.player(player_id) if (player_id := self.player_id) else None

    @property
    def can_write(self) -> bool:
        return self.role.covers(Role.JOIN)

    def stamp(self) -> Stamp:
        return Stamp(self.player.name if self.player else None, cookies.device(), clock.now())

    def game(self) -> Game | None:
        """The game that this phone is on, which every page follows.

        static/js/sync/following.js chooses among a frame's games in the same way.
        """
        if not self.table.board[1:]:
            return next(iter(self.table.board), None)
        open_first, me = sorted(self.table.whole_board(), key=Game.is_over), self.player_id
        theirs = (game for game in open_first if me in game.present)
        own = min(theirs, key=lambda game: (game.is_over(), -game.id), default=None)
        day = max(game.day for game in open_first)
        if me and not (own and (own.day == day or not own.is_over())):
            own = next(game for game in open_first if game.day == day)
        # A choice lasts until the player's own game changes. Its label lasts from round to round.
        choice = request.cookies.get("game")
        chosen = (game for game in open_first if choice == f"{game.label}.{own.id if own else 0}")
        return next(chosen, own or open_first[0])


def install(app: Flask) -> None:
    app.url_value_preprocessor(_take_slug)
    app.url_defaults(_give_slug)
    app.before_request(_admit)
    app.context_processor(lambda: {"visit": g.get("visit"), "device": cookies.device})


def table_blueprint(name: str) -> Blueprint:
    return Blueprint(name, __name__, url_prefix="/t/<slug>")


def needs(role: Role) -> Callable[[View], View]:
    """Without this, reading takes the watch code and writing the join code."""

    def mark(view: View) -> View:
        view.__dict__["needs"] = role
        return view

    return mark


def locks_nothing(view: View) -> View:
    """For a POST that stores nothing, or that takes so long that it must do its own locking."""
    view.__dict__["locks_nothing"] = True
    return view


def visit() -> Visit:
    current: Visit = g.visit
    return current


def _take_slug(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    if values and "slug" in values:
        g.slug = values.pop("slug")


def _give_slug(endpoint: str, values: dict[str, Any]) -> None:
    if "slug" in g and current_app.url_map.is_endpoint_expecting(endpoint, "slug"):
        values.setdefault("slug", g.slug)


def _admit() -> None:
    if "slug" not in g:
        return
    view = current_app.view_functions[str(request.endpoint)]
    locks = is_write() and not hasattr(view, "locks_nothing")
    shown = cookies.presented(g.slug)
    if shown and locks:
        request.get_data(parse_form_data=True)  # a slow sender must not hold the write lock
        begin_writing()
    table = shown and tables.by_slug(g.slug, to_write=locks)
    if shown and not table and passes.is_void(shown.seal):
        raise Deleted
    if not shown or not table or not shown.opens(table):
        # The same for a table that does not exist, so strangers learn nothing.
        abort(403, _("Scan the table's QR code, or type its code, to join it."))
    g.visit = Visit(table, shown.role, shown.player_id)

    role = getattr(view, "needs", Role.JOIN if is_write() else Role.WATCH)
    if not shown.role.covers(role):
        abort(403, _(_NOT_ENOUGH[role]))
