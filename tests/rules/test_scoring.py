import pytest

from scorekeeper.rules.scoring.standings import goal_reached, standings, winners
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES, rules, sheet


def winning(scored):
    return [" ".join(winner.members) for winner in winners(scored)]


def test_the_reference_hand():
    assert sheet("Ann Ben Cy Dee Eli", REFERENCE_HAND.values()).totals == REFERENCE_SCORES


def test_a_lone_zero_scores_nothing_and_has_not_gone_out():
    scored = sheet("Ann Ben", ["0", "out"])
    assert scored.totals == {"Ann": 0, "Ben": -25}


def test_a_hand_of_forty_cards():
    assert sheet("Ann Ben", ["out", "9 skip " * 20]).totals["Ben"] == 20 * 29


@pytest.mark.parametrize("hand", [["out", 5, None], [3, 5, 9]], ids=["missing", "nobody out"])
def test_an_unfinished_hand_does_not_count_and_blocks_nothing(hand):
    scored = sheet("Ann Ben Cy", hand, [1, "out", 2])
    assert scored.totals == {"Ann": 1, "Ben": -25, "Cy": 2}
    assert scored.game.hand_number == 3


def test_a_void_hand_keeps_its_number():
    scored = sheet("Ann Ben", ["out", 5], [7, "out"], void=[1])
    assert [(each.hand.number, each.totals) for each in scored.hands] == [
        (2, {"Ann": 7, "Ben": -25})
    ]


def test_a_tie_for_lowest_is_shared():
    scored = sheet("Ann Ben Cy", ["out", 5, 1], [5, "out", 1])
    assert winning(scored) == ["Ann", "Ben"]
    assert [each.rank for each in standings(scored)] == [1, 1, 3]


def test_nobody_wins_a_game_of_no_hands():
    assert winning(sheet("Ann Ben")) == []


@pytest.mark.parametrize(
    ("setting", "hand", "cost"),
    [
        ("nothing", ["out", 10, 60], 0),
        ("mean", ["out", 10, 60], 15),
        ("mean", ["out", 30, "sat-out"], 3),  # 2.5
        ("mean", ["out", 20, "sat-out"], -2),  # −2.5: up, not away from zero
        ("worst", ["out", 10, 60], 60),
    ],
)
@pytest.mark.parametrize("absence", ["-", "sat-out"])
def test_what_a_missed_hand_costs(setting, hand, cost, absence):
    scored = sheet("Ann Ben Cy Dee", [*hand, absence], rules=rules(missed_hand=setting))
    assert scored.totals["Dee"] == cost
    assert scored.played["Dee"] == 0


def test_the_worst_score_is_the_lowest_where_highest_wins():
    scored = sheet("Ann Ben Cy", ["out", 30, "-"], rules=rules("classic", missed_hand="worst"))
    assert scored.totals == {"Ann": 30, "Ben": 0, "Cy": 0}


def test_playing_only_half_the_hands_cannot_win_where_missing_is_free():
    hands = [["out", 30, "-"], [40, 9, "out"]]
    assert winning(sheet("Ann Ben Cy", *hands)) == ["Ann"]
    assert winning(sheet("Ann Ben Cy", *hands, rules=rules(missed_hand="worst"))) == ["Cy"]


def test_anyone_who_played_can_win_if_nobody_played_more_than_half():
    assert winning(sheet("A B C D E", ["out", 3, "-", "-", "-"], ["-", "-", 9, "out", "-"])) == [
        "A",
        "D",
    ]


def test_someone_who_left_without_playing_is_not_on_the_sheet():
    assert sheet("Ann Ben Cy", ["out", 5, "sat-out"], away="Cy").players == ("Ann", "Ben")


