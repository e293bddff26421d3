"""One table of many games side by side: what it costs, and what it costs other tables."""

import asyncio
import itertools
import random
import statistics
import time
from collections.abc import Iterator

from flask import Flask

from benchmarks.figures import Figure, percentile, ratio
from benchmarks.phones import Phones
from benchmarks.server import fresh_app, served
from benchmarks.tables import Seated, seat_a_room, seat_a_table
from scorekeeper.server.stream.events import frame_event
from scorekeeper.web.live import frames

PAGES = ("", "players", "hands", "rules", "history", "standings", "who", "tv", "log", "round")
TURNS = 7
SAVES = 150
# Each of 500 players saves once in a hand of five minutes.
ROOMS_SAVES_A_SECOND = 500 / 300


def measure() -> Iterator[Figure]:
    with fresh_app() as app:
        club, small, large = (seat_a_room(app, players) for players in (24, 50, 500))
        yield _live_update(app, club[0])
        yield from _growth(app, small, large)
        others = [seat_a_table(app, hands_today=5) for _ in range(2)]
        with served(app) as server:
            idle, busy = asyncio.run(_beside(server.port, others, large))
    yield ratio(
        "Another table's p95, while 500 play", percentile(busy, 95), percentile(idle, 95), 3
    )


def _live_update(app: Flask, table: Seated) -> Figure:
    frame = frames.draw_unasked(app, table.slug)
    assert frame
    size = len(frame_event(frame).deflated)
    return Figure("One live update, 24 players", f"{size / 1000:.1f} KB", "8 KB", size <= 8000)


def _growth(app: Flask, small: list[Seated], large: list[Seated]) -> Iterator[Figure]:
    """Turn about, so that both meet the same drift. Renaming the table redraws every game."""
    client = app.test_client(use_cookies=False)

    def cost(table: Seated, what: str, turn: int) -> tuple[float, int]:
        address, headers = f"/t/{table.slug}/", {"Cookie": table.cookie}
        started = time.perf_counter()
        if what == "a save":
            response = client.post(address + "entries", json=table.next_entry(), headers=headers)
        elif what == "a whole redraw":
            fields = {"table_name": f"Club {turn}", "time_zone": "UTC"}
            response = client.post(address + "settings", data=fields, headers=headers)
        else:
            response = client.get(address + what.removeprefix("/"), headers=headers)
        assert response.status_code < 400, (what, response.status)
        return time.perf_counter() - started, len(response.data)

    for what in ("a save", "a whole redraw", *(f"/{page}" for page in PAGES)):
        turns = [[cost(room[0], what, turn) for room in (small, large)] for turn in range(TURNS)]
        few, many = (
            [statistics.median(c) for c in zip(*own, strict=True)]
            for own in zip(*turns, strict=True)
        )
        yield ratio(f"500 players against 50: {what}, time", many[0], few[0], 11)
        if what.startswith("/"):
            growth = many[1] / few[1]
            yield Figure(
                f"500 players against 50: {what}, bytes", f"{growth:.1f}×", "11×", growth <= 11
            )


async def _beside(
    port: int, others: list[Seated], room: list[Seated]
) -> tuple[list[float], list[float]]:
    """Idle and busy spells alternate. Saves come at random moments."""
    chance, playing = random.Random(500), asyncio.Event()

    async def play(phones: Phones) -> None:
        for game in itertools.cycle(room[:12]):
            await playing.wait()
            await phones.post_until_heard(f"/t/{game.slug}/entries", game.next_entry())
            await asyncio.sleep(chance.expovariate(ROOMS_SAVES_A_SECOND))

    times: tuple[list[float], list[float]] = ([], [])
    async with (
        Phones(port, room[0]).listening(12) as in_the_room,
        Phones(port, others[0]).listening(6) as when_idle,
        Phones(port, others[1]).listening(6) as when_busy,
    ):
        await in_the_room.save()  # the first draws every game
        player = asyncio.create_task(play(in_the_room))
        for _ in range(5):
            for phones, samples in zip((when_idle, when_busy), times, strict=True):
                (playing.set if phones is when_busy else playing.clear)()
                await asyncio.sleep(1)
                for _ in range(SAVES // 5):
                    samples.append(await phones.save())
                    await asyncio.sleep(chance.expovariate(10))
        player.cancel()
    return times
