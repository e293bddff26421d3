"""Every phone has one obvious thing to do next."""

import pytest
from playwright.sync_api import expect

from tests.support.lettering import cut_off
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES


def has_one_primary_button(phone, label):
    expect(phone.page.locator(".primary:visible")).to_have_text([label])
    expect(phone.button(label)).to_be_in_viewport(ratio=1)


def test_the_home_page_says_what_the_rules_mean(server, new_phone):
    phone = new_phone()
    phone.page.goto(server.url)
    phone.sees("The day's lowest total wins.")
    has_one_primary_button(phone, "Start")
    phone.tap("Use Classic")
    phone.sees("The first to 500 wins.")
    phone.page.get_by_role("textbox", name="Players").fill("Ann and Ben")
    phone.tap("Start")
    phone.sees("first to 500")


def test_a_phone_that_only_keeps_score_is_led_from_hand_to_hand(server, new_phone):
    phone = new_phone().start(server.url, "Ann, Ben, Cy")
    phone.tap("No, just keeping score")
    phone.page.reload()
    has_one_primary_button(phone, "Score hand 1")
    phone.does_not_see("Playing too?")
    phone.tap("Score hand 1")
    phone.sees("Who went out?")
    phone.tap("Cy", "7", "Save")
    has_one_primary_button(phone, "Finish hand 1")
    phone.tap("Finish hand 1", "Wild", "Save")
    phone.sees_totals(Ann=7, Ben=50, Cy=-25)
    has_one_primary_button(phone, "Score hand 2")


def test_a_players_phone_has_one_too_all_through_a_game(host, join):
    host.do("players", name="Fay")
    ann = join("Ann")
    has_one_primary_button(ann, "My cards")
    ann.tap("I went out")
    has_one_primary_button(ann, "Finish hand 1")
    host.enter(**REFERENCE_HAND, Fay=20)
    ann.tap("End the day")
    has_one_primary_button(ann, "Play again")
    ann.sees("The biggest hand was Dee's 99.")
    ann.tap("Play again")
    ann.sees("99 earlier today")


def test_play_again_keeps_the_teams_and_asks_nothing(host, join):
    host.start("Ann, Ben, Cy, Dee, Eli, Fay, Gus", arrangement="teams")
    host.do(f"games/{host.board.id}/seats/{host.player('Ann')}", team="B")
    teams = host.board.record["seats"]
    host.enter(**REFERENCE_HAND, Fay=1, Gus=2)
    host.end()
    phone = join()
    phone.tap("Play again")
    phone.sees("hand 1")
    assert host.board.record["seats"] == teams


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_totals_move_gently_unless_motion_is_reduced(host, join, motion, moves):
    phone = join(reduced_motion=motion)
    phone.page.evaluate("void (Element.prototype.animate = () => { window.moved = true })")
    host.enter(**REFERENCE_HAND)
    phone.sees_totals(**REFERENCE_SCORES)
    assert phone.page.evaluate("!!window.moved") == moves


def test_the_score_sheet_fits_six_players_and_says_when_there_are_more(host, join):
    names = ["Christopher", "Alexandra", "Bartholomew", "Dee", "Maximilian", "Fay"]
    host.start(", ".join(names))
    for winner in names[:2] * 4:
        host.enter(**dict.fromkeys(names, 188) | {winner: "out"})
    phone = join()
    phone.follow("Hands")
    sheet = phone.page.get_by_role("region", name="Hands")
    assert cut_off(sheet) == []
    phone.does_not_see("scroll sideways")
    host.do("players", name="Gus", arrangement="together")
    phone.sees("7 players: scroll sideways")


@pytest.mark.parametrize("teams", ["off", "on"])
def test_the_tv_cuts_no_name_short(host, server, new_phone, teams):
    host.start("Christopher, Alexandra, Ben, Dee")
    host.do(f"games/{host.board.id}/teams", teams=teams)
    host.enter(Christopher=188, Alexandra="out", Ben=1, Dee=2)
    tv = new_phone(viewport={"width": 1280, "height": 720}, is_mobile=False)
    tv.page.goto(f"{server.url}/j/{host.code('watch')}")
    expect(tv.standings).to_contain_text("Christopher Ben" if teams == "on" else "Christopher")
    assert cut_off(tv.page.locator("th, .banner bdi")) == []
