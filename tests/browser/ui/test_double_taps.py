"""One tap, one act: whatever the first tap puts under the finger, the second does not press it."""

import pytest
from playwright.sync_api import expect

from tests.support.notation import REFERENCE_HAND


@pytest.mark.parametrize("winner", REFERENCE_HAND)
def test_out(host, scorer, winner):
    scorer.double_tap(scorer.button(f"{winner} went out"))
    scorer.sees("Tap each card in the hand")
    scorer.has_sent_everything()
    assert host.hands() == [{winner: "out"}]


def test_save(three, join):
    ben = join("Ben")
    board = ben.page.url
    ben.tap("My cards", "7")
    ben.double_tap(ben.button("Save"))
    ben.sees("Your 7 is saved")
    assert ben.page.url == board


def test_but_a_card_key_counts_every_tap(three, join):
    ben = join("Ben")
    ben.tap("My cards")
    ben.double_tap(ben.button("7"), after_ms=40)
    ben.sees("2 cards")


def test_start(server, new_phone):
    phone = new_phone()
    phone.page.goto(server.url)
    phone.page.get_by_role("textbox", name="Players").fill("Ann, Ben, Cy, Dee, Eve, Fay")
    phone.double_tap(phone.button("Start"), after_ms=300)
    phone.sees("goes first")
    phone.follow("Hands")
    phone.sees("No hands yet")
    phone.page.goto(server.url)
    expect(phone.page.get_by_role("link", name="Ann's table")).to_have_count(1)


def test_start_of_the_next_game(host, scorer):
    host.enter(**REFERENCE_HAND)
    host.end()
    scorer.double_tap(scorer.button("Start"))
    scorer.sees("hand 1")
    assert (host.hands(), scorer.waiting()) == ([], 0)
    expect(scorer.page.locator("dialog[open]")).to_have_count(0)


def test_undo(host, scorer):
    host.enter(**REFERENCE_HAND)
    scorer.page.goto(scorer.page.url + "log")
    scorer.double_tap(scorer.page.get_by_role("button", name="Undo").first)
    scorer.sees("Undid")
    assert "Redid" not in "".join(host.log())
    assert not any(host.hands())


def test_end_the_day(host, scorer):
    host.enter(Ann="out")
    scorer.sees("Ann went out.")
    scorer.double_tap(scorer.button("End the day"))
    expect(scorer.button("End anyway")).to_be_visible()
    assert not host.board.over


def test_left_for_today(host, scorer):
    scorer.follow("Table")
    scorer.double_tap(scorer.button("Left for today: Ben"))
    expect(scorer.button("Back in: Ben").or_(scorer.button("Deal in: Ben"))).to_be_visible()
    expect(scorer.page.get_by_role("button", name="Left for today")).to_have_count(4)


def test_the_referee_keeps_quick_taps_on_a_slow_link(join, wifi):
    phone = join(through=wifi)
    phone.page.goto(phone.page.url + "referee")
    wifi.fault = lambda line: ("slow", 0.5)
    phone.tap("Draw Two", "Skip")
    phone.sees_status("Dee faces 2 cards")


def test_a_preset_followed_at_once_by_save_saves_that_preset(host, join, wifi):
    phone = join(through=wifi)
    phone.page.goto(phone.page.url + "rules/edit")
    wifi.fault = lambda line: ("slow", 0.5)
    phone.tap("Classic", "Save")
    phone.sees("The rules are now Classic")
