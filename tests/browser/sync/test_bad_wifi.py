import pytest
from playwright.sync_api import expect

from tests.support.phone import go_offline
from tests.support.serving import command_serving

HANDS = [
    {"Ann": "out", "Ben": "7 skip", "Cy": "3"},
    {"Ann": "wild", "Ben": "out", "Cy": "3"},
    {"Ann": "out", "Ben": "7 skip", "Cy": "draw4 9"},
]


@pytest.mark.long
def test_lost_answers_impostors_two_tabs_and_a_replaced_code(three, join, wifi, wait):
    ben = join("Ben", through=wifi)

    def sent():
        return sum("/entries" in line for line in wifi.requests)

    wifi.fault = lambda line: "lose" if "/entries" in line and sent() < 3 else None
    ben.enter_own("7 skip")
    ben.sees("Your 27 is saved")
    assert (sent(), sum("Ben in hand" in line for line in three.log())) == (3, 1)

    other = ben.another_tab()
    go_offline(wifi, ben, other, fault="portal")
    ben.tap("Ann went out", "3", "Save")
    other.sees("Offline. 1 hand is waiting")
    wifi.always("502")
    other.enter(**HANDS[1])
    ben.open_tab("History")
    ben.sees("That needs the server")
    wait(ben, other, minutes=5)
    ben.enter_own("9")
    ben.tap("Undo")
    assert three.hands() == [{"Ben": "7 skip"}]

    three.do("codes", role="join")
    wifi.mend()
    ben.sees("This table's code has changed")
    ben.follow("Scan or type its new code")
    ben.sees("2 hands are waiting on this phone")
    ben.page.get_by_label("Table code").fill(three.code().lower())
    ben.tap("Join")
    ben.has_sent_everything()
    ben.sees_totals(Ann=25, Ben=2, Cy=6)
    assert three.hands() == HANDS[:2]


def test_everyone_offline_for_three_hands_each_on_their_own_phone(three, join, wifi, wait):
    phones = {name: join(name, through=wifi) for name in HANDS[0]}
    go_offline(wifi, *phones.values())
    for number, hand in enumerate(HANDS):
        for name, phone in phones.items():
            if hand[name] == "out":
                phone.tap("I went out", *["New hand"][:number])
            else:
                phone.tap("My cards")
                phone.tap_cards(hand[name])
                phone.tap("New hand" if number else "Save")
        wait(*phones.values(), minutes=5)
    expect(phones["Ben"].row("Ben")).to_contain_text("waiting: 27, out, 27")
    phones["Ben"].sees_totals(Ann=0, Ben=0)
    phones["Ben"].tap("End the day", "End anyway")
    phones["Ben"].sees("can't say who won")
    phones["Ben"].tap("Undo")

    wifi.mend()
    for phone in phones.values():
        phone.has_sent_everything()
    for phone in phones.values():
        phone.sees_totals(Ann=0, Ben=29, Cy=65)
        phone.sees_status("Cy goes first")
    assert (three.hands(), three.question) == (HANDS, None)


@pytest.mark.long
def test_a_keypad_and_its_save_outlive_a_reload_and_a_killed_server(new_phone, tmp_path):
    with command_serving("--data", tmp_path) as server:
        phone = new_phone().start(server.url, "Ann, Ben, Cy")
        phone.tap("Ann went out", "7", "Save and next", "9")
        phone.has_sent_everything()
        phone.page.reload()
        expect(phone.keypad("Cy")).to_contain_text("1 card")
        server.process.kill()
    phone.tap("Save")
    phone.sees("1 hand is waiting")
    with command_serving("--data", tmp_path, port=server.port):
        phone.does_not_see("Offline")
        phone.sees_totals(Ann=-25, Ben=7, Cy=9)
        phone.page.reload()
        expect(phone.keypad("Cy")).to_have_count(0)


@pytest.mark.parametrize(
    "spoil",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        pytest.param(
            "Storage.prototype.setItem = () => { throw new DOMException('full') }",
            marks=pytest.mark.long,
        ),
    ],
    ids=["blocked", "full"],
)
@pytest.mark.long
def test_a_phone_with_no_storage_and_no_scorer_still_takes_hands(three, wifi, new_phone, spoil):
    phone = new_phone()
    phone.context.add_init_script(spoil)
    wifi.fault = lambda line: "drop" if "offline.js" in line else None
    phone.join(f"{wifi.url}/j/{three.code()}", "Just keep score").enter(**HANDS[0])
    phone.sees("Cy's 3 is saved")
    wifi.always("drop")
    phone.enter(**HANDS[1])
    phone.enter(**HANDS[2])
    phone.sees("Keep this page open")
    phone.sees_status("Hand 4")
    phone.sees_totals(Ann=-25, Ben=27, Cy=3)
    expect(phone.row("Cy")).to_contain_text("waiting: 3, 59")
    wifi.mend()
    phone.sees_status("Cy goes first")
    phone.is_ready_to_go_offline()
    assert three.hands() == HANDS


@pytest.mark.long
def test_past_the_limit_of_questions_a_save_stays_on_its_phone(three, join, wifi, monkeypatch):
    monkeypatch.setattr("scorekeeper.ledger.actions.saves.OPEN_QUESTIONS", 1)
    ben = join("Ben", through=wifi)
    go_offline(wifi, ben)
    ben.enter_own("9")
    three.enter(**HANDS[0])
    three.send(three.change({"Cy": 5}), hand=1)
    wifi.mend()
    ben.sees("Too much is waiting on 1 open question")
    three.answer("5")
    ben.sees("Ben's cards in hand 1?")
    ben.has_sent_everything()

    ben.follow("Table")
    go_offline(wifi, ben)
    ben.page.get_by_label("Add a player").fill("Fay")
    ben.tap("Add")
    ben.sees("That needs the server")
    wifi.mend()
    ben.tap("Add")
    ben.choose("This hand")
    ben.sees("Fay was dealt in")
