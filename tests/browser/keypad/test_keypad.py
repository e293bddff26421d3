import pytest
from playwright.sync_api import expect

from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES


@pytest.fixture
def only_ben_missing(host):
    host.enter(Ann="out", Cy=3, Dee=99, Eli=5)


@pytest.mark.parametrize(
    ("typed", "total"), [("77", 77), ("7+20+50", 77), (" ７ + 1+", 8), ("0", 0)]
)
def test_a_total_can_be_typed(only_ben_missing, scorer, typed, total):
    scorer.tap("Ben's cards", "Type total")
    scorer.page.get_by_role("textbox", name="Total").fill(typed)
    scorer.tap("Save")
    scorer.sees_totals(Ann=-25, Ben=total)


def test_each_key_says_how_often_it_was_tapped(only_ben_missing, scorer):
    scorer.tap("Ben's cards", "Skip", "7", "Skip", "Wild", "Take back Wild")
    for key, count in {"Skip": "2", "7": "1", "Wild": "", "0": ""}.items():
        expect(scorer.button(key).locator("i")).to_have_text(count)


@pytest.mark.parametrize("typed", ["seven", "7-2", "10000", "1e3", ""])
def test_a_bad_total_is_kept_beside_its_message(scorer, typed):
    scorer.tap("Ben's cards", "Type total")
    box = scorer.page.get_by_role("textbox", name="Total")
    box.fill(typed)
    scorer.tap("Save")
    expect(box).to_have_accessible_description(
        "Type a total from 0 to 9,999, such as 77 or 7+20+50."
    )
    expect(box).to_have_value(typed)


def test_the_number_pad_types_where_the_cursor_is(only_ben_missing, scorer):
    scorer.tap("Ben's cards", "Type total", "Delete", "1", "2")
    box = scorer.page.get_by_role("textbox", name="Total")
    box.select_text()
    scorer.tap("5", "9", "7")
    box.press("ArrowLeft")
    scorer.tap("Delete", "0", "Save")
    scorer.sees_totals(Ben=507)
    scorer.follow("Fix hand 1")
    scorer.tap("Ben's cards", "Delete", "Save")
    scorer.sees("Ben's 50 is saved")


def test_a_lone_zero_is_saved_but_no_cards_at_all_is_not(only_ben_missing, scorer):
    scorer.tap("Ben's cards", "Save")
    scorer.sees("Tap the cards in Ben's hand first")
    scorer.tap("0", "Save")
    scorer.sees_totals(Ann=-25, Ben=0)


def test_forty_cards_move_no_key(only_ben_missing, scorer):
    scorer.tap("Ben's cards")
    place = scorer.button("5").bounding_box()
    scorer.page.keyboard.type("123456789s" * 4)
    scorer.sees("40 cards")
    assert scorer.button("5").bounding_box() == place
    scorer.tap("Save")
    scorer.sees_totals(Ben=4 * 65)


def test_seven_seven_is_one_tap_from_77(only_ben_missing, scorer):
    scorer.tap("Ben's cards", "7", "7", "Cards 7 + 7. Meant 77?", "Save")
    scorer.sees_totals(Ben=77)


def test_once_that_has_been_ignored_it_is_not_asked_again(scorer):
    scorer.tap("Ann went out", "2", "8")
    scorer.sees("Meant 28?")
    scorer.tap("Save and next", "7", "7")
    expect(scorer.keypad("Cy")).to_contain_text("2 cards")
    scorer.does_not_see("Meant")


def test_type_total_lasts_from_player_to_player(host, scorer):
    scorer.tap("Ann went out", "Type total", "7", "7", "Save and next", "3", "0", "Save and next")
    scorer.tap("Tap cards", "Skip", "Save and next", "1", "2", "Save")
    scorer.sees_totals(Ben=77, Cy=30, Dee=20, Eli=3)


def test_back_takes_one_press_after_the_keypad_has_closed(scorer):
    scorer.follow("Hands")
    scorer.follow("Board")
    scorer.tap("Ann went out", "Close")
    scorer.page.evaluate("history.back()")
    expect(scorer.page.get_by_role("heading", name="Score sheet")).to_be_visible()


def test_not_ann_corrects_the_winner_on_the_spot(scorer):
    scorer.tap("Ann went out", "Not Ann?", "Cy")
    expect(scorer.keypad("Ann")).to_contain_text("Cy went out")
    scorer.tap("Close", "Not Cy?", "Nobody yet")
    expect(scorer.status).to_contain_text("goes first")


def test_a_whole_hands_winner_changes_only_with_the_old_winners_cards(host, scorer):
    host.enter(**REFERENCE_HAND)
    scorer.follow("Fix hand 1")
    scorer.tap("Not Ann?", "Dee", "Close")
    assert host.board.totals == REFERENCE_SCORES
    scorer.tap("Dee went out", "Wild", "Save")
    scorer.sees("Ann's 50 is saved")
    assert host.board.totals == REFERENCE_SCORES | {"Ann": 50, "Dee": -25}
    scorer.tap("Undo")
    scorer.sees("Not Ann?")
    assert host.board.totals == REFERENCE_SCORES


