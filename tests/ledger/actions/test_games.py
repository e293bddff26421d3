from datetime import UTC, datetime

import pytest

from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES

SEVEN = "Ann, Ben, Cy, Dee, Eli, Fay, Gus"


def test_the_lowest_total_wins_the_day_and_a_tie_is_shared(host):
    host.enter(**REFERENCE_HAND)
    host.enter(Ann=28, Ben=1, Cy="out", Dee=1, Eli=1)
    host.enter(1, Cy=28, replaces={"Cy": 3})
    host.end()
    assert host.board.status == "Ann and Cy share the win"


def test_ending_points_out_an_unfinished_hand_and_keeps_it(host):
    host.enter(**REFERENCE_HAND)
    host.enter(Ann="out", Ben=1, Cy=1, Dee=1)
    end = f"games/{host.board.id}/end"
    assert "Eli has no cards entered" in host.asked(end)
    host.do(end, anyway="yes")
    assert "Hand 2 is unfinished" in host.board.text

    host.enter(2, Eli=1)
    assert host.board.over
    assert host.board.totals["Ann"] == -50


def test_a_forgotten_game_ends_by_itself_at_four_table_time(app, clock):
    host = Device(app).start("Ann, Ben", time_zone="America/Los_Angeles")
    host.enter(Ann="out", Ben=5)
    tag = host.get("frame").headers["ETag"]
    clock.set(datetime(2026, 3, 3, 11, 59, tzinfo=UTC))
    assert not host.board.over
    clock.advance(minutes=2)
    assert host.board.status == "Ann wins"
    assert host.get("frame", headers={"If-None-Match": tag}).status_code == 200


def test_a_late_hand_does_not_bring_a_forgotten_game_back(host, clock):
    host.enter(**REFERENCE_HAND)
    clock.advance(days=1)
    host.enter(2, **REFERENCE_HAND)
    assert host.board.over
    assert host.board.totals["Dee"] == 198


def test_a_waiting_entry_is_dated_when_it_was_made(host, clock):
    clock.advance(hours=20)
    host.send(host.change({"Ann": "out"}, waited_ms=20 * 3600 * 1000), hand=1)
    assert "2 March at 12:00" in host.page(f"games/{host.board.id}/hands/1").text


def test_a_reopened_game_has_a_new_day(host, clock):
    host.enter(**REFERENCE_HAND)
    clock.advance(days=1)
    host.do(f"games/{host.board.id}/reopen")
    assert host.board.status == "Dee goes first"
    clock.advance(days=1)
    assert host.board.over


def test_the_next_game_offers_the_last_players_and_the_high_scorer_goes_first(host, clock):
    host.enter(**REFERENCE_HAND)
    clock.advance(days=4)
    host.do("players", name="Zed")
    ticks = host.page().one(css_class="seating").all("label")
    assert [t.text for t in ticks if "checked" in t.one("input").attributes] == [*REFERENCE_HAND]
    assert ticks[-1].text == "Zed"

    host.start_next("Ann Ben Cy", players="Fay")
    assert (host.board.status, host.board.reason) == (
        "Ben goes first",
        "77 on Monday; Dee, on 99, is not in this game",
    )
    assert host.board.totals == dict.fromkeys(["Ann", "Ben", "Cy", "Fay"], 0)


def test_the_second_start_joins_the_first(host):
    host.end()
    next_game = f"games/{host.board.id}/next"
    everyone = [host.player(name) for name in REFERENCE_HAND]
    host.do(next_game, player=everyone[:2])
    host.invite().do(next_game, player=everyone[2:])
    assert [list(board.totals) for board in host.boards()] == [["Ann", "Ben"]]


def test_reopening_takes_back_a_start_tapped_too_soon(host):
    host.enter(**REFERENCE_HAND)
    first_game = host.board.id
    host.end()
    host.start_next("Ann Ben")
    host.do(f"games/{first_game}/reopen")
    assert [board.totals for board in host.boards()] == [REFERENCE_SCORES]


def test_a_player_sits_in_one_open_game_at_most(host):
    first_game = host.board.id
    host.end()
    host.start_next("Ann Ben")
    host.enter(Ann="out", Ben=1)
    assert "Ann is playing in another game" in host.refused(f"games/{first_game}/reopen")


def test_the_lot_is_drawn_once(host):
    drawn = host.board.status
    host.do("players", name="Fay")
    assert (host.invite().board.status, host.board.reason) == (drawn, "drawn by lot")


