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
FIRST_RELEASE, SECOND_RELEASE = RELEASED / "1876824", RELEASED / "0374fb1"
THIRD_RELEASE = RELEASED / "schema-0010"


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


def lay_server(folder, release=FIRST_RELEASE):
    """A release's data folder. Returns what one phone held.

    1876824, Classic: Ann won Sunday's game with 80. On Monday Ben has 71 from hand 1, hand 2 waits
    for his cards, which are on his phone, and the last change lowered the target to 300.

    0374fb1: Ann won a Classic game by a pile of 27, in which Ben had a bonus of 10. In a Hanford
    game she then went out, and entered 4 for Ben and 12 for Cy. Cy's phone holds 59 for that hand
    behind an unanswered question, and then a second hand, an ending, a start and one more hand.

    schema-0010: the same Hanford hand, with the 59 as an open question. Cy's phone holds a second
    hand, an ending, a start with the newcomer Dee, and one more hand.
    """
    lay_database(release / "database.sql", folder)
    shutil.copy(release / "secret-key", folder)
    return json.loads((release / "phone.json").read_text(encoding="utf-8"))
