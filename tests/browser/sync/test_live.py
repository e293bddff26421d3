import threading

from playwright.sync_api import expect
from werkzeug.serving import make_server

from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.serving import Running

SLY = """<img src=x>'"&amp{{7*7}}"""


def test_every_tab_updates_keeps_what_is_typed_and_shows_names_as_text(host, join):
    host.start(f"Ann, {SLY}")
    board = join(SLY)
    other = board.another_tab()
    other.follow("Table")
    box = other.page.get_by_label("Add a player")
    box.fill("x" * 41)
    other.tap("Add")
    other.sees("at most 40 characters")
    host.do("players", name="Fay", hand=2)
    other.sees("Fay")
    other.sees("at most 40 characters")
    expect(box).to_have_value("x" * 41)

    other.follow("Hands")
    board.enter(**{"Ann": "out", SLY: "9"})
    board.sees_status(f"{SLY} goes first")
    expect(other.page.get_by_role("row", name="Total −25 9 0")).to_be_visible()
    board.tap("No card to start?", "Fay")
    board.sees_status("Fay goes first")
    other.follow("Log")
    board.sleep()
    host.send(host.change({SLY: 5}), hand=1)
    other.sees("A save for hand 1 waits on a question.")
    board.does_not_see("cards in hand 1?")
    board.wake()
    board.sees(f"{SLY}'s cards in hand 1?")
    for phone in (board, other):
        expect(phone.page.locator("img[src=x]")).to_have_count(0)

    other.press(other.button("Undo back to here").last)
    other.sees("Take back 5 changes?")
    other.tap("Undo them all")
    board.sees_totals(Ann=0)
    board.does_not_see("cards in hand 1?")


def test_under_plain_wsgi_the_board_polls(app, host, join):
    wsgi = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=wsgi.serve_forever).start()
    try:
        phone = join(through=Running(wsgi.port))
        host.enter(**REFERENCE_HAND)
        phone.sees_totals(**REFERENCE_SCORES)
    finally:
        wsgi.shutdown()


def test_side_by_side_each_phone_keeps_to_its_own_game_and_follows_a_move(host, join):
    host.start("Ann, Ben, Cy, Dee, Eli, Fay, Gus", arrangement="side-by-side")
    ann, scorer = join("Ann"), join()
    scorer.tap("Game 2")
    scorer.enter(Eli="out", Fay="1", Gus="2")
    scorer.sees_totals(Eli=-25)
    ann.sees_totals(Ann=0, Dee=0)
    expect(ann.row("Gus")).to_have_count(0)

    scorer.follow("Table")
    scorer.page.get_by_label("Edit Ann").click()
    scorer.tap("To Game 2")
    scorer.choose("This hand")
    ann.sees_totals(Eli=-25)
    scorer.follow("Board")
    scorer.tap("End the day")
    scorer.sees_status("Eli wins")
