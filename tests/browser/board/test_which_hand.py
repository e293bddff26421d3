"""Every tap lands in the hand and the game that the player meant."""

import pytest
from playwright.sync_api import expect

from tests.support.phone import go_offline

FIRST = {"Ann": "out", "Ben": "7 skip", "Cy": "3"}
SECOND = {"Ann": "wild", "Ben": "out", "Cy": "9"}


@pytest.fixture
def wait(clock):
    def pass_time(*phones, **span):
        clock.advance(**span)
        for phone in phones:
            phone.pass_time(**span)

    return pass_time


def test_cards_that_a_neighbour_entered_minutes_ago_are_asked_about(three, join, wait):
    cy = join("Cy")
    three.invite("Ben").enter(Ann="out", Ben="4", Cy="wild 6")
    cy.sees_totals(Cy=56)
    wait(cy, seconds=125)
    cy.tap("My cards")
    cy.sees("Ben entered 56 for you in hand 1. Same hand, or a new one?")
    cy.tap("Same hand", "Start afresh", "Wild", "9", "Save")
    cy.sees_totals(Cy=59)
    assert len(three.hands()) == 1


def test_a_hand_that_was_left_waiting_for_a_player_is_offered_to_him(three, join):
    ben, cy = join("Ben"), join("Cy")
    three.enter(Ann="out", Ben="4")
    ben.sees_status("Waiting for Cy")
    ben.tap("Next hand", "I went out")
    cy.sees("Hand 1 is unfinished")
    cy.tap("My cards", "Same hand", "9", "Save")
    cy.sees_totals(Ann=-25, Ben=4, Cy=9)
    assert three.hands() == [{"Ann": "out", "Ben": "4", "Cy": "9"}, {"Ben": "out"}]


def test_a_missed_card_can_be_added_to_the_entry_that_completed_a_hand(three, join):
    three.enter(Ann="out", Ben="4")
    cy = join("Cy")
    cy.enter_own("9")
    cy.sees_totals(Cy=9)
    cy.tap("My cards", "Same hand", "Skip", "Save")
    cy.sees_totals(Cy=29)
    assert len(three.hands()) == 1


def test_his_own_cards_tapped_on_top_of_a_neighbours_entry_are_not_added_unasked(three, join):
    three.invite("Ben").enter(Ann="out", Cy="wild 6")
    cy = join("Cy")
    cy.tap("My cards")
    cy.sees("Ben already entered 2 cards")
    expect(cy.button("Start afresh")).to_be_visible()
    cy.tap("Wild", "9", "Save", "Only the ones just tapped")
    cy.has_sent_everything()
    assert three.hands() == [{"Ann": "out", "Cy": "wild 9"}]


def test_an_untouched_keypad_gives_way_when_its_player_saves_elsewhere(three, scorer):
    three.enter(Ann="out", Ben="4")
    scorer.sees_status("Waiting for Cy")
    scorer.tap("Cy's cards")
    three.invite("Cy").enter(Cy="9")
    expect(scorer.keypad("Cy")).to_have_count(0)
    scorer.sees_status("Cy goes first")


def test_a_touched_keypad_says_what_happened(three, scorer):
    three.enter(Ann="out", Ben="4")
    scorer.sees_status("Waiting for Cy")
    scorer.tap("Cy's cards", "5")
    three.invite("Cy").enter(Cy="9")
    scorer.sees("Cy has entered 9 on another phone")
    scorer.tap("Leave it at 9")
    scorer.sees_totals(Cy=9)


def test_hands_entered_offline_after_the_game_ended_are_asked_about_once(three, join, wifi, wait):
    three.enter(**FIRST)
    cy, finished = join("Cy", through=wifi), three.board.id
    go_offline(wifi, cy)
    three.end()
    three.start_next("Ann Ben Cy")
    for hand in (SECOND, FIRST):
        wait(cy, minutes=5)
        cy.enter(**hand)
    wifi.mend()
    cy.sees("Which game is this from?")
    cy.tap("The new game")
    cy.has_sent_everything()
    assert (three.hands(finished), three.hands()) == ([FIRST], [SECOND, FIRST])


@pytest.mark.parametrize("minutes_a_hand", [0, 5])
def test_a_hand_that_only_an_offline_phone_has_goes_in_where_it_was_played(
    three, join, wifi, wait, minutes_a_hand
):
    ann = join("Ann", through=wifi)
    go_offline(wifi, ann)
    ann.enter(**FIRST)
    wait(ann, minutes=minutes_a_hand)
    ann.enter(**SECOND)
    three.invite("Ben").enter(**SECOND)
    wifi.mend()
    ann.tap("Mine is another hand")
    ann.has_sent_everything()
    assert three.hands() == [FIRST, SECOND]
    ann.sees_status("Ann goes first")


def test_a_hand_entered_twice_is_voided_with_one_tap(three, scorer):
    three.enter(**FIRST)
    three.enter(**FIRST)
    scorer.tap("Void hand 2")
    scorer.sees_totals(Ann=-25, Ben=27, Cy=3)


def test_a_hand_can_be_moved_from_its_page(three, scorer):
    three.enter(**SECOND)
    three.enter(**FIRST)
    scorer.follow("Fix hand 2")
    scorer.tap("Move this hand", "Before hand 1")
    expect(scorer.page.get_by_role("table", name="Score sheet")).to_be_visible()
    assert three.hands() == [FIRST, SECOND]


def test_an_uncounted_hand_shows_without_scrolling_on_a_small_phone(host, join):
    host.start("Ann, Ben, Cy, Dee, Eve, Fay")
    host.enter(Ann="out", Ben=1, Cy=2, Dee=3, Eve=4)
    host.enter(hand=2, Ben="out")
    fay = join("Fay", viewport={"width": 360, "height": 560})
    link = fay.page.get_by_role("link", name="Finish hand 1")
    dock = fay.page.locator(".dock").bounding_box()
    assert 0 < link.bounding_box()["y"] < dock["y"] - link.bounding_box()["height"]
