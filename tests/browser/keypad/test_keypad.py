"""The sums themselves are in tests/js/keypad-sums.test.js."""

from playwright.sync_api import expect

from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES


def test_one_hand_is_tapped_and_the_next_typed(host, scorer):
    host.do("players", name="Fay")
    expect(scorer.row("Fay")).to_be_visible()
    scorer.tap("Ann went out", "Save")
    scorer.sees("Tap the cards in Ben's hand first")
    scorer.tap("Skip", "7", "Skip", "Wild", "Take back Wild")
    for key, count in {"Skip": "2", "7": "1", "Wild": "", "0": ""}.items():
        expect(scorer.button(key).locator("i")).to_have_text(count)
    scorer.tap("Save and next", "7", "7", "Cards 7 + 7. Meant 77?", "Save and next")
    scorer.tap_cards("2 8")
    scorer.sees("Meant 28?")
    scorer.tap("Save and next", "7", "7")
    expect(scorer.keypad("Eli")).to_contain_text("2 cards")
    scorer.does_not_see("Meant")  # since it was ignored once
    scorer.tap("Save and next", "0", "Save")
    scorer.sees_totals(Ann=-25, Ben=47, Cy=77, Dee=10, Eli=14, Fay=0)

    scorer.tap("Ann went out", "Type total")
    box = scorer.page.get_by_role("textbox", name="Total")
    box.fill("7-2")
    scorer.tap("Save")
    expect(box).to_have_accessible_description(
        "Type a total from 0 to 9,999, such as 77 or 7+20+50."
    )
    expect(box).to_have_value("7-2")
    box.fill("7+20+50")
    scorer.tap("Save and next", "Delete", "1", "2")  # the number pad lasts from player to player
    box.select_text()
    scorer.tap("5", "9", "7")
    box.press("ArrowLeft")
    scorer.tap("Delete", "0", "Save and next", "0", "Save and next")
    scorer.tap("Tap cards", "Skip", "Save and next", "1", "2", "Save")
    scorer.sees_totals(Ben=47 + 77, Cy=77 + 507, Dee=10, Eli=14 + 20, Fay=3)
    scorer.follow("Fix hand 2")
    scorer.tap("Cy's cards", "Delete", "Save")
    scorer.sees("Cy's 50 is saved")


def test_slips_are_put_right_during_a_hand_and_after_it(host, scorer):
    scorer.tap("Ben's cards", "6", "Save")
    scorer.sees("Waiting for")
    scorer.tap("Ben's cards", "Remove")
    expect(scorer.status).to_contain_text("goes first")
    scorer.tap("Ann went out", "Not Ann?", "Cy")
    expect(scorer.keypad("Ann")).to_contain_text("Cy went out")
    scorer.tap("Close", "Not Cy?", "Nobody yet")
    expect(scorer.status).to_contain_text("goes first")
    scorer.has_sent_everything()

    scorer.tap("Ben's cards", "7", "Skip")
    host.enter(**{name: cards for name, cards in REFERENCE_HAND.items() if name != "Ben"})
    expect(scorer.keypad("Ben")).to_contain_text("Ann went out")  # and it keeps its cards
    scorer.tap("Wild", "Save")
    scorer.sees_totals(**REFERENCE_SCORES)
    scorer.has_sent_everything()

    # A whole hand's winner changes only with the old winner's cards.
    scorer.follow("Fix hand 1")
    scorer.tap("Not Ann?", "Dee", "Close")
    assert host.board.totals == REFERENCE_SCORES
    scorer.tap("Dee went out", "Wild", "Save")
    scorer.sees("Ann's 50 is saved")
    assert host.board.totals == REFERENCE_SCORES | {"Ann": 50, "Dee": -25}
    scorer.tap("Undo")
    scorer.sees("Not Ann?")
    assert host.board.totals == REFERENCE_SCORES

    host.enter(Ann="out", Cy="wild " * 7, Dee=1)
    scorer.follow("Board")
    scorer.tap("Ben's cards", "Wild", "Wild", "Save")
    scorer.sees("9 × “Wild”, but 2 decks hold 8. Save anyway?")
    scorer.tap("Save anyway", "Eli's cards", "Left for today")
    scorer.sees_status("Cy goes first")
    scorer.sees_totals(Ben=177)
    expect(scorer.button("Eli's cards")).to_have_count(0)


