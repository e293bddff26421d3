"""A public server's lunch hour."""

import asyncio
import random
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack
from itertools import cycle

from sqlalchemy import select

from benchmarks.figures import Figure, duration, percentile, ratio
from benchmarks.phones import Phones
from benchmarks.server import Served, fresh_app, served
from benchmarks.tables import Seated, seat_a_table
from scorekeeper.db.session import db
from scorekeeper.ledger.models import Hand
from scorekeeper.server import process

TABLES, STREAMS, SAVES_A_SECOND, SECONDS = 300, 6, 30, 60
HANDS_SO_FAR = 5


def measure(database: str | None = None, processes: int = 1) -> Iterator[Figure]:
    process.allow_many_phones()
    with fresh_app(database) as app:
        tables = [seat_a_table(app, hands_today=HANDS_SO_FAR) for _ in range(TABLES + SECONDS)]
        with ExitStack() as running:
            servers = [running.enter_context(served(app)) for _ in range(processes)]
            idle = asyncio.run(_idle(servers[0].port, tables[TABLES:]))
            outcomes, megabytes, exit_seconds = asyncio.run(_busy(servers, tables[:TABLES]))
        with app.app_context():
            stored = sum(map(len, db.session.scalars(select(Hand.entries))))

    times = [each for each in outcomes if isinstance(each, float)]
    lost = sum(HANDS_SO_FAR * 6 + table.entered for table in tables) - stored
    errors = len(outcomes) - len(times)
    what = f"{TABLES} tables of {STREAMS} streams, {SAVES_A_SECOND} saves a second for {SECONDS} s"
    yield Figure(
        what, f"{errors} errors, {lost} lost of {len(outcomes):,}", "none", not errors and not lost
    )
    yield ratio("… p95 against idle", percentile(times, 95), percentile(idle, 95), most=5)
    if megabytes:
        yield Figure(
            "… a server process's peak memory", f"{megabytes:.0f} MB", "200 MB", megabytes < 200
        )
    yield Figure("… Ctrl-C with them all open", duration(exit_seconds), "3 s", exit_seconds < 3)


async def _idle(port: int, tables: list[Seated]) -> list[float]:
    """A table a second, for as long as the crowd lasts, so that both meet the same drift."""
    times = []
    for table in tables:
        next_second = asyncio.create_task(asyncio.sleep(1))
        async with Phones(port, table).listening(STREAMS) as phones:
            times += [await phones.save() for _ in range(6)]
        await next_second
    return times[6:]


async def _busy(
    servers: list[Served], tables: list[Seated]
) -> tuple[list[float | BaseException], float, float]:
    """Saves arrive at random moments, whether or not earlier ones have been answered."""
    chance = random.Random(0)
    moments = sorted(chance.uniform(0, SECONDS) for _ in range(SAVES_A_SECOND * SECONDS))
    async with AsyncExitStack() as streams:
        crowd = [
            await streams.enter_async_context(Phones(server.port, table).listening(STREAMS))
            for table, server in zip(tables, cycle(servers))
        ]
        started, saves = time.perf_counter(), []
        for number, moment in enumerate(moments):
            await asyncio.sleep(started + moment - time.perf_counter())
            saves.append(asyncio.create_task(crowd[number % len(crowd)].save()))
        outcomes = await asyncio.gather(*saves, return_exceptions=True)
        megabytes = max(server.peak_megabytes() or 0 for server in servers)
        return outcomes, megabytes, await asyncio.to_thread(servers[0].interrupt)