@pytest.mark.parametrize(
    ("method", "totals", "team_totals"),
    [
        ("own-cards", {"A1": -25, "B1": 10, "A2": 20, "B2": 40}, {"A": -5, "B": 50}),
        ("winner-collects", {"A1": 25, "B1": 0, "A2": 0, "B2": 0}, {"A": 25, "B": 0}),
        ("hands-won", {"A1": 1, "B1": 0, "A2": 0, "B2": 0}, {"A": 1, "B": 0}),
    ],
)
def test_teams_under_each_method(method, totals, team_totals):
    scored = sheet("A1 B1 A2 B2", ["out", 10, 20, 40], teams="ABAB", rules=rules(method=method))
    assert scored.totals == totals
    assert {each.team: each.total for each in standings(scored)} == team_totals
    assert winning(scored) == ["A1 A2"]


def test_a_newcomers_single_hand_does_not_thin_out_a_teams_total():
    hands = [["out", 100, 255, 50, "-"], [100, "out", 100, 100, "-"], [10, 70, "out", 75, 45]]
    scored = sheet("A1 B1 A2 B2 A3", *hands, teams="ABABA")
    assert [(each.team, each.deciding_figure) for each in standings(scored)] == [
        ("B", "61.7 a hand, 370 in all"),
        ("A", "65.7 a hand, 460 in all"),
    ]


def test_a_leaver_does_not_help_a_team():
    hands = [[40, "out", 40, 62], *[[40, "out", "-", 85]] * 2]
    scored = sheet("A1 B1 A2 B2", *hands, teams="ABAB", away="A2")
    assert [(each.team, each.total, each.average) for each in standings(scored)] == [
        ("B", 157, "26.2 a hand"),
        ("A", 160, "40.0 a hand"),
    ]


def test_where_the_highest_wins_teams_rank_by_their_totals():
    hands = [["out", 50, 1, 50, 1], [30, "out", 30, 1, 30]]
    scored = sheet("A1 B1 A2 B2 A3", *hands, teams="ABABA", rules=rules("classic"))
    assert [(each.team, each.deciding_figure) for each in standings(scored)] == [
        ("A", "100"),
        ("B", "90"),
    ]


def test_unequal_teams_rank_by_points_a_hand():
    scored = sheet("A1 B1 A2 B2 A3", ["out", 25, 45, 25, 40], teams="ABABA")
    assert [(each.team, each.total) for each in standings(scored)] == [("A", 60), ("B", 50)]


def test_a_team_reaches_the_target_together():
    hands = [["out", 300, 1, 1], [1, 100, "out", 99]]
    assert goal_reached(sheet("A1 B1 A2 B2", *hands, teams="ABAB", rules=rules("classic")))
    assert not goal_reached(sheet("A1 B1 A2 B2", *hands, rules=rules("classic")))


def test_a_team_is_eliminated_together():
    limit = rules(ending="elimination", target=100)
    scored = sheet("A1 B1 A2 B2", ["out", 60, 1, 40], teams="ABAB", rules=limit)
    assert scored.eliminated == {"B1": 1, "B2": 1}
    assert goal_reached(scored)


def test_each_knockout_gives_the_winner_250_in_place_of_the_cards():
    hand = ["out", "knocked-out", "knocked-out", "draw10 3"]
    assert sheet("Ann Ben Cy Dee", hand, rules=rules("no-mercy")).totals["Ann"] == 553


def test_the_last_one_in_wins_even_with_a_higher_total_than_a_leaver():
    limit = rules(ending="elimination", target=100)
    scored = sheet("Ann Ben Cy", ["out", 50, 60], ["-", "out", 60], away="Ann", rules=limit)
    assert goal_reached(scored)
    assert winning(scored) == ["Ben"]


def test_the_eliminated_are_not_charged_for_the_hands_that_they_miss():
    limit = rules(ending="elimination", target=100, missed_hand="worst")
    scored = sheet("Ann Ben Cy", ["out", 5, 100], ["out", 30, "-"], rules=limit)
    assert scored.totals["Cy"] == 100
    assert scored.still_in == ("Ann", "Ben")


def test_a_teammate_who_has_not_played_does_not_thin_out_the_total():
    assert winning(sheet("A1 B1 A2 B2 A3", ["out", 10, 50, 10, "-"], teams="ABABA")) == ["B1 B2"]
