"""One tap, one act: whatever the first tap puts under the finger, the second does not press it."""

from playwright.sync_api import expect

from tests.support.notation import REFERENCE_HAND


def test_a_day_with_every_tap_doubled(server, host, new_phone):
    phone = new_phone(reduced_motion="no-preference")
    page = phone.page
    page.goto(server.url)
    page.get_by_role("textbox", name="Players").fill("Ann, Ben, Cy, Dee, Eve, Fay")
    phone.double_tap(phone.button("Start"), after_ms=300, once=phone.standings)
    phone.follow("Hands")
    phone.sees("No hands yet")
    page.goto(server.url)
    expect(page.get_by_role("link", name="Ann's table")).to_have_count(1)

    # Each row has a different key of the keypad over it.
    phone.join(f"{server.url}/j/{host.code()}", "Ben")
    board, keypad = page.url, page.get_by_role("dialog")
    for winner in ("Ann", "Cy", "Dee", "Eli"):
        phone.double_tap(phone.button(f"{winner} went out"), once=keypad)
        phone.sees("Tap each card in the hand")
        phone.has_sent_everything()
        assert host.hands() == [{winner: "out"}]
        phone.tap("Close", f"Not {winner}?", "Nobody yet")

    phone.tap("My cards")
    phone.double_tap(phone.button("7"), after_ms=40)  # but a card's key counts every tap
    phone.sees("2 cards")
    phone.double_tap(phone.button("Save"), once=page.get_by_text("Your 14 is saved"))
    phone.double_tap(phone.button("End the day"), once=phone.button("End anyway"))
    phone.tap("Close")
    assert (page.url, host.board.over) == (board, False)

    host.enter(**{name: cards for name, cards in REFERENCE_HAND.items() if name != "Ben"})
    page.goto(board + "log")
    undo = page.get_by_role("button", name="Undo").first
    phone.double_tap(undo, once=page.get_by_role("listitem").filter(has_text="Undid"))
    phone.follow("Table")
    assert "Redid" not in "".join(host.log())
    assert host.hands() == [{"Ben": "7 7"}]

    host.enter(Ann="out", Cy=1, Dee=2, Eli=3)
    back_in = phone.button("Back in: Cy").or_(phone.button("Deal in: Cy"))
    phone.double_tap(phone.button("Left for today: Cy"), once=back_in)
    phone.follow("Board")
    assert "Cy is back" not in "".join(host.log())

    host.end()
    phone.double_tap(phone.button("Start"), once=phone.button("My cards"))
    phone.follow("Hands")
    assert (host.hands(), phone.waiting()) == ([], 0)


def test_quick_taps_on_a_slow_link_are_all_kept_in_their_order(join, wifi):
    phone = join(through=wifi)
    table = phone.page.url
    wifi.fault = lambda line: ("slow", 0.5) if "referee?" in line or "POST" in line else None
    phone.page.goto(table + "referee")
    phone.tap("Draw Two", "Skip")
    phone.sees_status("Dee faces 2 cards")

    phone.page.goto(table + "rules/edit")
    wifi.fault = lambda line: ("slow", 0.5) if "/rules" in line else None
    phone.tap("Classic", "Save")
    phone.sees("The rules are now Classic")
