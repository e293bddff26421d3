"""From a save to the last phone at the table."""

import asyncio
from collections.abc import Iterator

from benchmarks.figures import Figure, percentile, ratio
from benchmarks.phones import Phones
from benchmarks.server import fresh_app, served
from benchmarks.tables import Seated, seat_a_table

TABLES = 100  # each enters its 30th hand: six saves
WARM_UP = 12


def measure(database: str | None = None, most: float = 4) -> Iterator[Figure]:
    with fresh_app(database) as app:
        tables = [seat_a_table(app, hands_today=29) for _ in range(TABLES)]
        with served(app) as server:
            saves, baselines = asyncio.run(_time(server.port, tables))
    for percent in (50, 95):
        save, baseline = (percentile(each[WARM_UP:], percent) for each in (saves, baselines))
        yield ratio(f"Save to the last of 12 phones, 30th hand, p{percent}", save, baseline, most)


async def _time(port: int, tables: list[Seated]) -> tuple[list[float], list[float]]:
    saves, baselines = [], []
    for table in tables:
        async with Phones(port, table).listening(12) as phones:
            await phones.post_until_heard(f"/baseline/{table.slug}", {})  # draws its one frame
            baselines += [
                await phones.post_until_heard(f"/baseline/{table.slug}", {}) for _ in range(6)
            ]
            saves += [await phones.save() for _ in range(6)]
    return saves, baselines
