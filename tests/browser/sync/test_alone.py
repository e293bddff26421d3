"""One phone keeps score with no server."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.phone import go_offline
from tests.support.serving import serving
from tests.support.tls import https, is_ready_for_offline

HAND = {"Ann": "out", "Ben": "7 skip", "Cy": "3"}


def play_classic_to_500(phone):
    phone.enter(Ann="out", Ben=200, Cy="wild 3")
    phone.sees_totals(Ann=253, Ben=0, Cy=0)
    phone.sees("worked out on this phone")
    phone.enter(Ben="out", Ann="9", Cy="1")
    phone.enter(Ann="out", Ben=190, Cy=60)
    phone.sees_status("Ann wins")
    phone.sees_totals(Ann=503, Ben=10)


def play_a_hand_read_a_rule_and_correct_it(phone):
    phone.sees_totals(Ann=0, Ben=0, Cy=0)
    phone.enter(Cy="out", Ann="skip", Ben="4")
    phone.open_tab("Rules")
    phone.page.get_by_role("searchbox").fill("challenge")
    phone.sees("a wrong challenger draws 6")
    phone.open_tab("Hands")
    phone.press(phone.page.get_by_role("button", name="Ann, hand 1").first)
    phone.tap("Take back Skip", "Wild", "Save")
    phone.open_tab("Board")
    phone.sees_totals(Cy=54)


def holds_both_games(host, first):
    assert host.hands(first) == [
        {"Ann": "out", "Ben": 200, "Cy": "wild 3"},
        {"Ben": "out", "Ann": "9", "Cy": "1"},
        {"Ann": "out", "Ben": 190, "Cy": 60},
    ]
    assert host.hands() == [{"Cy": "out", "Ann": "wild", "Ben": "4"}]
    assert len(host.history()) == 1


def test_two_games_of_classic_with_the_server_stopped(app, host, new_phone):
    first = host.start("Ann, Ben, Cy", preset="classic").board.id
    with serving(app) as server:
        phone = new_phone().join(f"{server.url}/j/{host.code()}", "Just keep score")
        phone.is_ready_to_go_offline()
    phone.sees("Offline.")
    play_classic_to_500(phone)
    phone.tap("Play again")
    play_a_hand_read_a_rule_and_correct_it(phone)
    starts = phone.status.text_content()

    with serving(app, server.port):
        phone.has_sent_everything()
        phone.does_not_see("on this phone")
        phone.sees_status(starts)
        phone.does_not_see("differs")
    holds_both_games(host, first)


def test_the_same_on_https_across_a_restart_and_a_change_of_day(
    app, host, phone_with_profile, tls, clock
):
    first = host.start("Ann, Ben, Cy", preset="classic").board.id
    with phone_with_profile(tls.flag) as phone:
        phone.set_clock(clock.now())
        with serving(app, tls=tls.certificate) as server:
            phone.join(f"{https(server)}/j/{host.code()}", "Just keep score")
            is_ready_for_offline(phone)
        phone.sees("Offline.")
        play_classic_to_500(phone)

    clock.advance(days=1)
    with phone_with_profile(tls.flag) as phone:
        phone.set_clock(clock.now() - timedelta(hours=1))
        phone.page.goto(f"{https(server)}/app")
        phone.sees_status("Ann wins")
        phone.tap("Start offline")
        phone.page.reload()
        play_a_hand_read_a_rule_and_correct_it(phone)
        phone.pass_time(hours=1)
        with serving(app, server.port, tls.certificate):
            phone.has_sent_everything()
    holds_both_games(host, first)
    assert host.history()[0].startswith("Monday 2 March")
    assert host.board.record["day"] == "2026-03-03"


def test_a_lunch_with_a_leaver_an_ending_and_a_rematch(three, join, wifi):
    monday = three.board.id
    phone = join(through=wifi)
    go_offline(wifi, phone)
    phone.enter(**HAND)
    phone.sees_status("Ben goes first")
    expect(phone.page.get_by_text("Fix hand").locator("visible=true")).to_have_count(1)
    phone.tap("Cy went out", "9", "Save and next", "Left for today")
    phone.sees_status("Ann goes first")
    phone.enter(Ann="out", Cy="wild")
    phone.tap("Back in: Ben")
    phone.enter(Ben="out", Ann="1", Cy="2")
    phone.tap("End the day")
    phone.sees_status("Ann wins")
    phone.tap("Reopen", "End the day", "Play again")
    phone.sees("30 earlier today")
    phone.sees_status("Cy goes first")

    phone.open_tab("Hands")
    phone.press(phone.page.get_by_role("button", name="Ben, hand 1"))
    phone.tap("Wild", "Save")
    phone.page.go_back()
    phone.sees_status("Ben goes first")
    wifi.mend()
    phone.has_sent_everything()
    phone.sees("52 earlier today")
    assert three.hands(monday) == [
        HAND | {"Ben": "7 skip wild"},
        {"Cy": "out", "Ann": "9", "Ben": "sat-out"},
        {"Ann": "out", "Cy": "wild"},
        {"Ben": "out", "Ann": "1", "Cy": "2"},
    ]


def test_a_phone_with_part_of_a_hand_claims_nothing(three, join, wifi):
    three.enter(**HAND)
    ben = join("Ben", through=wifi)
    go_offline(wifi, ben)
    ben.sees_status("Ben goes first")
    ben.tap("I went out", "New hand", "Next hand")
    ben.sees_status("Hand 3")
    ben.sees_totals(Ann=-25, Ben=27)
    expect(ben.row("Ben")).to_contain_text("waiting: out")
    ben.does_not_see("hand 2 ·")
    ben.does_not_see("+27")
    ben.tap("End the day", "End anyway")
    ben.sees("can't say who won")


@pytest.mark.parametrize("plays_again", [False, True])
def test_the_servers_totals_take_over_and_a_difference_is_pointed_out(
    three, join, wifi, plays_again
):
    three.enter(**HAND)
    phone = join(through=wifi)
    go_offline(wifi, phone)
    phone.pass_time(minutes=5)
    phone.enter(Ben="out", Ann="1", Cy="2")
    phone.sees_totals(Cy=5)
    if plays_again:
        phone.tap("End the day", "Play again")
    three.enter(hand=1, Cy="wild", replaces=HAND)
    wifi.mend()
    phone.sees("Cy has 52, not 5")
    phone.tap("OK")
    phone.does_not_see("not 5")


@pytest.mark.parametrize(
    ("answer", "hands"), [("It is the same game", 3), ("End it, and start the new one", 1)]
)
def test_a_new_game_begun_while_others_played_on(three, join, wifi, answer, hands):
    three.enter(**HAND)
    phone = join(through=wifi)
    go_offline(wifi, phone)
    phone.tap("End the day", "Play again")
    phone.enter(Cy="out", Ann="1", Ben="2")
    three.enter(Ben="out", Ann=4, Cy=5)
    wifi.mend()
    phone.tap("Leave it as it is", answer)
    phone.has_sent_everything()
    assert (len(three.hands()), three.hands()[-1]) == (hands, {"Cy": "out", "Ann": "1", "Ben": "2"})


def test_the_home_page_sends_whole_games_too(three, join, wifi):
    phone = join(through=wifi)
    go_offline(wifi, phone)
    phone.enter(**HAND)
    phone.tap("End the day", "Play again")
    phone.enter(Cy="out", Ann="1", Ben="2")
    wifi.fault = lambda line: "drop" if "/t/" in line else None
    phone.page.goto(wifi.url)
    wifi.mend()
    phone.has_sent_everything()
    assert (len(three.history()), three.board.totals) == (1, {"Cy": -25, "Ann": 1, "Ben": 2})


def test_a_start_whose_answer_is_lost_keeps_its_hands_apart(three, join, wifi):
    monday = three.board.id
    phone = join(through=wifi)
    go_offline(wifi, phone)
    phone.enter(**HAND)
    phone.tap("End the day", "Play again")
    phone.enter(Cy="out", Ann="1", Ben="2")

    def loses_the_start(line):
        return "lose" if "/actions" in line and three.board.over else None

    wifi.fault = lambda line: (
        "drop" if "/actions" in line and three.board.id != monday else loses_the_start(line)
    )
    expect(phone.page.locator("[data-game]")).not_to_have_id(f"game-{monday}")
    wifi.always("drop")
    phone.enter(Ben="out", Ann="5", Cy="6")
    phone.sees_totals(Ann=6, Ben=-23, Cy=-19)
    wifi.mend()
    phone.has_sent_everything()
    assert three.hands() == [
        {"Cy": "out", "Ann": "1", "Ben": "2"},
        {"Ben": "out", "Ann": "5", "Cy": "6"},
    ]


def test_an_ending_that_is_undone_offline_leaves_no_trace(three, join, wifi):
    three.enter(**HAND)
    phone = join(through=wifi)
    go_offline(wifi, phone)
    phone.tap("End the day", "Undo")
    phone.sees_status("Ben goes first")
    three.end()
    wifi.mend()
    phone.has_sent_everything()
    phone.sees_status("Ann wins")


def test_changing_flips_side_offline_asks_again_for_the_cards_that_it_clears(host, join, wifi):
    host.start("Ann, Ben, Cy", preset="flip")
    phone = join(through=wifi)
    go_offline(wifi, phone)
    phone.tap("Ann went out", "Light side", "Draw One", "Save and next", "Other side")
    phone.tap("Change the side", "Draw Five", "Save")
    phone.sees_status("Waiting for Ben")
    phone.sees_totals(Ann=0)
