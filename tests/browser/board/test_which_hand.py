"""Every tap lands in the hand that its player meant."""

from playwright.sync_api import expect

from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.phone import go_offline


def test_two_save_keys_cost_no_tap(host, join, wait):
    scorer, cy = join(), join("Cy")
    host.enter(Ann="out", Ben=9, Dee=1, Eli=2)
    cy.sees_status("Waiting for Cy")
    wait(scorer, cy, seconds=90)

    # Cy forgot hand 1, and is the first to enter hand 2.
    cy.taps = 0
    cy.tap("My cards", "Wild", "4", "Skip")
    expect(cy.button("Same hand")).to_contain_text("Ann went out, 2 min")
    cy.tap("New hand")
    assert cy.taps == 3 + 2
    scorer.sees("Hand 1 is unfinished")
    scorer.sees_status("Waiting for Ann, Ben, Dee and Eli")
    wait(scorer, cy, minutes=5)

    # One phone enters a third hand whole, and chooses once.
    scorer.taps = 0
    scorer.tap("Ann went out", "7", "Skip", "Wild", "New hand", "0", "3", "Save and next")
    scorer.tap("Draw Two", "Draw Two", "9", "Wild Draw Four", "Save and next", "5", "Save")
    scorer.sees_totals(**REFERENCE_SCORES)
    assert (scorer.taps, host.hands()[1:]) == (15, [{"Cy": "wild 4 skip"}, REFERENCE_HAND])

    # Someone else entered his last hand. On an empty keypad, a key only chooses.
    cy.tap("My cards")
    cy.sees("Someone entered 3 for Cy in hand 3.")
    cy.tap("Same hand", "Wild", "9", "Save", "Only the ones just tapped")
    cy.sees_totals(Cy=59)
    cy.tap("My cards", "Same hand", "1", "Save")
    cy.sees_totals(Cy=60)

    # A quarter of an hour's pause is no doubt. Going out in an old hand has the two buttons.
    wait(scorer, cy, minutes=15)
    cy.enter_own("2")
    wait(scorer, cy, minutes=2)
    scorer.tap("Ben went out", "Close", "Same hand")
    scorer.sees("Ben went out.")
    assert (host.hands()[3], host.question) == ({"Cy": "2", "Ben": "out"}, None)


def test_a_keypad_follows_the_table_and_nothing_on_it_is_thrown_away(three, scorer):
    cy = three.invite("Cy")
    first = three.enter(Ann="out", Ben="4")
    scorer.sees_status("Waiting for Cy")
    scorer.tap("Cy's cards")
    entry = cy.enter(Cy="9")
    expect(scorer.keypad("Cy")).to_have_count(0)
    three.undo(entry)
    scorer.sees_status("Waiting for Cy")
    scorer.tap("Cy's cards", "5")
    entry = cy.enter(Cy="9")
    scorer.sees("Cy entered 9 for Cy in hand 1")
    scorer.tap("Same hand", "9")
    scorer.sees_totals(Cy=9)

    scorer.tap("Ben went out", "1", "Save and next", "Type total", "9", "9", "Left for today")
    scorer.sees_totals(Cy=108)
    expect(scorer.row("Cy")).to_contain_text("left")
    scorer.tap("Undo")
    scorer.sees_status("Waiting for Cy")
    expect(scorer.row("Cy")).not_to_contain_text("left")

    # Next hand lasts only as long as the hand that it left.
    scorer.tap("Next hand")
    scorer.sees_status("Hand 3")
    three.do(f"changes/{first}/undo-back-to")
    scorer.sees("hand 1")
    scorer.enter(Ann="out", Ben="1", Cy="2")
    scorer.has_sent_everything()
    assert three.hands()[0] == {"Ann": "out", "Ben": "1", "Cy": "2"}


def test_a_disagreement_in_a_pocket_is_a_question_on_every_phone(three, join, wifi, wait):
    cy, ben = join("Cy", through=wifi), join("Ben", language="de")
    go_offline(wifi, cy)
    cy.enter_own("wild 9")
    three.invite("Ann").enter(Ann="out", Ben=4, Cy=12)
    wait(cy, minutes=5)
    cy.tap("My cards", "7", "New hand")
    cy.sees("2 hands are waiting on this phone")
    wifi.mend()
    cy.has_sent_everything()
    cy.sees("Cy's cards in hand 1?")
    cy.sleep()
    ben.sees("Cy's cards in hand 1?")
    ben.double_tap(ben.button("59"))
    ben.sees_totals(Cy=59)
    assert three.hands()[1:] == [{"Cy": "7"}]
    ben.tap("Undo")
    ben.sees_totals(Cy=12)
    ben.tap("12")
    ben.does_not_see("Cy's cards in hand 1?")

    # It wakes two hands behind, and its keypad does not wait for the news.
    three.enter(hand=2, Ann=1, Ben="out")
    three.enter(Ann="out", Ben=2, Cy=3)
    wait(cy, minutes=5)
    wifi.fault = lambda line: ("slow", 0.5)
    cy.wake()
    cy.tap("My cards", "8")
    cy.sees("entered 3 for Cy in hand 3")
    cy.tap("New hand")
    cy.has_sent_everything()
    assert (three.hands()[3], three.question) == ({"Cy": "8"}, None)
