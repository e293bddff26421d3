import pytest
from playwright.sync_api import expect

from tests.support.phone import go_offline
from tests.support.serving import eventually

PILE = {"Ann": "pile 7 skip", "Ben": "in-pile", "Cy": "in-pile"}


@pytest.fixture
def classic(host):
    return host.start("Ann, Ben, Cy", preset="classic")


@pytest.mark.parametrize("offline", [False, True])
def test_who_went_out_count_the_pile_save_and_the_table_remembers(classic, join, wifi, offline):
    phone = join(through=wifi)
    if offline:
        go_offline(wifi, phone)
    phone.tap("Ann went out", "7", "One pile", "Skip", "Save")
    phone.sees_totals(Ann=27, Ben=0, Cy=0)
    phone.taps = 0
    phone.tap("Ben went out", "Wild", "Save")
    phone.sees_totals(Ben=50)
    assert phone.taps == 3

    phone.tap("Cy went out", "One by one", "1", "Save and next", "2", "Save", "Ann went out")
    expect(phone.keypad("Ben")).to_be_visible()
    wifi.mend()
    phone.has_sent_everything()
    assert classic.hands()[:3] == [
        PILE,
        {"Ben": "pile wild", "Ann": "in-pile", "Cy": "in-pile"},
        {"Cy": "out", "Ann": "1", "Ben": "2"},
    ]


def test_the_pile_follows_a_change_of_winner_and_can_be_corrected(classic, join):
    classic.enter(**PILE)
    phone = join()
    phone.tap("Ben went out", "9", "Not Ben?", "Cy", "Save")
    phone.sees_totals(Ann=27, Ben=0, Cy=9)
    phone.follow("Fix hand 2")
    phone.tap("Not Cy?", "Ben", "Ann's cards", "Wild", "Save")
    phone.has_sent_everything()
    assert classic.hands()[1] == {"Ben": "pile 9 wild", "Ann": "in-pile", "Cy": "in-pile"}


def test_a_correction_stays_in_sight_while_a_slow_page_is_fetched_again(classic, join, wifi):
    classic.enter(**PILE)
    phone = join(through=wifi)
    phone.follow("Fix hand 1")
    wifi.fault = lambda line: ("slow", 3) if "/hands/1" in line else None
    phone.tap("Not Ann?", "Ben")
    eventually(lambda: classic.hands()[0]["Ann"] == "in-pile")
    phone.page.wait_for_timeout(1000)  # the answer is here by now, and the page is not
    phone.tap("Cy's cards", "Wild", "Save")
    phone.has_sent_everything()
    assert classic.hands()[0] == {"Ben": "pile 7 skip wild", "Ann": "in-pile", "Cy": "in-pile"}


def test_someone_can_sit_out_of_a_pile(host, join):
    host.start("Ann, Ben, Cy, Dee", preset="classic").enter(**PILE, Dee="in-pile")
    phone = join()
    phone.tap("Cy went out")
    phone.choose("Dee")
    phone.tap("Sat out", "Type total", "4", "0", "Save")
    phone.sees("The pile of 40 is saved")
    assert host.hands()[1] == {
        "Cy": "pile =40",
        "Dee": "sat-out",
        "Ann": "in-pile",
        "Ben": "in-pile",
    }


def test_a_pile_that_gives_way_to_someones_own_cards_goes_whole(classic, join, wifi):
    phone = join(through=wifi)
    go_offline(wifi, phone)
    phone.tap("Ann went out", "One pile", "Wild", "Save")
    classic.enter(Ben="7")
    wifi.mend()
    phone.tap("Keep theirs")
    phone.sees_status("Waiting for Cy")
    phone.has_sent_everything()
    assert classic.hands() == [{"Ann": "out", "Ben": "7"}]


def test_a_loser_cannot_put_their_own_cards_in_place_of_the_pile(classic, join):
    scorer, ben = join(), join("Ben")
    scorer.tap("Ann went out", "One pile", "Type total", "4", "0", "Save")
    ben.sees_totals(Ann=40)
    ben.tap("My cards")
    ben.sees("Ben's cards are in the pile already. Same hand, or a new one?")
    ben.tap("Same hand")
    expect(ben.page.locator("#toast")).to_contain_text("Ben's cards are in the pile already.")
    expect(ben.page.locator("#keypad")).to_be_hidden()


@pytest.mark.parametrize(
    ("answer", "hands"),
    [
        ("Keep theirs", [PILE]),
        ("Use mine", [{"Ann": "out", "Ben": "skip"}]),
        ("Mine is another hand", [PILE, {"Ben": "skip"}]),
    ],
)
def test_own_cards_that_cross_with_a_pile_say_what_they_would_remove(classic, join, answer, hands):
    ben = join("Ben")
    ben.tap("My cards", "Skip")
    classic.enter(**PILE)
    ben.sees("Ben's cards are in the pile already.")
    expect(ben.button("Leave it as it is")).to_be_visible()
    ben.tap("Save")
    ben.sees("Yours would remove the pile")
    ben.tap(answer)
    ben.has_sent_everything()
    assert classic.hands() == hands


def test_a_pile_stays_whole_when_taking_it_apart_gives_way(host, join, wifi):
    host.start("Ann, Ben, Cy, Dee", preset="classic").enter(**PILE, Dee="in-pile")
    phone = join(through=wifi)
    phone.follow("Fix hand 1")
    go_offline(wifi, phone)
    phone.tap("Ben's cards", "One by one", "Skip", "Save")
    host.enter(hand=1, Ben="sat-out", replaces={"Ben": "in-pile"})
    wifi.mend()
    phone.tap("Keep theirs")
    phone.has_sent_everything()
    assert host.hands() == [{**PILE, "Ben": "sat-out", "Dee": "in-pile"}]


def test_a_losers_cards_are_not_shown_as_a_gain(classic, join):
    classic.enter(Ann="out", Ben=223)
    entered = join().button("Ben's cards")
    expect(entered).to_have_text("223")
    expect(entered).not_to_have_css("background-color", "rgb(23, 122, 72)")
