"""What each release stored. These files never change; a new format adds a new one.

Those outside a release's own folder hold one table: an imported day, a Hanford day with a void
hand, and a Flip game in teams, whose second hand lacks Dee's cards.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "cases" / "released"
FIRST_RELEASE = RELEASED / "1876824"


def lay_database(dump, folder):
    with closing(sqlite3.connect(folder / "scorekeeper.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))


def assert_whole(device):
    assert device.history() == [
        "Friday 27 February · 2 hands Ann won Ann −13 · Eli 14 · Ben 52 · Dee 100 · Cy 3 Cake day",
        "Friday 20 February · 2 hands Ann won Ann −21 · Zoë 39",
    ]
    assert (device.board.totals["Team A"], device.board.status) == (30, "Waiting for Dee")
    assert "Winner shuffles" in device.page("rules").text
    assert "Hand 2 is void." in str(device.log())


def lay_server(folder):
    """Release 1876824's data folder for a Classic table. Returns what Ben's phone held.

    Ann won Sunday's game with 80. On Monday Ben has 71 from hand 1, hand 2 waits for his cards, and
    the last change lowered the target to 300.
    """
    lay_database(FIRST_RELEASE / "database.sql", folder)
    shutil.copy(FIRST_RELEASE / "secret-key", folder)
    return json.loads((FIRST_RELEASE / "phone.json").read_text(encoding="utf-8"))
