"""A Raspberry Pi has no clock battery."""

from datetime import UTC, datetime, timedelta

import pytest

from scorekeeper.clock import milliseconds
from tests.support.device import Device

HAND = {"Ann": "out", "Ben": "7", "Cy": "3"}
IN_1970, IN_2036 = (datetime(year, 1, 1, 0, 5, tzinfo=UTC) for year in (1970, 2036))


def test_a_late_arrival_is_dealt_in_after_the_clock_steps_back(three, clock):
    three.enter(**HAND)
    three.do("players", name="Dee")
    clock.advance(minutes=-30)
    three.enter(**HAND)
    assert "Waiting for Dee" in three.board.text


def test_an_entry_made_after_its_game_ended_is_still_asked_about(three, clock):
    three.enter(**HAND)
    game = three.board.id
    three.end()
    clock.advance(minutes=-30)
    assert three.send(three.change(HAND, seen=1), game=game, hand=2)["status"] == "kept"


def test_another_hand_is_not_filed_before_those_from_before_the_step(three, clock):
    three.enter(**HAND)
    three.enter(Ben="out", Ann="1", Cy="2")
    clock.advance(minutes=-30)
    third = {"Cy": "out", "Ann": "5", "Ben": "6"}
    three.send(three.change(third, seen=0), hand=1)
    three.answer("Another hand")
    assert three.hands()[2:] == [third]


def test_a_game_begun_in_2036_ends_and_reopened_it_ends_like_any_other(app, clock):
    today = clock.now()
    clock.set(IN_2036)
    host = Device(app).start("Ann, Ben, Cy")
    host.enter(**HAND)
    clock.set(today)
    assert host.board.over
    host.do(f"games/{host.board.id}/reopen")
    host.enter(**HAND)
    assert not host.board.over
    clock.advance(days=1)
    assert (host.board.over, host.board.totals["Ben"]) == (True, 14)


def test_a_game_goes_on_when_the_clock_falls_to_1970(three, clock):
    three.enter(**HAND)
    clock.set(IN_1970)
    three.enter(**HAND)
    assert (three.board.over, three.board.totals["Ben"]) == (False, 14)


def test_a_sheet_can_be_imported_in_1970(three, clock):
    clock.set(IN_1970)
    assert "Ben" in three.page(three.upload("Ann,Ben\n-25,7")).text


def says(device, moment):
    device.get("frame", headers={"Phone-Time": str(milliseconds(moment))})


def test_the_host_is_warned_when_the_phones_disagree_until_the_clock_is_set(three, clock):
    really, guest = clock.now(), three.invite("Ben")
    clock.set(IN_1970)
    says(three, clock.now())  # the host is on the server itself
    says(guest, really)
    warning = "The server's clock says 1 January 1970, 00:05, but phones here say 2 March 2026"
    assert warning in three.page().text
    assert "clock" not in guest.page().one("body").text.replace("clockwise", "")
    clock.set(really)
    assert three.get("notices").json == {"html": ""}


@pytest.mark.parametrize("minutes_out", [(0, 0, 600), (5, -5, 10)])
def test_but_not_of_one_odd_phone_or_a_few_minutes(three, clock, minutes_out):
    for minutes in minutes_out:
        says(three.invite(), clock.now() + timedelta(minutes=minutes))
    assert three.get("notices").json == {"html": ""}