def test_a_laptop_can_do_it_all_by_keyboard(join):
    laptop = join(viewport={"width": 1280, "height": 800}, is_mobile=False, has_touch=False)
    keyboard = laptop.page.keyboard
    for _ in range(6):  # two skip links, Invite, "No card to start?", Ann's cards, Ann went out
        keyboard.press("Tab")
    keyboard.press("Enter")
    for name, keys in {"Ben": "7sw\n", "Cy": "t0+3\n", "Dee": "tdd9r\bf\n", "Eli": "5\n"}.items():
        expect(laptop.keypad(name)).to_be_visible()
        for key in keys:
            keyboard.press({"\n": "Enter", "\b": "Backspace"}.get(key, key))
    laptop.sees_totals(**REFERENCE_SCORES)
    expect(laptop.button("Ann went out")).to_be_visible()


def test_flip_has_one_side_a_hand_and_no_mercy_knocks_out(server, host, join):
    host.start("Ann, Ben, Cy", preset="flip")
    ann, cy = join("Ann"), join("Cy")
    ann.tap("Ann went out", "Dark side", "Draw Five", "Save")
    cy.sees_status("Waiting for Cy")
    cy.tap("My cards", "Skip Everyone", "Save")
    ann.sees_totals(Ann=50)
    ann.tap("Ann went out", "Light side", "Draw One", "Save")
    cy.sees_status("Waiting for Cy")
    cy.tap("My cards", "Other side")
    cy.sees("Ben will have to enter again")
    cy.tap("Change the side", "Draw Five", "Save")
    ann.sees_status("Waiting for Ben")

    host.start("Ann, Ben, Cy", preset="no-mercy")
    ann.join(f"{server.url}/j/{host.code()}", "Ann")
    ann.tap("Ann went out", "Knocked out", "3", "Save")
    ann.sees_totals(Ann=253)


def test_each_touch_is_one_card_whatever_the_thumbs_do(scorer):
    page, devtools = scorer.page, scorer.context.new_cdp_session(scorer.page)

    def touch(kind, *keys, lower_by=0):
        boxes = [scorer.button(key).bounding_box() for key in keys]
        points = [
            {"x": box["x"] + 20, "y": box["y"] + 40 + lower_by, "id": finger}
            for finger, box in enumerate(boxes)
        ]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def drag(key, by):
        scorer.button(key).scroll_into_view_if_needed()
        touch("touchStart", key)
        for part in (0.7, 0.9, 1):
            touch("touchMove", key, lower_by=by * part)
        touch("touchEnd")

    scorer.follow("Hands")
    scorer.follow("Board")
    board = page.url
    for _ in range(2):  # Back closes the keypad, and stays in the game
        scorer.tap("Eli's cards", "7")
        page.go_back()
        expect(scorer.keypad("Eli")).to_have_count(0)
        assert page.url == board

    page.evaluate("navigator.vibrate = ms => { window.buzzed = ms }; 0")
    scorer.tap("Ben's cards")
    expect(scorer.button("7")).to_have_css("touch-action", "manipulation")  # so it never zooms
    expect(scorer.button("7")).to_have_css("user-select", "none")
    scorer.button("7").tap()
    scorer.button("7").tap()
    assert 0 < page.evaluate("buzzed") < 30
    touch("touchStart", "Skip")  # two thumbs at once
    touch("touchStart", "Skip", "Wild")
    touch("touchEnd")
    touch("touchStart", "1")  # one that slides off its key
    touch("touchMove", "6")
    touch("touchEnd")
    drag("3", by=-30)  # and two that only roll
    drag("8", by=25)
    scorer.tap("Save")
    scorer.sees(f"Ben's {7 + 7 + 20 + 50 + 3 + 8} is saved")

    scorer.resize(320, 400)
    scorer.tap("Cy's cards")
    drag("1", by=-30)
    expect(scorer.keypad("Cy")).not_to_have_js_property("scrollTop", 0)
    scorer.tap("Wild", "Save")
    scorer.sees("Cy's 50 is saved")

    scorer.tap("Dee's cards", "Close")
    page.evaluate("history.back()")  # a keypad that has closed takes no press of its own
    expect(page.get_by_role("heading", name="Score sheet")).to_be_visible()
