"""Arrivals, leavers and names, as a person on a page meets them."""

import pytest

from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND
from tests.support.page import parse

SIX = "Ann, Ben, Cy, Dee, Eli, Fay"


def order(host):
    return [row.one("b").text for row in host.page("players").one(css_class="people").all("li")]


def test_an_arrival_is_asked_about_the_hand_even_before_the_first(host):
    assert "Is Fay in this hand, or the next?" in host.asked("players", name="Fay")
    assert "Are Gus and Hal in this hand, or the next?" in host.asked(
        "players", name="Gus, Hal", arrangement="together"
    )
    assert "Gus" not in host.page("players").text


def test_someone_who_waits_for_the_next_hand_holds_nothing_up_and_does_not_go_first(app):
    host = Device(app).start("Ann, Ben", preset="classic")
    host.enter(Ann="out", Ben=7)
    first = host.board.status
    host.do("players", name="Eve", hand=3)
    assert (host.board.status, host.board.note("Eve")[:12]) == (first, "in next hand")
    host.enter(Ann="out", Ben=9)
    assert (host.board.hand, host.board.totals["Ann"]) == (3, 16)
    host.enter(Ann="out", Ben=1)
    assert host.board.status == "Waiting for Eve"


@pytest.mark.parametrize("finished_meanwhile", [False, True])
def test_someone_who_played_the_hand_being_counted_is_waited_for(host, finished_meanwhile):
    host.enter(**REFERENCE_HAND if finished_meanwhile else {"Ann": "out"})
    host.do("players", name="Fay", hand=1)
    host.enter(hand=1, **REFERENCE_HAND)
    assert host.board.status == "Waiting for Fay"


@pytest.mark.parametrize(("days", "ticked"), [(0, 4), (1, 5)])
def test_someone_who_left_for_today_is_expected_again_only_tomorrow(host, clock, days, ticked):
    host.enter(**REFERENCE_HAND)
    host.do(f"players/{host.player('Dee')}/leave")
    host.end()
    clock.advance(days=days)
    boxes = host.board.element.all("input", type="checkbox")
    assert sum("checked" in box.attributes for box in boxes) == ticked


def test_a_player_who_sits_out_neither_deals_nor_sits_with_the_referee(app):
    host = Device(app).start("Ann, Ben, Cy", preset="classic")
    names = ["Ann", "Ben", "Cy"]
    dealer = next(name for name in names if f"left of {name}" in host.board.reason)
    second, third = (names[(names.index(dealer) + step) % 3] for step in (1, 2))
    host.enter(**{dealer: "sat-out"})
    assert (host.board.reason, host.board.status) == (
        f"left of {second}, who deals",
        f"{third} goes first",
    )
    seats = host.page("referee").text.partition("Seats, clockwise")[2]
    assert (dealer in seats, second in seats) == (False, True)
    host.enter(**{second: "out", third: 5})
    assert host.board.reason == f"left of {third}, who deals"


def test_setting_the_seats_leaves_an_absent_player_in_their_place(host):
    host.do(f"players/{host.player('Ben')}/leave")
    host.do("seats", player=[host.player(name) for name in ("Cy", "Ann", "Dee", "Eli")])
    host.do(f"players/{host.player('Ben')}/arrive")
    assert order(host) == ["Cy", "Ben", "Ann", "Dee", "Eli"]


def test_back_in_and_moving_games_ask_before_passing_the_cap(app):
    host = Device(app).start(SIX)
    host.do(f"players/{host.player('Fay')}/leave")
    host.do("players", name="Gus")
    assert "7 players" in host.asked(f"players/{host.player('Fay')}/arrive")
    host.start(", ".join(f"P{n}" for n in range(12)), arrangement="side-by-side")
    assert "7 players" in host.asked(f"games/{host.boards()[1].id}/seats/{host.player('P0')}")


@pytest.mark.parametrize("verb", ["leave", "retire"])
@pytest.mark.parametrize("preset", ["hanford", "classic"])
def test_every_page_opens_with_nobody_left(app, verb, preset):
    host = Device(app).start("Ann, Ben", preset=preset)
    for name in ("Ann", "Ben"):
        host.do(f"players/{host.player(name)}/{verb}")
    assert host.board.status == "Waiting for players"
    for _before_and_after_the_end in range(2):
        for path in ("hands", "tv", "players", "history", "standings", "log", "who", "export.json"):
            assert host.get(path).status_code == 200, path
        host.end()


def test_lists_are_read_one_way_everywhere(app):
    host = Device(app).start("Ann; Ben and Cy")
    host.do("players", name="Dee, Eli")
    host.end()
    host.start_next("Ann Ben", players="Fay & Gus")
    assert list(host.board.totals) == ["Ann", "Ben", "Fay", "Gus"]
    assert "Eli" in host.page("players").text
    shown = host.client.get("/names", query_string={"players": "Ann, Ben and <b>"}).text
    assert [name.text for name in parse(shown).all("bdi")] == ["Ann", "Ben", "<b>"]


def test_a_name_that_is_playing_gets_a_message(host):
    assert "Ben is here already" in host.refused("players", name="ben")


def test_a_second_ben_is_asked_whether_he_is_that_ben(host):
    phone = host.invite()
    assert "Are you that Ben?" in phone.asked("who", name="ben")
    assert phone.asked("who", name="ben", same=host.player("Ben")) is None
    assert phone.page().one("body").attributes["data-me"] == str(host.player("Ben"))
    host.do(f"players/{host.player('Cy')}/retire")
    assert "Is this that Cy?" in host.asked("players", name="Cy")
