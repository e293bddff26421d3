"""Files at the limits and past them."""

import asyncio
import time
import tracemalloc
from collections.abc import Iterator

from benchmarks.figures import Figure, duration, percentile
from benchmarks.phones import Phones
from benchmarks.server import fresh_app, served
from benchmarks.tables import RULES, Seated, seat_a_table, sheet_of
from scorekeeper.sheets.errors import Unreadable
from scorekeeper.sheets.reader import read_sheet
from tests.support.bombs import workbook_around
from tests.support.uploading import import_request, post, upload_sheet

MEGABYTE = 2**20
CORNERS = b'<row><c r="A1"><v>1</v></c></row><row><c r="XFD5000"><v>1</v></c></row>'


def measure() -> Iterator[Figure]:
    refused = {
        "a workbook that unpacks to 2 GB": workbook_around(b" " * MEGABYTE, 2048),
        "a workbook of 20 million empty tags": workbook_around(b"<a/>" * 200_000, 100),
        "a workbook with a cell in each far corner": workbook_around(CORNERS, 1),
        "20 MB of rows": b"Ann,Ben\n" + b"-25,1\n" * (20 * MEGABYTE // 7),
    }
    for what, data in refused.items():
        started = time.perf_counter()
        _refuse(data)
        seconds = time.perf_counter() - started
        tracemalloc.start()
        _refuse(data)
        megabytes = tracemalloc.get_traced_memory()[1] / MEGABYTE
        tracemalloc.stop()
        yield Figure(
            f"Refusing {what}", f"{duration(seconds)}, {megabytes:.0f} MB", "seconds", seconds < 10
        )

    with fresh_app() as app:
        importer, bystander = seat_a_table(app), seat_a_table(app)
        with served(app) as server:
            seconds, saves = asyncio.run(_score_meanwhile(server.port, importer, bystander))
            peak = server.peak_megabytes()
    yield Figure(
        "Importing 100,000 rows of cards", f"{duration(seconds)}, server's peak {peak or 0:.0f} MB"
    )
    waits = f"p50 {duration(percentile(saves, 50))}, p95 {duration(percentile(saves, 95))}"
    yield Figure("… another table's saves meanwhile", f"{waits}, longest {duration(max(saves))}")


def _refuse(data: bytes) -> None:
    try:
        read_sheet(data, RULES)
    except Unreadable:
        return
    raise AssertionError("it was not refused")


async def _score_meanwhile(
    port: int, importer: Seated, bystander: Seated
) -> tuple[float, list[float]]:
    sheet = sheet_of(100_000)
    async with Phones(port, bystander).listening(6) as phones:
        started, saves = time.perf_counter(), []
        importing = asyncio.create_task(asyncio.to_thread(_import, port, importer, sheet))
        while not importing.done():
            saves.append(await phones.save())
            await asyncio.sleep(0.25)
        await importing
    return time.perf_counter() - started, saves


def _import(port: int, table: Seated, sheet: bytes) -> None:
    uploaded, _ = upload_sheet(port, table.slug, table.cookie, sheet, seconds=600)
    preview = uploaded.headers["Location"]
    _, page = post(port, preview, {"Cookie": table.cookie}, seconds=600)
    imported, page = post(port, *import_request(preview, table.cookie, page), seconds=600)
    assert imported.status == 303, page
