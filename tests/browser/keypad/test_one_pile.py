from playwright.sync_api import expect

from tests.support.phone import go_offline
from tests.support.serving import eventually

PILE = {"Ann": "pile 7 skip", "Ben": "in-pile", "Cy": "in-pile"}


def test_the_table_remembers_one_pile_with_a_server_or_without(host, join, wifi, wait):
    host.start("Ann, Ben, Cy", preset="classic")
    phone, ben = join(through=wifi), join("Ben")
    phone.tap("Ann went out", "7", "One pile", "Skip", "Save")
    ben.sees_totals(Ann=27, Ben=0, Cy=0)
    ben.tap("My cards")
    ben.sees("Ben's cards are in the pile already.")
    ben.tap("Same hand")
    expect(ben.page.locator("#keypad")).to_be_hidden()

    go_offline(wifi, phone)
    phone.taps = 0
    phone.tap("Ben went out", "Wild", "Save")
    phone.sees_totals(Ben=50)
    assert phone.taps == 3
    phone.tap("Ben went out", "9", "Not Ben?", "Cy", "Save")
    phone.sees_totals(Ben=50, Cy=9)
    phone.tap("Ann went out", "Close")
    wait(phone, minutes=5)
    phone.tap("Cy went out", "4", "New hand")
    phone.tap("Cy went out", "One by one", "1", "Save and next", "2", "Save", "Ann went out")
    expect(phone.keypad("Ben")).to_be_visible()
    phone.tap("Wild", "Save")
    expect(phone.row("Ben")).not_to_contain_text("+50")  # a loser's cards are no gain
    wifi.mend()
    phone.has_sent_everything()
    assert host.hands() == [
        PILE,
        {"Ben": "pile wild", "Ann": "in-pile", "Cy": "in-pile"},
        {"Cy": "pile 9", "Ann": "in-pile", "Ben": "in-pile"},
        {"Ann": "out"},
        {"Cy": "pile 4", "Ann": "in-pile", "Ben": "in-pile"},
        {"Cy": "out", "Ann": "1", "Ben": "2"},
        {"Ann": "out", "Ben": "wild"},
    ]


def test_someone_sits_out_of_a_pile_and_it_is_corrected_on_a_slow_link(host, join, wifi):
    host.start("Ann, Ben, Cy, Dee", preset="classic").enter(**PILE, Dee="in-pile")
    phone = join(through=wifi)
    phone.tap("Cy went out")
    phone.choose("Dee")
    phone.tap("Sat out", "Wild", "Save")
    phone.sees("The pile of 50 is saved")

    phone.follow("Fix hand 2")
    wifi.fault = lambda line: ("slow", 2) if "/hands/2" in line else None
    phone.tap("Not Cy?", "Ben")
    eventually(lambda: host.hands()[1]["Cy"] == "in-pile")
    phone.tap("Ann's cards", "7", "Save")
    phone.has_sent_everything()
    piled = {"Ben": "pile wild 7", "Dee": "sat-out", "Ann": "in-pile", "Cy": "in-pile"}
    assert host.hands()[1] == piled
