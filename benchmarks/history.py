"""Whether a long history slows anything down. Timed through Flask's client."""

import io
import re
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from statistics import median
from typing import Any

from flask import Flask
from sqlalchemy import event

from benchmarks.figures import Figure, ratio
from benchmarks.server import fresh_app
from benchmarks.tables import Seated, seat_a_table, sheet_of
from benchmarks.turns import turn_about
from scorekeeper.db.session import db
from scorekeeper.server import process

UNTIMED = "Setting up"


class Visitor:
    def __init__(self, app: Flask, table: Seated) -> None:
        self.table, self.queries = table, 0
        self._client = app.test_client(use_cookies=False)
        with app.app_context():
            event.listen(db.engine, "before_cursor_execute", self._count)

    def ask(self, path: str = "", **post: Any) -> Any:
        address = path if path.startswith("/") else f"/t/{self.table.slug}/{path}"
        method = "POST" if post else "GET"
        response = self._client.open(
            address, method=method, headers={"Cookie": self.table.cookie}, **post
        )
        assert response.status_code < 400, response.text
        return response

    def save(self) -> None:
        self.ask("entries", json=self.table.next_entry())

    def import_sheet(self, sheet: bytes) -> None:
        preview = self.ask("import", data={"file": (io.BytesIO(sheet), "sheet.csv")}).location
        [shown] = re.findall(r'name="shown" value="(\w+)"', self.ask(preview).text)
        self.ask(f"{preview}/games", data={"shown": shown})

    def _count(self, *_: object) -> None:
        self.queries += 1


def timed(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def measure() -> Iterator[Figure]:
    process.tune()
    yield from _playing()
    yield from _whole_history()


def _playing() -> Iterator[Figure]:
    with fresh_app() as big_app, fresh_app() as small_app:
        big = Visitor(big_app, seat_a_table(big_app, history=30_000))
        small = Visitor(small_app, seat_a_table(small_app, history=300))
        actions: dict[str, Callable[[Visitor], object]] = {
            "Board before the first hand": Visitor.ask,  # it looks back for who starts
            "Save": Visitor.save,
            "Board": Visitor.ask,
        }
        for what, action in actions.items():
            big.queries = small.queries = 0
            pairs = [(timed(action, big), timed(action, small)) for _ in range(120)]
            slow, quick = map(median, zip(*pairs, strict=True))
            yield ratio(f"{what}, 30,000 hands of history against 300", slow, quick, most=1.2)
            queries = f"{big.queries / len(pairs):.1f} against {small.queries / len(pairs):.1f}"
            yield Figure("… queries", queries, "the same", big.queries == small.queries)
        yield _statistics_again(big)


def _statistics_again(visitor: Visitor) -> Figure:
    visitor.ask("standings")
    pairs = []
    for _ in range(60):
        visitor.save()  # play goes on meanwhile
        pairs.append((timed(visitor.ask, "standings"), timed(visitor.ask)))
    again, board = map(median, zip(*pairs, strict=True))
    return ratio("Statistics of 30,000 hands viewed again, against a board", again, board, most=3)


def _whole_history() -> Iterator[Figure]:
    """One table of 30,000 hands against ten of 3,000, so that each step takes both as long."""
    jobs = partial(_steps, 30_000, tables=1), partial(_steps, 3_000, tables=10)
    for what, (big, ten_small) in turn_about(*jobs):
        if what != UNTIMED:
            yield ratio(f"{what}, 30,000 hands against 3,000", big, ten_small / 10, most=11)


def _steps(hands: int, tables: int) -> Iterator[str]:
    with ExitStack() as stack:
        apps = [stack.enter_context(fresh_app()) for _ in range(tables)]
        for app in apps:
            # Compiling templates and queries would be a tenth of a small table's time.
            list(_handle_history([Visitor(app, seat_a_table(app))], sheet_of(12)))
        visitors = [Visitor(app, seat_a_table(app, hands_today=5)) for app in apps]
        sheet = sheet_of(hands)
        process.tune()
        yield UNTIMED
        yield from _handle_history(visitors, sheet)


def _handle_history(visitors: list[Visitor], sheet: bytes) -> Iterator[str]:
    for visitor in visitors:
        visitor.import_sheet(sheet)
    yield "Sheet import"
    for what, path in {"Statistics": "standings", "CSV export": "export.csv"}.items():
        for visitor in visitors:
            visitor.ask(path)
        yield what
    archives = [visitor.ask("export.json").data for visitor in visitors]
    yield "JSON export"
    for visitor, archive in zip(visitors, archives, strict=True):
        visitor.ask("/import", data={"file": (io.BytesIO(archive), "table.json")})
    yield "JSON import"
