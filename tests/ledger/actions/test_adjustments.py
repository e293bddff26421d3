import pytest

from tests.support.device import Device
from tests.support.page import parse


def adjust(device, name, kind, points, reason="", by=Device.do):
    fields = {"player": device.player(name), "kind": kind, "points": points, "reason": reason}
    return by(device, f"games/{device.board.id}/adjustments", **fields)


@pytest.mark.parametrize(("preset", "helps"), [("hanford", -1), ("classic", 1)])
def test_a_head_start_and_a_bonus_help_and_a_fine_hurts(host, preset, helps):
    host.start("Ann, Ben, Cy", preset=preset)
    adjust(host, "Ann", "head-start", 100)
    adjust(host, "Ben", "bonus", 10)
    adjust(host, "Cy", "fine", 5)
    assert host.board.totals == {"Ann": 100 * helps, "Ben": 10 * helps, "Cy": -5 * helps}
    assert host.board.hand == 1


def test_it_is_no_hand_for_who_goes_first_or_for_figures_by_the_hand(three):
    three.enter(Ann="out", Ben=30, Cy=10)
    adjust(three, "Cy", "fine", 200, "peeking")
    assert (three.board.status, three.board.reason) == ("Ben goes first", "30 in the last hand")
    three.end()
    assert "Points a hand 10.0" in three.page(f"players/{three.player('Cy')}").text
    assert three.board.totals["Cy"] == 210


def test_the_score_sheet_shows_it_in_its_place_and_it_can_be_removed_and_undone(three):
    three.enter(Ann="out", Ben=30, Cy=10)
    token = adjust(three, "Cy", "fine", 20, "<b>peeking</b>")
    three.enter(Ann="out", Ben=1, Cy=2)
    adjust(three, "Ben", "head-start", 50)
    page = three.page("hands")
    rows = [row.text for row in page.one("tbody").all("tr")]
    assert (rows[0], rows[2]) == ("Head start −50 total −50", "Fine +20 total 30")
    assert "Cy +20 Fine: <b>peeking</b>" in page.one(id="adjusted").text

    remove = f"games/{three.board.id}/adjustments/remove"
    key = page.all("input", name="adjustment")[1].attributes["value"]
    three.do(remove, adjustment=key)
    assert "removed already" in three.refused(remove, adjustment=key)
    three.undo(token)
    assert three.board.totals == {"Ann": -50, "Ben": 31, "Cy": 12}


def test_one_that_would_end_the_game_says_so_first(host):
    host.start("Ann, Ben", preset="classic")
    assert adjust(host, "Ben", "head-start", 480, by=Device.asked) is None
    host.enter(Ann="out", Ben=7)
    assert "This ends the game Ben wins." in adjust(host, "Ben", "bonus", 20, by=Device.asked)
    assert not host.board.over
    adjust(host, "Ben", "bonus", 20)
    assert host.board.status == "Ben wins"


@pytest.mark.parametrize("points", ["", "0", "-5", "ten", "10000"])
def test_bad_points_are_refused_and_the_reason_is_kept(three, points):
    response = adjust(three, "Ben", "fine", points, "peeking", by=Device.post)
    page = parse(response.text)
    assert "Points must be a whole number from 1 to 9,999" in page.text
    assert page.one("input", name="reason").attributes["value"] == "peeking"


@pytest.mark.parametrize("preset", ["hanford", "classic"])
def test_both_exports_bring_it_back(app, host, preset):
    host.start("Ann, Ben, Cy", preset=preset)
    adjust(host, "Cy", "head-start", 40)
    host.enter(Ann="out", Ben=30, Cy=10)
    adjust(host, "Ben", "fine", 15, '=total, "so far"')
    host.end()
    assert Device(app).bring(host.get("export.json").data).board.totals == host.board.totals

    sheet = host.get("export.csv").data
    other = Device(app).start("Ann, Ben, Cy", preset=preset)
    other.import_sheet(sheet)
    assert other.get("export.csv").data == sheet
    assert other.history() == host.history()


def test_merging_two_names_keeps_it(three):
    three.do("players", name="Benny")
    adjust(three, "Benny", "fine", 15)
    three.do(f"players/{three.player('Benny')}/merge", player=three.player("Ben"))
    assert three.board.totals == {"Ann": 0, "Ben": 15, "Cy": 0}


def test_a_game_that_has_left_the_board_takes_one_but_not_one_that_was_declined(three):
    three.enter(Ann="out", Ben=30, Cy=10)
    address = f"games/{three.board.id}/adjustments"
    three.end()
    three.start_next("Ann Ben Cy")
    assert "Cy wins" in three.asked(address, player=three.player("Ann"), kind="fine", points=100)
    three.do(address, player=three.player("Cy"), kind="fine", points=5)
    assert "Ann won Ann −25 · Cy 15 · Ben 30" in three.history()[0]
    three.do(address, player=three.player("Ann"), kind="fine", points=100)
    assert "Cy won Cy 15 · Ben 30 · Ann 75" in three.history()[0]
