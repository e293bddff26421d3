import threading

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.serving import Running


def test_every_tab_updates(host, scorer):
    sheet, log = scorer.another_tab(), scorer.another_tab()
    sheet.follow("Hands")
    log.page.goto(scorer.page.url + "log")
    host.enter(**REFERENCE_HAND)
    scorer.sees_totals(**REFERENCE_SCORES)
    expect(sheet.page.get_by_role("row", name="Total −25 77 3 99 5")).to_be_visible()
    log.sees("Eli in hand 1: 5")


def test_an_update_keeps_what_is_being_typed_and_its_message(host, scorer):
    scorer.follow("Table")
    box = scorer.page.get_by_label("Add a player")
    box.fill("x" * 41)
    scorer.tap("Add")
    scorer.sees("at most 40 characters")
    host.do("players", name="Fay")
    scorer.sees("Fay")
    scorer.sees("at most 40 characters")
    expect(box).to_have_value("x" * 41)


def test_a_phone_catches_up_after_sleep(host, scorer):
    scorer.sleep()
    host.enter(**REFERENCE_HAND)
    scorer.sees_totals(Dee=0)
    scorer.wake()
    scorer.sees_totals(**REFERENCE_SCORES)


def test_under_plain_wsgi_the_board_polls(app, host, join):
    wsgi = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=wsgi.serve_forever).start()
    try:
        phone = join(through=Running(wsgi.port))
        host.enter(**REFERENCE_HAND)
        phone.sees_totals(**REFERENCE_SCORES)
    finally:
        wsgi.shutdown()


@pytest.mark.parametrize(
    ("answer", "totals", "status"),
    [
        ("Keep theirs", {"Ann": -25, "Ben": 77, "Cy": 3}, "Ben goes first"),
        ("Use mine", {"Ann": 9, "Ben": -25, "Cy": 3}, "Ann goes first"),
        ("Mine is another hand", {"Ann": -16, "Ben": 52, "Cy": 6}, "Ann goes first"),
    ],
)
def test_different_entries_raise_one_question_for_the_hand(
    host, join, wifi, answer, totals, status
):
    host.start("Ann, Ben, Cy")
    phone = join(through=wifi)
    wifi.always("drop")
    host.invite("Cy").enter(Ann="out", Ben="7 skip wild", Cy=3)
    phone.enter(Ben="out", Ann="9", Cy="3")
    wifi.mend()
    phone.sees("Theirs (Cy): 77 (7, Skip, Wild)")
    phone.sees("Mine: went out")
    phone.tap(answer)
    phone.sees_status(status)
    phone.sees_totals(**totals)
    phone.does_not_see("entered differently")


def test_a_slow_i_went_out_is_asked_about_and_may_be_a_new_hand(host, join):
    ann = join("Ann")
    host.invite("Ben").enter(**REFERENCE_HAND)
    ann.sees_status("Dee goes first")
    ann.tap("I went out")
    ann.sees("Ben entered that you went out in hand 1. Same hand, or a new one?")
    ann.tap("New hand")
    ann.sees_status("Waiting for Ben, Cy, Dee and Eli")


def test_no_card_to_start(host, scorer):
    host.enter(**REFERENCE_HAND)
    scorer.sees_status("Dee goes first")
    scorer.tap("No card to start?", "Cy")
    scorer.sees_status("Cy goes first")


def test_a_name_is_text_wherever_it_appears(host, join):
    sly = """<img src=x>'"&amp{{7*7}}"""
    host.start(f"Ann, {sly}")
    phone = join(sly)
    phone.enter(**{"Ann": "out", sly: "9"})
    phone.sees_status(f"{sly} goes first")
    for tab in ("Hands", "Log", "Table"):
        phone.follow(tab)
        phone.sees(sly)
        expect(phone.page.locator("img[src=x]")).to_have_count(0)


def test_side_by_side_each_phone_lands_on_its_own_game_and_follows_a_move(host, join):
    host.start("Ann, Ben, Cy, Dee, Eli, Fay, Gus", arrangement="side-by-side")
    ann, gus = join("Ann"), join("Gus")
    gus.enter(Eli="out", Fay="1", Gus="2")
    gus.sees_totals(Eli=-25)
    ann.sees_totals(Ann=0, Dee=0)
    expect(ann.row("Gus")).to_have_count(0)

    gus.follow("Table")
    gus.page.get_by_label("Edit Ann").click()
    gus.tap("To Game 2")
    gus.choose("This hand")
    ann.sees_totals(Ann=0, Eli=-25)


def test_a_scorekeepers_phone_stays_with_the_game_that_it_chose(host, join):
    host.start("Ann, Ben, Cy, Dee, Eli, Fay, Gus", arrangement="side-by-side")
    phone = join()
    phone.tap("Game 2")
    phone.enter(Eli="out", Fay="1", Gus="2")
    phone.follow("Hands")
    phone.sees("Gus")
    phone.follow("Board")
    phone.tap("End the day")
    phone.sees_status("Eli wins")
