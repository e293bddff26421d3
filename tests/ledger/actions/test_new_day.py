"""A phone with no connection names the game after the last one that it saw."""

from datetime import UTC, datetime

import pytest

from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES

MINUTE = 60_000


def send(host, game, results, minutes_ago=0):
    change = host.change(results, waited_ms=minutes_ago * MINUTE)
    return host.send(change, game=f"{game}@2026-03-06", hand=1)


@pytest.mark.parametrize("order", [1, -1])
def test_a_hand_entered_either_side_of_midnight_is_one_hand(host, clock, order):
    monday = host.board.id
    clock.set(datetime(2026, 3, 7, 0, 10, tzinfo=UTC))
    entries = [({"Ann": "out"}, 11), ({"Ben": 77, "Cy": 3, "Dee": 99, "Eli": 5}, 9)]
    assert len({send(host, monday, *entry)["game"] for entry in entries[::order]}) == 1
    assert host.board.totals == REFERENCE_SCORES


def test_todays_game_goes_on_the_board_even_if_the_phone_missed_a_day(host, clock):
    monday = host.board.id
    clock.advance(days=1)
    host.start_next("Ann Ben")
    clock.advance(days=1)
    send(host, monday, REFERENCE_HAND)
    assert [board.status for board in host.boards()] == ["Dee goes first"]


def test_a_day_that_arrives_after_a_later_one_goes_into_the_history(host, clock):
    monday = host.board.id
    clock.advance(days=2)
    host.start_next("Ann Ben")
    send(host, monday, REFERENCE_HAND, minutes_ago=24 * 60)
    assert [board.totals for board in host.boards()] == [{"Ann": 0, "Ben": 0}]
    assert host.history()[0].startswith("Tuesday 3 March · 1 hand")


def test_one_phones_new_day_does_not_end_a_game_that_is_still_going(host):
    host.enter(**REFERENCE_HAND)
    assert send(host, host.board.id, {"Ben": 1})["status"] == "clash"
    assert host.board.status == "Dee goes first"