def test_a_first_player_with_no_card_names_someone_else_for_that_hand_only(host):
    host.enter(**REFERENCE_HAND)
    host.do(f"games/{host.board.id}/hands/2/first", player=host.player("Cy"))
    assert (host.board.status, host.board.reason) == ("Cy goes first", "named to start")
    host.enter(**REFERENCE_HAND)
    assert host.board.status == "Dee goes first"


def test_the_deal_moves_clockwise_and_past_an_empty_seat(app):
    host = Device(app).start("Ann, Ben, Cy, Dee", preset="classic")
    names = ["Ann", "Ben", "Cy", "Dee"] * 3
    dealer = names.index(host.board.reason.removeprefix("left of ").partition(",")[0])
    assert host.board.status == f"{names[dealer + 1]} goes first"

    host.enter(Ann="out", Ben=1, Cy=1, Dee=1)
    assert host.board.reason == f"left of {names[dealer + 1]}, who deals"
    host.do(f"players/{host.player(names[dealer + 1])}/leave")
    assert host.board.reason == f"left of {names[dealer + 2]}, who deals"
    assert host.board.status == f"{names[dealer + 3]} goes first"


def test_seven_players_are_asked_how_to_play(app):
    response = Device(app).client.post("/tables", data={"players": SEVEN})
    assert response.status_code == 409
    assert "Games side by side" in response.text
    assert "Two teams" in response.text


@pytest.mark.parametrize(
    ("count", "sizes"), [(7, [4, 3]), (12, [6, 6]), (13, [5, 4, 4]), (25, [5] * 5)]
)
def test_games_side_by_side_are_split_evenly(app, count, sizes):
    host = Device(app).start(",".join(f"P{n}" for n in range(count)), arrangement="side-by-side")
    assert [len(board.totals) for board in host.boards()] == sizes


def test_a_game_has_twenty_seats_at_most(app):
    fields = {"players": ",".join(f"P{n}" for n in range(21)), "arrangement": "teams"}
    assert "at most 20 seats" in Device(app).client.post("/tables", data=fields).text


def test_a_name_can_be_moved_between_games(app):
    host = Device(app).start(SEVEN, arrangement="side-by-side")
    host.do(f"games/{host.boards()[1].id}/seats/{host.player('Ann')}")
    assert [" ".join(board.totals) for board in host.boards()] == ["Ben Cy Dee", "Ann Eli Fay Gus"]


def test_one_game_ends_and_plays_again_while_the_other_goes_on(app):
    host = Device(app).start(SEVEN, arrangement="side-by-side")
    host.enter(Ann="out", Ben=1, Cy=2, Dee=3)
    host.end()
    assert [board.over for board in host.boards()] == [True, False]
    host.start_next("Ann Ben Cy")
    assert [" ".join(board.totals) for board in host.boards()] == ["Ann Ben Cy", "Eli Fay Gus"]
    assert host.boards()[0].reason.startswith("2 earlier today;")


@pytest.mark.parametrize(
    ("arrangement", "boards"),
    [
        ("together", [{"Ann": -25, "Ben": 1, "Cy": 2, "Dee": 3, "Eli": 4, "Fay": 5, "Gus": 0}]),
        ("side-by-side", [{"Ann": 0, "Ben": 0, "Cy": 0, "Dee": 0}, {"Eli": 0, "Fay": 0, "Gus": 0}]),
    ],
)
def test_a_seventh_who_arrives_mid_game(app, arrangement, boards):
    host = Device(app).start(SEVEN.removesuffix(", Gus"))
    host.enter(Ann="out", Ben=1, Cy=2, Dee=3, Eli=4, Fay=5)
    assert "Just deal Gus in" in host.refused("players", name="Gus")
    host.do("players", name="Gus", arrangement=arrangement)
    assert [board.totals for board in host.boards()] == boards


def test_teams_alternate_and_a_newcomer_joins_the_smaller(app):
    host = Device(app).start(SEVEN, arrangement="teams")
    host.do("players", name="Hal")
    host.enter(Ann="out", Ben=1, Cy=2, Dee=4, Eli=8, Fay=16, Gus=32, Hal=64)
    assert (host.board.totals["Team A"], host.board.totals["Team B"]) == (17, 85)
    host.do(f"games/{host.board.id}/seats/{host.player('Hal')}", team="A")
    host.end()
    assert host.board.status == "Team B wins"  # 21 among three, against 81 among five
