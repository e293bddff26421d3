"""Whether a long history slows anything down. Timed in this process, through Flask's client."""

import io
import time
from collections.abc import Callable, Iterator
from statistics import mean, median
from typing import Any

from flask import Flask
from sqlalchemy import event

from benchmarks.figures import Figure, ratio
from benchmarks.server import fresh_app
from benchmarks.tables import Seated, seat_a_table, sheet_of
from scorekeeper.ledger.database import db
from scorekeeper.server import process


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
        self.ask(f"{preview}/games", data={"running_totals": "no"})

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


def _whole_history() -> Iterator[Figure]:
    # As many hands of each size, turn about: the machine's speed drifts by more than the margin.
    runs = [(hands, _run(hands)) for hands in ([3_000] * 5 + [30_000] + [3_000] * 5) * 2]
    big, small = (
        {what: mean(run[what] for hands, run in runs if hands == size) for what in runs[0][1]}
        for size in (30_000, 3_000)
    )
    for what in ("Statistics", "CSV export", "JSON export", "Sheet import", "JSON import"):
        yield ratio(f"{what}, 30,000 hands against 3,000", big[what], small[what], most=11)
    yield ratio("Statistics viewed again, against a board", big["again"], big["board"], most=3)


def _run(hands: int) -> dict[str, float]:
    sheet = sheet_of(hands)
    with fresh_app() as app:
        visitor = Visitor(app, seat_a_table(app, hands_today=5))
        seconds = {
            "Sheet import": timed(visitor.import_sheet, sheet),
            "Statistics": timed(visitor.ask, "standings"),
            "CSV export": timed(visitor.ask, "export.csv"),
            "JSON export": timed(visitor.ask, "export.json"),
        }
        again = []
        for _ in range(20):
            visitor.save()  # play goes on meanwhile
            again.append((timed(visitor.ask, "standings"), timed(visitor.ask)))
        seconds["again"], seconds["board"] = map(median, zip(*again, strict=True))
        upload = {"file": (io.BytesIO(visitor.ask("export.json").data), "table.json")}
        seconds["JSON import"] = timed(lambda: visitor.ask("/import", data=upload))
    return seconds
