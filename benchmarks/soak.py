"""The careless table, for longer than CI plays it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from playwright.sync_api import Browser, sync_playwright

from benchmarks.figures import Figure
from benchmarks.server import fresh_app
from scorekeeper import clock
from tests.support.careless.table import seated
from tests.support.chromium import launch
from tests.support.clock import Clock

EVENINGS, HANDS_AN_EVENING = 10, 20
CALM_HANDS = 20


def measure() -> Iterator[Figure]:
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield from _on_a_bad_network(browser)
        for style in ("each their own", "one phone"):
            with _table(browser) as table:
                for _ in range(CALM_HANDS):
                    table.play_a_hand(style, scorer="Ann")
                table.let_good_links_deliver()
            asked = table.questions.total()
            yield Figure(
                f"A good network, {style}: questions in {CALM_HANDS} hands",
                str(asked),
                "none",
                not asked and table.counted == table.dealt,
            )


def _on_a_bad_network(browser: Browser) -> Iterator[Figure]:
    with _table(browser) as table:
        for _ in range(EVENINGS):
            table.play_an_evening(HANDS_AN_EVENING)
    hands = EVENINGS * HANDS_AN_EVENING
    right = sum(
        dealt == counted
        for games in zip(table.dealt, table.counted, strict=True)
        for dealt, counted in zip(*games, strict=False)
    )
    yield Figure(
        f"A careless table, {hands} hands: wrong with no warning",
        f"{table.silently_wrong} times",
        "never",
        not table.silently_wrong,
    )
    yield Figure(
        "… exactly as dealt, once the warnings are followed",
        f"{right} of {sum(map(len, table.counted))} counted",
        "all",
        table.counted == table.dealt,
    )
    asked = "; ".join(f"{count} × “{question}”" for question, count in table.questions.items())
    yield Figure("… questions a hand", f"{table.questions.total() / hands:.2f}: {asked}")
    spoiled = {"requests spoiled": table.faults.total() - table.faults["none"]}
    happened = "; ".join(f"{n} {what}" for what, n in {**table.happenings, **spoiled}.items())
    yield Figure("… what happened", happened)


@contextmanager
def _table(browser: Browser) -> Iterator[Any]:
    movable = Clock(clock.now())
    with (
        patch.object(clock, "now", movable.now),
        fresh_app() as app,
        seated(app, movable, browser, seed=2) as table,
    ):
        yield table
