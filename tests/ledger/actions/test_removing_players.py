import json

import pytest
from sqlalchemy import event

from scorekeeper.db.session import db
from tests.support.notation import REFERENCE_HAND


def past(games):
    days = (f"{2000 + n // 12}-{n % 12 + 1:02}-01" for n in range(games))
    rows = (f"{day},1,-25,7,3\n,Fine,5,,\n,2,4,-25,9\n" for day in days)
    return "Date,Hand,Annie,Ben,Cy\n" + "".join(rows)


def merge(device, extra="Annie", kept="Ann"):
    return device.do(f"players/{device.player(extra)}/merge", player=device.player(kept))


def stored(device):
    return json.loads(device.get("export.json").data)["games"]


def statements(app, act):
    with app.app_context():
        engine = db.engine
    seen = []

    def count(_connection, _cursor, _statement, values, _context, many):
        seen.append(len(values) if many else 1)

    event.listen(engine, "before_cursor_execute", count)
    act()
    event.remove(engine, "before_cursor_execute", count)
    return sum(seen)


def test_past_games_go_to_the_name_that_is_kept_and_undo_and_redo_move_them_whole(host):
    host.import_sheet(past(2))
    before = stored(host)
    merged = merge(host)
    assert host.history()[0].endswith("Ben won Ben −18 · Ann −16 · Cy 12")
    after, undone = stored(host), host.undo(merged)
    assert stored(host) == before
    host.undo(undone)
    assert stored(host) == after


def test_a_merge_stays_once_its_games_have_gone_to_a_third_name(host):
    host.import_sheet(past(1))
    first = merge(host)
    second = merge(host, "Ann", "Dee")
    assert "changed again" in host.refused(f"changes/{first}/undo")
    host.undo(second)
    host.undo(first)
    assert "Annie −16" in host.history()[0]


@pytest.mark.slow
def test_a_merge_its_undo_and_the_log_cost_the_same_however_long_the_history(app, host):
    def costs(games):
        host.start("Ann, Ben, Cy").import_sheet(past(games))
        acts = (lambda: merge(host), host.log, host.undo_latest)
        return [statements(app, act) for act in acts]

    assert costs(110) == costs(220)


def test_a_mistyped_player_is_deleted_and_undo_brings_them_back(host):
    host.enter(Ann="out", Ben=77, Cy=3, Dee="sat-out")
    assert not host.page("players").all("button", **{"aria-label": "Delete Ann"})
    assert host.page("players").all("button", **{"aria-label": "Delete Eli"})
    host.do(f"players/{host.player('Dee')}/delete")
    deleted = host.do(f"players/{host.player('Eli')}/delete")
    assert (host.board.totals, host.board.hand) == ({"Ann": -25, "Cy": 3, "Ben": 77}, 2)
    assert "Eli" not in host.page("players").text
    host.undo(deleted)
    assert host.board.status == "Waiting for Eli"


def test_a_player_with_a_hand_or_a_fine_cannot_be_deleted(host):
    host.import_sheet("Hand,Ann,Ben,Cy\n1,-25,7,\nFine,,,5", went_out="neither")
    assert "can only retire" in host.refused(f"players/{host.player('Cy')}/delete")
    host.enter(**REFERENCE_HAND)
    assert "can only retire" in host.refused(f"players/{host.player('Eli')}/delete")


def test_a_name_that_was_mistyped_in_a_sheet_goes_when_the_sheet_is_mended(host):
    sheet = "Date,Ann,Bne\n2026-02-26,-25,7\n,4,-25"
    host.import_sheet(sheet)
    host.import_sheet(sheet.replace("Bne", "Ben"), if_changed="replace")
    assert "Bne" not in host.page("players").text
    host.undo_latest()
    assert "Bne −18" in host.history()[0]


def test_moving_a_hand_cannot_pass_the_limit_on_seats(host):
    names = [f"Guest {chr(65 + n)}" for n in range(20)]
    host.import_sheet(f"{','.join(names)}\n-25{',7' * 19}")
    full = host.page("history").one("ul").one("a").attributes["href"].split("/")[-1]
    host.enter(**REFERENCE_HAND)
    assert "at most 20 seats" in host.refused(f"games/{host.board.id}/hands/1/move", game=full)
