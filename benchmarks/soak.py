"""The long form of the soak that CI runs."""

from collections.abc import Iterator
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from benchmarks.server import fresh_app
from scorekeeper import clock
from tests.support.chromium import launch
from tests.support.clock import Clock
from tests.support.soak import soak

HANDS = 200


def measure() -> Iterator[Figure]:
    movable = Clock(clock.now())
    with (
        patch.object(clock, "now", movable.now),
        fresh_app() as app,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        soaked = soak(app, movable, browser, HANDS, seed=2)
    right = sum(dealt == stored for dealt, stored in zip(soaked.dealt, soaked.stored, strict=False))
    spoiled, requests = soaked.faults.total() - soaked.faults["none"], soaked.faults.total()
    yield Figure(
        f"Soak: 4 phones, {HANDS} hands, {spoiled:,} of {requests:,} requests spoiled",
        f"{len(soaked.stored)} stored, {right} exactly as dealt",
        "none lost or doubled",
        soaked.stored == soaked.dealt,
    )
    asked = ", ".join(f"{count} × “{question}”" for question, count in soaked.questions.items())
    yield Figure("… questions put to players", asked or "none")
