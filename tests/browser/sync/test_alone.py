"""One phone keeps score with no server."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.device import Device
from tests.support.phone import go_offline
from tests.support.serving import serving
from tests.support.tls import https, is_ready_for_offline

HAND = {"Ann": "out", "Ben": "7 skip", "Cy": "3"}
ZOE = "Zoe {name}"  # which must not be taken for a template's blank


@pytest.mark.long
def test_two_games_of_classic_across_a_restart_and_a_change_of_day(
    app, host, phone_with_profile, tls, clock
):
    first = host.start("Ann, Ben, Cy", preset="classic").board.id
    with phone_with_profile(tls.flag) as phone:
        phone.set_clock(clock.now())
        with serving(app, tls=tls.certificate) as server:
            phone.join(f"{https(server)}/j/{host.code()}", "Just keep score")
            is_ready_for_offline(phone)
        phone.sees("Offline.")
        phone.enter(Ann="out", Ben=200, Cy="wild 3")
        phone.sees_totals(Ann=253, Ben=0, Cy=0)
        phone.sees("worked out on this phone")
        phone.enter(Ann="out", Ben=190, Cy=60)
        phone.sees_status("Ann wins")

    clock.advance(days=1)
    with phone_with_profile(tls.flag) as phone:
        phone.set_clock(clock.now() - timedelta(hours=1))
        phone.page.goto(f"{https(server)}/app")
        phone.sees_totals(Ann=503)
        phone.tap("Start offline")
        phone.page.reload()
        phone.enter(Cy="out", Ann="skip", Ben="4")
        phone.open_tab("Rules")
        phone.page.get_by_role("searchbox").fill("challenge")
        phone.sees("a wrong challenger draws 6")
        phone.open_tab("Hands")
        phone.press(phone.page.get_by_role("link", name="Ann, hand 1").first)
        phone.tap("Take back Skip", "Wild", "Save")
        phone.open_tab("Board")
        phone.sees_totals(Cy=54)
        starts = phone.status.text_content()
        phone.pass_time(hours=1)
        with serving(app, server.port, tls.certificate):
            phone.has_sent_everything()
            phone.does_not_see("on this phone")
            phone.sees_status(starts)
    assert host.hands(first) == [
        {"Ann": "out", "Ben": 200, "Cy": "wild 3"},
        {"Ann": "out", "Ben": 190, "Cy": 60},
    ]
    assert host.hands() == [{"Cy": "out", "Ann": "wild", "Ben": "4"}]
    assert host.history()[0].startswith("Monday 2 March")
    assert host.board.record["day"] == "2026-03-03"


def test_a_lunch_with_a_void_a_leaver_an_ending_and_a_rematch(three, join, wifi):
    monday = three.board.id
    phone = join(through=wifi)
    go_offline(wifi, phone)
    for _ in range(2):
        phone.enter(**HAND)
    phone.tap("Fix hand 2", "Void this hand")
    phone.sees_totals(Ben=27)
    phone.sees_status("Ben goes first")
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
    phone.press(phone.page.get_by_role("link", name="Ben, hand 1"))
    phone.tap("Wild", "Save")
    phone.page.go_back()
    phone.sees_status("Ben goes first")
    phone.enter(Cy="out", Ann="1", Ben="2")

    # The home page sends it all.
    wifi.fault = lambda line: "drop" if "/t/" in line else None
    phone.page.goto(wifi.url)
    phone.sees("6 hands are waiting on this phone")
    wifi.mend()
    phone.sees("What was waiting on this phone is saved.")
    phone.has_sent_everything()
    assert three.hands(monday) == [
        HAND | {"Ben": "7 skip wild"},
        HAND,
        {"Cy": "out", "Ann": "9", "Ben": "sat-out"},
        {"Ann": "out", "Cy": "wild"},
        {"Ben": "out", "Ann": "1", "Cy": "2"},
    ]
    assert "Ann −40 · Cy 30 · Ben 52" in three.history()[0]
    assert (three.board.totals, three.question) == ({"Cy": -25, "Ann": 1, "Ben": 2}, None)


def test_yesterdays_board_asks_new_day_and_a_lost_answer_mixes_no_hands(three, join, wifi, wait):
    three.enter(**HAND)
    monday, phone = three.board.id, join(through=wifi)
    go_offline(wifi, phone)
    wait(phone, days=1)
    phone.tap("Ann's cards", "New day", "Close")
    phone.enter(Cy="out", Ann="1", Ben="2")

    def loses_the_start(line):
        return ("lose" if three.board.id == monday else "drop") if "/entries" in line else None

    wifi.fault = loses_the_start
    expect(phone.page.locator("[data-game]")).not_to_have_id(f"game-{monday}")
    go_offline(wifi, phone)
    phone.enter(Ben="out", Ann="5", Cy="6")
    phone.sees_totals(Ann=6, Ben=-23, Cy=-19)
    wifi.mend()
    phone.has_sent_everything()
    assert three.hands(monday) == [HAND]
    assert three.hands() == [
        {"Cy": "out", "Ann": "1", "Ben": "2"},
        {"Ben": "out", "Ann": "5", "Cy": "6"},
    ]


def test_a_flip_keypad_never_waits_for_the_server(host, join, wifi):
    host.start("Ann, Ben, Cy", preset="flip")
    phone = join(through=wifi)
    phone.is_ready_to_go_offline()
    phone.tap("Ann went out")
    phone.has_sent_everything()
    wifi.fault = lambda line: ("late", 30)
    phone.tap("Light side")
    assert "Ann went out" in phone.keypad("Ben").text_content()
    assert phone.button("One pile").is_visible()
    phone.tap("Draw One", "Save and next", "Other side", "Change the side", "Draw Five", "Save")
    phone.sees_status("Waiting for Ben")
    phone.sees_totals(Ann=0)


@pytest.mark.long
def test_a_holiday_of_three_days_with_a_changed_line_up_and_newcomers(
    app, host, phone_with_profile, tls, clock
):
    other = Device(app).start("Yan, Zed")
    host.start("Ann, Ben, Cy").end()
    host.do("players", name="Dee, Eli")
    host.do(f"players/{host.player('Eli')}/retire")
    with phone_with_profile(tls.flag) as phone, serving(app, tls=tls.certificate) as server:
        phone.set_clock(clock.now())
        for table in (other, host):
            phone.join(f"{https(server)}/j/{table.code()}", "Just keep score")
            is_ready_for_offline(phone)

    @contextmanager
    def next_day():
        clock.advance(days=1)
        with phone_with_profile(tls.flag) as phone:
            phone.set_clock(clock.now())
            phone.page.goto(f"{https(server)}/app")
            phone.sees("Offline.")
            yield phone

    with next_day() as phone:
        expect(phone.page.get_by_role("checkbox", name="Dee")).not_to_be_checked()
        phone.does_not_see("Eli")
        phone.tick("Ben", "Dee")
        phone.page.get_by_role("textbox", name="Someone new").fill("dee")
        phone.tap("Start offline")
        phone.sees("dee is here already")
        phone.page.get_by_role("textbox", name="Someone new").fill("Zoe {name}")
        phone.tap("Start offline")
        phone.enter(Ann="out", Cy=5, Dee=30, **{ZOE: 12})
        phone.tap("End the day")
    with next_day() as phone:
        phone.tap("Start offline")
        phone.sees_status("Dee goes first")
        phone.enter(**{ZOE: "out"}, Ann=1, Cy=2, Dee=3)
        phone.page.once("dialog", lambda box: box.accept("Max"))
        phone.tap("Deal someone in", "Someone new", "Deal someone in", "Ben")
        expect(phone.row("Max").locator(".total")).to_have_text("–")
        phone.enter(Max="out", Ann=10, Ben=20, Cy=30, Dee=40, **{ZOE: 50})
    with next_day() as phone:
        phone.tap("Start offline")
        phone.enter(Ben="out", Ann=6, Cy=7, Dee=8, **{ZOE: 9}, Max=11)
        phone.follow("Your tables")
        phone.press(phone.page.get_by_role("link", name="Yan's table"))
        phone.sees_totals(Yan=0, Zed=0)
        phone.page.goto(f"{https(server)}/t/{host.slug}/")
        phone.sees_totals(Ben=-25, Max=11)
        with serving(app, server.port, tls.certificate):
            phone.has_sent_everything()
    assert host.question is None
    assert host.board.totals == {"Ben": -25, "Ann": 6, "Cy": 7, "Dee": 8, ZOE: 9, "Max": 11}
    wednesday, tuesday = (line.replace("\u00a0", " ") for line in host.history())
    assert f"Ann 11 · {ZOE} 25 · Cy 32 · Dee 43 · Max −25 · Ben 20" in wednesday
    assert f"Ann −25 · Cy 5 · {ZOE} 12 · Dee 30" in tuesday