def test_a_laptop_can_do_it_all_by_keyboard(join):
    laptop = join(viewport={"width": 1280, "height": 800}, is_mobile=False, has_touch=False)
    keyboard = laptop.page.keyboard
    for _ in range(4):  # Invite, "No card to start?", Ann's cards, Ann went out
        keyboard.press("Tab")
    keyboard.press("Enter")
    for name, keys in {"Ben": "7sw\n", "Cy": "t0+3\n", "Dee": "tdd9r\bf\n", "Eli": "5\n"}.items():
        expect(laptop.keypad(name)).to_be_visible()
        for key in keys:
            keyboard.press({"\n": "Enter", "\b": "Backspace"}.get(key, key))
    laptop.sees_totals(**REFERENCE_SCORES)
    expect(laptop.button("Ann went out")).to_be_visible()


def test_more_wilds_than_the_decks_hold_is_a_question(host, scorer):
    host.enter(Ann="out", Cy="wild " * 7, Dee=1, Eli=1)
    scorer.sees_status("Waiting for Ben")
    scorer.tap("Ben's cards", "Wild", "Wild", "Save")
    scorer.sees("9 × “Wild”, but 2 decks hold 8. Save anyway?")
    scorer.tap("Save anyway")
    scorer.sees_totals(Ben=100)


def test_an_update_leaves_an_open_keypad_alone(host, scorer):
    scorer.tap("Ben's cards", "7", "Skip")
    host.enter(Ann="out", Cy=3, Dee=99, Eli=5)
    expect(scorer.keypad("Ben")).to_contain_text("Ann went out")
    scorer.tap("Wild", "Save")
    scorer.sees_totals(**REFERENCE_SCORES)


def test_left_for_today_from_the_keypad(only_ben_missing, scorer):
    scorer.tap("Ben's cards", "Left for today")
    scorer.sees_status("Dee goes first")
    expect(scorer.row("Ben")).to_have_count(0)


def test_flip_asks_for_the_side_once_a_hand(host, join):
    host.start("Ann, Ben, Cy", preset="flip")
    ann, cy = join("Ann"), join("Cy")
    ann.tap("Ann went out", "Dark side", "Draw Five", "Save")
    cy.sees_status("Waiting for Cy")
    cy.tap("My cards", "Skip Everyone", "Save")
    ann.sees_totals(Ann=50)
    ann.tap("Ann went out", "Light side", "Draw One", "Save and next", "Skip", "Save")
    ann.sees_totals(Ann=80)


def test_no_mercy_has_knocked_out(host, join):
    host.start("Ann, Ben, Cy", preset="no-mercy")
    phone = join()
    phone.tap("Ann went out", "Knocked out", "3", "Save")
    phone.sees_totals(Ann=253)


def test_each_touch_is_one_card_even_with_two_thumbs_and_sliding_off_is_none(scorer):
    scorer.tap("Ben's cards")
    devtools = scorer.context.new_cdp_session(scorer.page)

    def touch(kind, *keys):
        boxes = [scorer.button(key).bounding_box() for key in keys]
        points = [{"x": box["x"] + 20, "y": box["y"] + 20, "id": n} for n, box in enumerate(boxes)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    scorer.button("7").tap()
    scorer.button("7").tap()
    touch("touchStart", "Skip")
    touch("touchStart", "Skip", "Wild")
    touch("touchEnd")
    touch("touchStart", "1")
    touch("touchMove", "6")
    touch("touchEnd")
    scorer.tap("Save")
    scorer.sees("Ben's 84 is saved")


def drag(phone, key, by):
    devtools = phone.context.new_cdp_session(phone.page)
    phone.button(key).scroll_into_view_if_needed()
    box = phone.button(key).bounding_box()
    for kind, part in (("touchStart", 0), ("touchMove", 0.7), ("touchMove", 0.9), ("touchMove", 1)):
        point = {"x": box["x"] + 20, "y": box["y"] + 40 + by * part}
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("pixels", [-30, 25])
def test_a_thumb_that_rolls_on_its_key_still_taps_it(scorer, pixels):
    scorer.tap("Ben's cards")
    drag(scorer, "7", by=pixels)
    scorer.tap("Wild", "Save")
    scorer.sees("Ben's 57 is saved")


def test_scrolling_the_keypad_by_a_key_taps_nothing(join):
    phone = join(viewport={"width": 320, "height": 400})
    phone.tap("Ben's cards")
    drag(phone, "1", by=-30)
    expect(phone.keypad("Ben")).not_to_have_js_property("scrollTop", 0)
    phone.tap("Wild", "Save")
    phone.sees("Ben's 50 is saved")


def test_a_stray_entry_can_be_removed(host, scorer):
    host.enter(Ben=6)
    scorer.sees("Waiting for")
    scorer.tap("Ben's cards", "Remove")
    expect(scorer.status).to_contain_text("goes first")


def test_flips_other_side_warns_whose_cards_it_costs(host, join):
    host.start("Ann, Ben, Cy", preset="flip").enter(Ann="out", Ben="draw1 5", side="light")
    phone = join()
    phone.tap("Cy's cards", "Other side")
    phone.sees("Ben will have to enter again")
    phone.tap("Change the side", "Draw Five", "Save")
    phone.sees_status("Waiting for Ben")
