import json

import pytest
from playwright.sync_api import expect

from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.phone import go_offline
from tests.support.released import RELEASED, lay_database
from tests.support.serving import command_serving, eventually, serving

HANDS = [
    {"Ann": "out", "Ben": "7 skip", "Cy": "3"},
    {"Ann": "wild", "Ben": "out", "Cy": "3"},
    {"Ann": "out", "Ben": "7 skip", "Cy": "draw4 9"},
]


def sent(wifi):
    return sum("/entries" in line for line in wifi.requests)


def test_an_answer_lost_after_the_commit(three, join, wifi):
    ben = join("Ben", through=wifi)
    wifi.fault = lambda line: "lose" if "/entries" in line and sent(wifi) < 3 else None
    ben.enter_own("7 skip")
    ben.sees("Your 27 is saved")
    assert sent(wifi) == 3
    assert three.hands() == [{"Ben": "7 skip"}]
    assert sum("Ben in hand" in line for line in three.log()) == 1


def test_a_double_tap(three, scorer):
    scorer.button("Ann went out").evaluate("out => { out.click(); out.click() }")
    scorer.tap("7")
    scorer.button("Save and next").dblclick(delay=30)
    expect(scorer.keypad("Cy")).to_be_visible()
    scorer.tap("3")
    scorer.button("Save").evaluate("save => { save.click(); save.click() }")
    scorer.sees_totals(Ann=-25, Ben=7, Cy=3)
    scorer.has_sent_everything()
    assert three.hands() == [{"Ann": "out", "Ben": "7", "Cy": "3"}]
    assert sum(" in hand " in line for line in three.log()) == 3


def test_the_second_half_of_a_double_tap_does_not_press_what_was_underneath(three, join):
    ben = join("Ben")
    board = ben.page.url
    ben.tap("My cards", "7")
    ben.button("Save").dblclick(delay=30)
    ben.sees("Your 7 is saved")
    assert ben.page.url == board
    assert three.hands() == [{"Ben": "7"}]


def test_two_tabs_share_one_outbox(three, join, wifi):
    one = join(through=wifi)
    other = one.another_tab()
    go_offline(wifi, one, other)
    one.enter(**HANDS[0])
    other.sees("3 entries are waiting")
    other.enter(**HANDS[1])
    wifi.mend()
    one.has_sent_everything()
    for tab in (one, other):
        tab.sees_totals(Ann=25, Ben=2, Cy=6)
    assert three.hands() == HANDS[:2]


@pytest.mark.parametrize("impostor", ["portal", "502"])
def test_an_answer_from_something_else_is_no_answer(three, join, wifi, impostor):
    phone = join(through=wifi)
    wifi.always(impostor)
    phone.enter(**HANDS[0])
    phone.sees("Offline. 3 entries are waiting")
    phone.open_tab("History")
    phone.sees("That needs the server")
    assert three.hands() == []
    wifi.mend()
    phone.sees_totals(Ann=-25, Ben=27, Cy=3)
    phone.does_not_see("Offline")


def test_the_server_killed_and_restarted_mid_hand(new_phone, tmp_path):
    with command_serving("--data", tmp_path) as server:
        phone = new_phone().start(server.url, "Ann, Ben, Cy")
        phone.tap("Ann went out", "7", "Save and next", "9")
        phone.has_sent_everything()
        server.process.kill()
    phone.tap("Save")
    phone.sees("1 entry is waiting")
    with command_serving("--data", tmp_path, port=server.port):
        phone.does_not_see("Offline")
        phone.sees_totals(Ann=-25, Ben=7, Cy=9)


def test_a_refused_change_stays_visible_and_lets_a_good_one_by(three, join, wifi):
    three.enter(Ann="out")
    ben = join("Ben", through=wifi)
    go_offline(wifi, ben)
    three.do(f"games/{three.board.id}/hands/1/void")
    ben.enter_own("7 skip")
    ben.tap("Next hand")
    ben.enter_own("4")
    wifi.mend()
    ben.sees("Not saved in hand 1. Hand 1 is void.")
    ben.sees("Ben: 7, Skip")
    eventually(lambda: three.hands()[1:] == [{"Ben": "4"}])

    ben.page.reload()
    ben.tap("Save as hand 3")
    ben.has_sent_everything()
    assert three.hands()[1:] == [{"Ben": "4"}, {"Ben": "7 skip"}]


def test_a_phone_that_wakes_two_hands_behind_catches_up_first(three, join, wifi, clock):
    ben = join("Ben", through=wifi)
    ben.sleep()
    for hand in HANDS[:2]:
        three.enter(**hand)
    clock.advance(minutes=5)
    wifi.fault = lambda line: ("slow", 0.3)
    ben.wake()
    ben.tap("My cards")
    ben.sees("you went out in hand 2")
    ben.tap("New hand", "9", "Save")
    ben.has_sent_everything()
    assert three.hands() == [*HANDS[:2], {"Ben": "9"}]


