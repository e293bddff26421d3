import pytest
from playwright.sync_api import expect

from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES


def test_back_closes_the_keypad_and_stays_in_the_game(scorer):
    board = scorer.page.url
    for _ in range(2):
        scorer.tap("Ben's cards", "7")
        scorer.page.go_back()
        expect(scorer.keypad("Ben")).to_have_count(0)
        assert scorer.page.url == board


def test_keys_buzz_and_neither_zoom_nor_select(scorer):
    scorer.page.evaluate("navigator.vibrate = ms => { window.buzzed = ms }; 0")
    scorer.tap("Ben's cards", "7")
    assert 0 < scorer.page.evaluate("buzzed") < 30
    expect(scorer.button("7")).to_have_css("touch-action", "manipulation")
    expect(scorer.button("7")).to_have_css("user-select", "none")


@pytest.mark.parametrize(("width", "height"), [(640, 360), (844, 390), (820, 1180), (320, 568)])
def test_the_keypad_fits_phones_on_their_side_and_tablets(join, width, height):
    phone = join(viewport={"width": width, "height": height})
    phone.tap("Ben's cards")
    for name in ("0", "Wild Draw Four", "Save", "Close"):
        expect(phone.button(name)).to_be_in_viewport(ratio=1)
    phone.tap("Close")
    phone.enter(**REFERENCE_HAND)
    phone.sees_totals(**REFERENCE_SCORES)


def test_share_falls_back_to_copying_on_plain_http(server, host, scorer):
    scorer.tap("Invite")
    scorer.page.wait_for_function(
        "() => performance.getEntries().some(e => /sharing/.test(e.name))"
    )
    scorer.tap("Share link")
    scorer.sees("Copied")
    scorer.tap("Close")
    scorer.follow("Table")
    scorer.page.get_by_label("Add a player").press("ControlOrMeta+v")
    expect(scorer.page.get_by_label("Add a player")).to_have_value(f"{server.url}/j/{host.code()}")


def test_new_totals_and_the_first_player_are_announced(host, scorer):
    scorer.status.evaluate("status => { status.isTheSame = true }")
    host.enter(**REFERENCE_HAND)
    scorer.sees_status("Dee goes first")
    assert scorer.status.evaluate("status => status.isTheSame")  # a new region would be silent
    expect(scorer.page.locator("#announcer[aria-live]")).to_have_text(
        "Totals: Ann −25, Cy 3, Eli 5, Ben 77, Dee 99."
    )


def test_the_focus_stays_put_while_the_board_changes(host, scorer):
    scorer.button("Dee's cards").focus()
    host.enter(**REFERENCE_HAND)
    scorer.sees_status("Dee goes first")
    expect(scorer.button("Dee's cards")).to_be_focused()


def test_a_right_to_left_name_does_not_turn_its_sentence_round(host, join):
    host.start("Ann, مريم")
    host.enter(Ann=1, مريم="out")
    host.end()
    phone = join()
    phone.sees_status("مريم wins")
    name, sentence = phone.status.locator("bdi").bounding_box(), phone.status.bounding_box()
    assert name["x"] < sentence["x"] + sentence["width"] / 2


def test_reduced_motion_stills_the_result(host, join):
    host.enter(**REFERENCE_HAND)
    host.end()
    for preference, animation in (("no-preference", "arrive"), ("reduce", "none")):
        winners = join(reduced_motion=preference).page.locator(".winners")
        expect(winners).to_have_css("animation-name", animation)
