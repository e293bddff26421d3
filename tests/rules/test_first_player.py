from datetime import date

import pytest

from scorekeeper.rules.scoring.first_player import PastDay, first_player
from tests.support.notation import REFERENCE_HAND, rules, sheet

MONDAY, FRIDAY, THURSDAY = date(2026, 3, 9), date(2026, 3, 6), date(2026, 3, 5)


def first(scored, *history):
    found = first_player(scored, [PastDay(day, games) for day, *games in history], MONDAY)
    return found and (found.player, found.reason)


def test_the_most_points_in_the_last_hand_goes_first():
    scored = sheet("Ann Ben Cy Dee Eli", [1, 300, 1, 1, "out"], REFERENCE_HAND.values())
    assert first(scored) == ("Dee", "99 in the last hand")


def test_never_the_player_who_went_out():
    scored = sheet("Ann Ben", ["out", "0"], rules=rules(going_out=10))
    assert first(scored) == ("Ben", "0 in the last hand")


def test_a_tie_goes_to_the_higher_total():
    scored = sheet("Ann Ben Cy", ["out", 1, 2], ["out", 20, 20])
    assert first(scored) == ("Cy", "20 in the last hand; a tie, so the higher total")


def test_then_to_the_next_clockwise_from_the_player_who_went_out():
    scored = sheet("Ann Ben Cy Dee", [20, "out", 5, 20])
    assert first(scored) == ("Dee", "20 in the last hand; a tie, so next after Ben")


def test_the_next_highest_when_that_player_has_gone_home():
    scored = sheet("Ann Ben Cy Dee Eli", REFERENCE_HAND.values(), away="Dee")
    assert first(scored) == ("Ben", "77 in the last hand; Dee is not playing")


def test_a_missed_hands_cost_does_not_earn_the_start():
    scored = sheet("Ann Ben Cy", ["out", "sat-out", 9], rules=rules(missed_hand="worst"))
    assert first(scored)[0] == "Cy"


def test_a_newcomer_starts_if_all_the_losers_have_left():
    scored = sheet("Ann Ben Cy", ["out", 9, "-"], away="Ben")
    assert first(scored) == ("Cy", "left of Ann, who went out")


def test_void_and_unfinished_hands_are_passed_over():
    scored = sheet("Ann Ben Cy", ["out", 9, 1], ["out", 1, None], ["out", 1, 50], void=[3])
    assert first(scored)[0] == "Ben"


def test_nobody_goes_first_alone():
    assert first(sheet("Ann Ben", away="Ben")) is None


@pytest.mark.parametrize(
    ("day", "when"),
    [
        (MONDAY, "earlier today"),
        (FRIDAY, "on Friday"),
        (date(2026, 3, 3), "on Tuesday"),
        (date(2026, 3, 2), "on 2 March"),
        (date(2025, 12, 19), "on 19 December 2025"),
    ],
)
def test_a_games_first_hand_goes_to_the_worst_final_total_last_time(day, when):
    past = sheet("Ann Ben Cy", ["out", 200, 3], [60, 12, "out"])
    assert first(sheet("Ann Ben Cy"), (day, past)) == ("Ben", f"212 {when}")


def test_only_those_seated_now_are_compared():
    past = sheet("Ann Ben Cy", ["out", 200, 3])
    assert first(sheet("Ann Cy Dee"), (FRIDAY, past)) == (
        "Cy",
        "3 on Friday; Ben, on 200, is not in this game",
    )


def test_a_day_with_only_one_of_todays_players_is_passed_over():
    history = (FRIDAY, sheet("Ann Zed", [90, "out"])), (THURSDAY, sheet("Ann Ben", ["out", 7]))
    assert first(sheet("Ann Ben"), *history) == ("Ben", "7 on Thursday")


def test_each_players_last_game_of_that_day_counts_even_side_by_side():
    games = (
        sheet("Ann Ben", [300, "out"]),
        sheet("Ann Cy", [4, "out"]),
        sheet("Ben Dee", [8, "out"]),
    )
    assert first(sheet("Ann Ben"), (FRIDAY, *games)) == ("Ben", "8 on Friday")


def test_a_tie_last_time_goes_to_the_earlier_seat_today():
    past = sheet("Ann Ben Cy", ["out", 9, 9])
    assert first(sheet("Cy Ann Ben"), (FRIDAY, past))[0] == "Cy"


def test_the_worst_total_of_a_highest_wins_game_is_the_lowest():
    past = sheet("Ann Ben", ["out", 90], rules=rules("classic"))
    assert first(sheet("Ann Ben"), (FRIDAY, past)) == ("Ben", "0 on Friday")


def test_with_no_history_the_lot_decides_and_passes_left_if_its_player_leaves():
    assert first(sheet("Ann Ben Cy", lot="Cy")) == ("Cy", "drawn by lot")
    assert first(sheet("Ann Ben Cy", lot="Cy", away="Cy")) == ("Ann", "drawn by lot")


@pytest.mark.parametrize(
    ("rule", "answer"),
    [
        ("highest-hand", ("Ann", "30 in the last hand")),
        ("highest-total", ("Ben", "91 is the highest total")),
        ("went-out", ("Cy", "went out in the last hand")),
    ],
)
def test_the_other_rules(rule, answer):
    scored = sheet("Ann Ben Cy", ["out", 90, 1], [30, 1, "out"], rules=rules(first_player=rule))
    assert first(scored) == answer
