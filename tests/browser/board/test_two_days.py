from playwright.sync_api import expect

from scorekeeper.server.stream import connection
from scorekeeper.server.stream.connection import HEARTBEAT_SECONDS
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES


def test_three_phones_play_two_days(wifi, new_phone, clock, monkeypatch):
    ann = new_phone().start(wifi.url, "Ann, Ben, Cy, Dee, Eli")
    assert ann.page.evaluate("isSecureContext") is False
    link = ann.scan_invite()
    phones = ann, ben, dee = (
        ann.join(link, "Ann"),
        new_phone().join(link, "Ben"),
        new_phone().join(link, "Dee"),
    )

    def everyone_sees(status, **totals):
        for phone in phones:
            phone.sees_status(status)
            phone.sees_totals(**totals)

    # Hand 1: Ben enters his own, and Ann everybody else's.
    ann.tap("I went out")
    ben.enter_own(REFERENCE_HAND["Ben"])
    everyone_sees("Waiting for Cy, Dee and Eli")
    ann.tap("Cy's cards", "0", "3", "Save and next", "Draw Two", "Draw Two", "9")
    ann.tap("Wild Draw Four", "Save and next", "5", "Save")
    everyone_sees("Dee goes first", **REFERENCE_SCORES)

    # Dee was slow, and reaches for a hand that is already in.
    dee.tap("My cards")
    dee.sees("Ann entered 99 for Dee in hand 1.")
    dee.tap("Same hand")
    expect(dee.keypad("Dee")).to_contain_text("4 cards")
    dee.tap("Save")
    everyone_sees("Dee goes first", **REFERENCE_SCORES)

    # Ben's Wild was really a Reverse.
    ben.follow("Hands")
    ben.page.get_by_role("link", name="Ben, hand 1").click()
    ben.tap("Take back Wild", "Reverse", "Save")
    ben.sees("Your 47 is saved")
    ben.follow("Board")
    everyone_sees("Dee goes first", Ben=47)

    # Fay arrives for hand 2.
    clock.advance(minutes=8)
    ann.follow("Table")
    ann.page.get_by_label("Add a player").fill("Fay")
    ann.tap("Add")
    ann.choose("This hand")
    ann.sees("Fay was dealt in")
    ann.follow("Board")
    ben.sees("Fay missed a hand")
    ben.tap("Nothing")
    ann.enter(Cy="out", Ann="9", Ben="wild", Dee="2", Eli=61, Fay="skip")
    everyone_sees("Eli goes first", Ann=-16, Ben=97, Cy=-22, Dee=101, Eli=66, Fay=20)

    # Eli goes home instead.
    ben.follow("Table")
    ben.tap("Left for today: Eli")
    ann.sees("50 in the last hand; Eli is not playing")
    ben.follow("Board")
    everyone_sees("Ben goes first")
    monkeypatch.setattr(connection, "HEARTBEAT_SECONDS", 0.2)  # so that streams see the clock jump
    ann.enter(Ann="out", Ben="1", Cy="4", Dee="draw4 8", Fay="6")
    everyone_sees("Dee goes first", Ann=-41, Ben=98, Cy=-18, Dee=159, Eli=66, Fay=26)

    # Nobody ends the day. By the next lunch it has ended itself, on phones left open too.
    clock.advance(days=1)
    everyone_sees("Ann wins")
    monkeypatch.setattr(connection, "HEARTBEAT_SECONDS", HEARTBEAT_SECONDS)
    dee.page.goto(link)
    expect(dee.page.get_by_role("checkbox", checked=True)).to_have_count(6)

    # Two Starts, both on their way before either arrives.
    wifi.fault = lambda line: ("late", 1) if "/next" in line else None
    for phone in (ben, dee):
        phone.page.get_by_role("checkbox", name="Eli").uncheck()
    ben.tap("Start")
    dee.tap("Start")
    dee.sees("Someone else had just started this game")
    everyone_sees("Dee goes first", Ann=0, Fay=0)
    ann.sees("159 on Monday")
    ann.does_not_see("Game 2")

    ben.tap("I went out")
    ann.enter_own("3")
    dee.enter_own("reverse 1")
    everyone_sees("Waiting for Cy and Fay")
    dee.tap("Cy's cards", "Sat out", "7", "Save")
    everyone_sees("Dee goes first", Ann=3, Ben=-25, Cy="–", Dee=21, Fay=7)
    ann.tap("End the day")
    everyone_sees("Ben wins")