def test_and_if_it_cannot_its_hands_follow_one_answer(three, join, wifi):
    ben = join("Ben", through=wifi)
    go_offline(wifi, ben)
    for hand in HANDS[:2]:
        three.enter(**hand)
    three.enter(Ann="out", Cy="1")
    ben.enter_own("9")
    ben.tap("Next hand")
    ben.enter_own("8")
    wifi.mend()
    ben.tap("Mine is another hand")
    ben.has_sent_everything()
    assert three.hands() == [*HANDS[:2], {"Ann": "out", "Cy": "1", "Ben": "9"}, {"Ben": "8"}]


def test_everyone_offline_for_three_hands_each_on_their_own_phone(three, join, wifi):
    phones = {name: join(name, through=wifi) for name in HANDS[0]}
    go_offline(wifi, *phones.values())
    for number, hand in enumerate(HANDS):
        for name, phone in phones.items():
            if number and name == "Cy":  # he forgets, and is asked
                phone.tap("My cards")
                phone.sees(f"You entered 3 in hand {number}. Same hand, or a new one?")
                phone.tap("New hand")
                phone.tap_cards(hand[name])
                phone.tap("Save")
                continue
            if number:
                phone.tap("Next hand")
            phone.enter_own(hand[name])
    expect(phones["Ben"].row("Ben")).to_contain_text("waiting: 27, out, 27")

    wifi.mend()
    for phone in phones.values():
        phone.has_sent_everything()
        phone.sees_totals(Ann=0, Ben=29, Cy=65)
        phone.sees_status("Cy goes first")
    assert three.hands() == HANDS


def test_a_phone_cut_off_before_it_could_fetch_its_scorer_keeps_the_confirmed_totals(
    three, join, wifi
):
    three.enter(**HANDS[0])
    wifi.fault = lambda line: "drop" if "offline.js" in line else None
    phone = join(through=wifi)
    wifi.always("drop")
    phone.sees("Offline.")
    phone.pass_time(minutes=5)
    phone.enter(**HANDS[1])
    phone.enter(**HANDS[2])
    phone.sees_status("Hand 4")
    phone.sees_totals(Ann=-25, Ben=27, Cy=3)
    expect(phone.row("Cy")).to_contain_text("waiting: 3, 59")
    wifi.mend()
    phone.has_sent_everything()
    phone.sees_status("Cy goes first")
    assert three.hands() == HANDS
    phone.is_ready_to_go_offline()


def test_an_offline_entry_that_someone_else_made_differently(three, join, wifi):
    ben = join("Ben", through=wifi)
    go_offline(wifi, ben)
    ben.enter_own("7 wild")
    three.invite("Ann").enter(**HANDS[0])
    wifi.mend()
    ben.sees("Theirs (Ann): 27 (7, Skip)")
    ben.sees("Mine: 57 (7, Wild)")
    ben.tap("Use mine")
    ben.sees_totals(Ben=57)


def test_a_join_code_replaced_while_entries_wait(three, join, wifi):
    ben = join("Ben", through=wifi)
    go_offline(wifi, ben)
    ben.enter_own("7 skip")
    three.do("codes", role="join")
    wifi.mend()
    ben.sees("This table's code has changed")
    assert three.hands() == []

    ben.follow("Scan or type its new code")
    ben.page.get_by_label("Table code").fill(three.code().lower())
    ben.tap("Join")
    expect(ben.button("My cards")).to_be_visible()
    ben.has_sent_everything()
    assert three.hands() == [{"Ben": "7 skip"}]


def test_entries_outlive_the_browser_and_land_in_yesterdays_game(
    three, wifi, phone_with_profile, clock
):
    link, yesterday = f"{wifi.url}/j/{three.code()}", three.board.id
    with phone_with_profile() as phone:
        phone.join(link, "Just keep score")
        go_offline(wifi, phone)
        phone.enter(**HANDS[0])
        phone.sees("3 entries are waiting")
    clock.advance(days=1)
    three.start_next("Ann Ben Cy")
    wifi.mend()
    with phone_with_profile() as phone:
        phone.page.goto(link)
        phone.sees("27 on Monday")
    assert (three.hands(yesterday), three.hands()) == (HANDS[:1], [])


