"""One place for messages, one form for the next game, and a way to just count wins."""

from PIL import Image
from playwright.sync_api import expect

from tests.support.notation import REFERENCE_HAND
from tests.support.phone import go_offline


def test_a_family_counts_wins_with_one_tap_each_online_and_off(wifi, new_phone):
    phone = new_phone()
    phone.page.goto(wifi.url)
    phone.page.get_by_role("textbox", name="Players").fill("Ann, Ben, Cy")
    phone.tap("Just count wins", "Start")
    other = new_phone().join(phone.scan_invite(), "Ben")
    phone.taps = 0
    phone.tap("Cy went out")
    other.sees_totals(Cy=1)
    assert phone.taps == 1
    other.tap("Cy went out", "Same hand", "I went out", "Cancel")  # so soon, it asks
    phone.double_tap(phone.button("Ann went out"))
    other.sees_totals(Cy=1, Ann=1, Ben=0)
    phone.tap("Undo")
    other.sees_totals(Ann=0)

    go_offline(wifi, phone)
    phone.tap("Ben went out", "Fix hand 2", "Cy")
    expect(phone.row("Cy")).to_contain_text("●●○○○")
    phone.tap("Left for today", "Ann", *["Cy went out"] * 3)
    phone.sees_status("Cy wins")
    wifi.mend()
    other.sees_status("Cy wins")
    other.sees_totals(Cy=5, Ann=0, Ben=0)


def test_a_form_and_a_newcomer_outlast_a_connection_that_comes_and_goes(three, join, wifi):
    three.enter(Ann="out", Ben=1, Cy=2)
    three.end()
    phone = join(through=wifi)
    phone.is_ready_to_go_offline()
    phone.tick("Ben", "Ann", "Ann")
    phone.page.get_by_role("textbox", name="Someone new").fill("Dee")
    go_offline(wifi, phone)
    phone.tick("Cy", "Cy")
    wifi.mend()
    expect(phone.button("Start")).to_be_visible()
    expect(phone.page.locator(".seating sup")).to_have_text(["1", "", "2"])
    go_offline(wifi, phone)
    phone.tap("Start offline")
    wifi.mend()
    phone.has_sent_everything()
    assert list(three.board.totals) == ["Ann", "Cy", "Dee"]

    phone.does_not_see("Offline.")
    go_offline(wifi, phone)
    phone.page.once("dialog", lambda box: box.accept("Zoe"))
    phone.tap("Deal someone in", "Someone new")
    phone.enter(Ann="out", Cy=2, Dee=3, Zoe=40)

    def loses_her_arrival(line):
        return ("drop" if "Zoe" in three.board.totals else "lose") if "/entries" in line else None

    wifi.fault = loses_her_arrival
    expect(phone.page.locator("[data-game*=Zoe]")).to_be_attached()
    wifi.always("drop")
    phone.sees_totals(Zoe=40)  # in one row, not two
    wifi.mend()
    phone.has_sent_everything()
    assert three.board.totals == {"Ann": -25, "Cy": 2, "Dee": 3, "Zoe": 40}


def test_a_question_then_an_unfinished_hand_then_the_news_and_no_button_moves(three, join):
    three.enter(Ann="out", Ben=3)
    phone = join()
    buttons = [phone.button("Ben went out"), phone.page.locator("#own")]
    three.enter(hand=2, Ann="out", Ben=1, Cy=2)
    phone.sees("Hand 1 is unfinished")
    places = [each.bounding_box() for each in buttons]
    three.send(three.change({"Cy": 59}, seen=2), hand=2)
    phone.sees("Cy's cards in hand 2?")
    phone.does_not_see("Hand 1 is unfinished")
    assert [each.bounding_box() for each in buttons] == places
    phone.tap("59")
    phone.sees("Hand 1 is unfinished")
    expect(phone.button("Undo")).to_have_count(0)
    three.enter(hand=1, Cy=4)
    expect(phone.button("Undo")).to_be_visible()
    assert [each.bounding_box() for each in buttons] == places


def test_a_result_is_saved_as_a_picture_and_the_next_game_is_tapped_clockwise(host, join, tmp_path):
    host.enter(**REFERENCE_HAND)
    host.end()
    phone = join()
    phone.has_run("sharing")
    with phone.page.expect_download() as download:
        phone.tap("Share a picture")
    download.value.save_as(tmp_path / "result.png")
    with Image.open(tmp_path / "result.png") as picture:
        colours = {colour[:3] for _count, colour in picture.getcolors(100_000)}
    assert {(255, 210, 63), (211, 47, 47), (139, 80, 216)} <= colours  # gold, and two marks

    phone.tick("Ann", "Eli", "Ben", "Ann")
    host.do("players", name="Fay")  # the board is redrawn under the form
    phone.sees("Fay")
    phone.page.get_by_role("combobox", name="Rules").select_option("Flip")
    phone.page.get_by_role("textbox", name="Someone new").fill("Zoe")
    phone.tap("Start")
    phone.sees("Flip · hand 1")
    assert list(host.board.totals) == ["Cy", "Dee", "Ann", "Zoe"]


def test_on_its_side_six_scores_the_ring_and_the_main_button_show_at_once(host, join, wait):
    host.do("players", name="Fay")
    host.enter(**REFERENCE_HAND, Fay=20)
    phone = join()
    for size in ((740, 360), (1024, 768)):
        phone.resize(*size)
        expect(phone.page.locator(".ring .first")).to_have_text("Dee")
        expect(phone.page.locator(".ring span")).to_have_text([*REFERENCE_HAND, "Fay"])
        for part in (*phone.standings.locator("tbody tr").all(), phone.button("Score hand 2")):
            expect(part).to_be_in_viewport(ratio=1)
    host.end()
    wait(phone, days=1)
    phone.resize(740, 360)
    phone.page.reload()
    expect(phone.button("Start")).to_be_in_viewport(ratio=1)
