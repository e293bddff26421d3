"""One game, with a late arrival and a correction to its first hand, under every method and ending.

          Ann   Ben   Cy   Dee
hand 1    out    30   10          Ben's 30 is first entered as 3
hand 2     20   out   45          Dee arrives during this hand
hand 3    out    60   50     5
hand 4     40    45    6   out
"""

import pytest

from tests.support.device import Device

FINAL_TOTALS = {
    "own-cards": {"Ann": 10, "Ben": 110, "Cy": 111, "Dee": -20},
    "winner-collects": {"Ann": 155, "Ben": 65, "Cy": 0, "Dee": 91},
    "hands-won": {"Ann": 2, "Ben": 1, "Cy": 0, "Dee": 1},
}


def play_three_hands(app, **toggles):
    host = Device(app).start("Ann, Ben, Cy")
    host.do("rules", **toggles)
    host.enter(Ann="out", Ben=3, Cy=10)
    host.enter(Ann=20)
    host.do("players", name="Dee", hand=3)
    host.enter(Ben="out")
    host.enter(2, Cy=45)
    host.enter(1, Ben=30, replaces={"Ben": 3})
    assert not host.board.over
    host.enter(Ann="out", Ben=60, Cy=50, Dee=5)
    return host


def scoring(method):
    return {"method": method, "going_out": -25 if method == "own-cards" else 0}


@pytest.mark.parametrize("method", FINAL_TOTALS)
@pytest.mark.parametrize("ending", ["day", "hands", "when-told"])
@pytest.mark.slow
def test_endings_that_do_not_watch_the_totals(app, clock, method, ending):
    host = play_three_hands(app, **scoring(method), ending=ending, hands_to_play=4)
    assert not host.board.over
    host.enter(Dee="out", Ann=40, Ben=45, Cy=6)
    assert host.board.over == (ending == "hands")
    clock.advance(days=1)
    assert host.board.over == (ending != "when-told")
    host.end()

    assert host.board.totals == FINAL_TOTALS[method]
    assert host.board.status == "Ann wins"  # under own cards, Dee's 2 hands of 4 are too few
    assert "2 of 4 hands" in host.board.note("Dee")


@pytest.mark.parametrize(
    ("method", "target", "totals"),
    [
        ("own-cards", 105, {"Ann": -30, "Ben": 65, "Cy": 105, "Dee": 5}),
        ("winner-collects", 155, {"Ann": 155, "Ben": 65, "Cy": 0, "Dee": 0}),
        ("hands-won", 2, {"Ann": 2, "Ben": 1, "Cy": 0, "Dee": 0}),
    ],
)
def test_a_target_ends_the_game_and_people_can_play_on(app, method, target, totals):
    host = play_three_hands(app, **scoring(method), ending="target", target=target)
    assert (host.board.status, host.board.totals) == ("Ann wins", totals)

    host.do(f"games/{host.board.id}/reopen")
    host.enter(Dee="out", Ann=40, Ben=45, Cy=6)
    assert not host.board.over
    assert host.board.totals == FINAL_TOTALS[method]


def test_a_slip_that_reached_the_target_does_not_end_the_game_for_good(app):
    host = Device(app).start("Ann, Ben", preset="classic")
    host.enter(Ann="out", Ben=777)
    assert host.board.over
    host.enter(1, Ben=77, replaces={"Ben": 777})
    assert not host.board.over


def test_elimination(app):
    host = play_three_hands(app, ending="elimination", target=100)
    assert host.board.note("Cy") == "out after hand 3"
    host.enter(Dee="out", Ann=40, Ben=45)
    assert not host.board.over
    host.enter(Dee="out", Ann=90)
    assert host.board.status == "Dee wins"
    assert list(host.board.totals.items()) == [
        ("Dee", -45),
        ("Ann", 100),
        ("Ben", 110),
        ("Cy", 105),
    ]


@pytest.mark.parametrize(("setting", "total"), [("nothing", 5), ("mean", 23), ("worst", 80)])
def test_the_late_arrivals_missed_hands(app, setting, total):
    """The means are 5 and 13⅓, and the worst scores 30 and 45."""
    assert play_three_hands(app, missed_hand=setting).board.totals["Dee"] == total


def test_hands_that_arrive_after_the_target_was_reached_are_pointed_out(app):
    host = Device(app).start("Ann, Ben", preset="classic")
    host.enter(Ann="out", Ben=509)
    assert "already decided" not in host.board.text
    host.enter(2, Ben="out", Ann=600)
    assert "decided after hand 1, but this result counts 1 later hand too" in host.board.text