@pytest.mark.parametrize("yesterday_was", ["forgotten", "ended"])
@pytest.mark.parametrize("today_was", ["not started", "started by another"])
def test_an_offline_board_from_yesterday_asks_new_day(
    three, join, wifi, clock, yesterday_was, today_was
):
    three.enter(**HANDS[0])
    yesterday = three.board.id
    if yesterday_was == "ended":
        three.end()
    phone = join(through=wifi)
    go_offline(wifi, phone)
    clock.advance(days=1)
    phone.pass_time(days=1)
    if today_was == "started by another":
        three.start_next("Ann Ben Cy")

    phone.tap(
        *(["Start offline"] if yesterday_was == "ended" else ["Ann's cards", "New day", "Close"])
    )
    for hand in HANDS[1:]:
        phone.enter(**hand)
    wifi.mend()
    phone.has_sent_everything()
    phone.sees_totals(Ann=25, Ben=2, Cy=62)
    assert (three.hands(yesterday), three.hands()) == (HANDS[:1], HANDS[1:])


def test_a_half_entered_keypad_survives_a_reload(host, scorer):
    host.enter(Ann="out", Cy=3, Dee=99, Eli=5)
    scorer.sees_status("Waiting for Ben")
    scorer.tap("Ben's cards", "7", "Skip")
    scorer.page.reload()
    expect(scorer.keypad("Ben")).to_contain_text("2 cards")
    scorer.tap("Wild", "Save")
    scorer.sees_totals(**REFERENCE_SCORES)
    scorer.page.reload()
    expect(scorer.keypad("Ben")).to_have_count(0)


def test_a_waiting_entry_can_be_undone(three, join, wifi):
    ben = join("Ben", through=wifi)
    go_offline(wifi, ben)
    ben.enter_own("7")
    ben.tap("Undo")
    wifi.mend()
    ben.has_sent_everything()
    assert not any(three.hands())


def test_what_needs_the_server_says_so_and_keeps_what_was_typed(host, join, wifi):
    phone = join(through=wifi)
    phone.follow("Table")
    go_offline(wifi, phone)
    phone.page.get_by_label("Add a player").fill("Fay")
    phone.tap("Add")
    phone.sees("That needs the server")
    phone.press(phone.page.get_by_role("link", name="Hands"))
    expect(phone.page.get_by_label("Add a player")).to_have_value("Fay")
    wifi.mend()
    phone.tap("Add")
    phone.sees("Fay was dealt in")


@pytest.mark.parametrize(
    "spoil",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_a_phone_that_can_store_nothing_still_scores_and_says_when_that_matters(
    host, wifi, new_phone, spoil
):
    phone = new_phone()
    phone.context.add_init_script(spoil)
    phone.join(f"{wifi.url}/j/{host.code()}", "Ben").enter(**REFERENCE_HAND)
    phone.sees_totals(**REFERENCE_SCORES)
    go_offline(wifi, phone)
    phone.enter_own("7")
    phone.sees("Keep this page open")


def test_an_entry_left_waiting_by_the_first_release_is_delivered(make_app, tmp_path, new_phone):
    lay_database(RELEASED / "database-0001.sql", tmp_path)
    stored = json.loads((RELEASED / "phone-1.json").read_text())
    with serving(make_app()) as server:
        phone = new_phone()
        phone.page.goto(server.url)
        phone.page.evaluate("kept => Object.assign(localStorage, kept)", stored["local_storage"])
        phone.join(server.url + stored["printed_link"], "Dee")
        phone.sees_totals(Ann=30, Ben=12)


def test_a_double_tap_on_the_last_entry_of_a_hand_does_not_begin_the_next(three, join):
    three.enter(Ben=1, Cy=2)
    ann = join("Ann")
    ann.button("I went out").dblclick(delay=60)
    ann.sees_status("Cy goes first")
    ann.has_sent_everything()
    assert three.hands() == [{"Ann": "out", "Ben": 1, "Cy": 2}]


def test_offline_out_beside_an_entry_from_the_last_deal_is_asked_about(three, join, wifi):
    ben = join("Ben", through=wifi)
    go_offline(wifi, ben)
    ben.enter_own("5")
    ben.tap("Ben went out", "New hand", "Close")
    wifi.mend()
    ben.has_sent_everything()
    assert three.hands() == [{"Ben": "5"}, {"Ben": "out"}]


def test_a_whole_hand_that_is_still_waiting_can_be_corrected(three, join, wifi):
    phone = join(through=wifi)
    go_offline(wifi, phone)
    phone.enter(**HANDS[0])
    phone.does_not_see("Next hand")
    phone.tap("Fix hand 1", "Ben", "Take back Skip", "Save")
    wifi.mend()
    phone.does_not_see("Offline")
    phone.sees_totals(Ann=-25, Ben=7, Cy=3)
