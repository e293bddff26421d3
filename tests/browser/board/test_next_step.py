"""Every phone has one obvious thing to do next, and anyone can follow what happens."""

from playwright.sync_api import expect

from tests.support.lettering import cut_off
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES

NOTE_MOVEMENT = "void (Element.prototype.animate = () => { window.moved = true })"


def has_one_primary_button(phone, label):
    expect(phone.page.locator(".primary:visible")).to_have_text([label])
    expect(phone.button(label)).to_be_in_viewport(ratio=1)


def test_a_phone_that_only_keeps_score_is_led_from_the_home_page_through_a_hand(wifi, new_phone):
    phone = new_phone()
    page, warnings = phone.page, []
    page.goto(wifi.url)
    phone.sees("The day's lowest total wins.")
    has_one_primary_button(phone, "Start")
    place, names = phone.button("Start").bounding_box(), page.get_by_role("textbox", name="Players")
    names.fill("Ann, Ben, Cy, Dee, Eve, Fay, Gus")
    expect(page.locator(".understood bdi")).to_have_count(7)
    assert phone.button("Start").bounding_box() == place
    names.fill("Ann; Ben and Cy")
    expect(page.locator(".understood bdi")).to_have_text(["Ann", "Ben", "Cy"])
    assert not any("preset=" in line for line in wifi.requests)  # only the names are sent
    phone.tap("Use Classic")
    phone.sees("The first to 500 wins.")
    phone.tap("Start")
    phone.sees("first to 500")

    page.wait_for_load_state()
    phone.tap("No, just keeping score")
    phone.does_not_see("Playing too?")
    page.reload()
    has_one_primary_button(phone, "Score hand 1")
    phone.does_not_see("Playing too?")
    phone.tap("Score hand 1")
    phone.sees("Who went out?")
    phone.tap("Cy", "7", "Save")
    has_one_primary_button(phone, "Finish hand 1")
    phone.tap("Finish hand 1", "Wild", "Save")
    phone.sees_totals(Ann=0, Ben=0, Cy=57)
    has_one_primary_button(phone, "Score hand 2")

    # Plain HTTP has neither a share sheet nor the clipboard's API.
    link = phone.scan_invite()
    phone.tap("Invite")
    page.wait_for_function("() => performance.getEntries().some(e => /sharing/.test(e.name))")
    phone.tap("Share link")
    phone.sees("Copied")
    phone.tap("Close")
    phone.follow("Table")
    page.get_by_label("Add a player").press("ControlOrMeta+v")
    expect(page.get_by_label("Add a player")).to_have_value(link)

    page.on("dialog", lambda dialog: (warnings.append(dialog.message), dialog.dismiss()))
    phone.tap("Remove this table from this device")
    phone.follow("Board")
    expect(phone.standings).to_be_visible()
    assert "This device is the table's host" in warnings[0]


def test_a_player_is_led_through_a_game_with_a_screen_reader_or_with_motion_off(host, join):
    host.do("players", name="مريم")
    ann, still = join("Ann", reduced_motion="no-preference"), join()
    has_one_primary_button(ann, "My cards")
    ann.tap("I went out")
    has_one_primary_button(ann, "Finish hand 1")

    still.sees("Waiting for")
    for phone in (ann, still):
        phone.is_ready_to_go_offline()  # the same script moves rows and reads totals out
        phone.page.evaluate(NOTE_MOVEMENT)
    still.status.evaluate("status => { status.isTheSame = true }")
    still.button("Dee's cards").focus()
    host.enter(**REFERENCE_HAND, مريم=20)
    for phone in (ann, still):
        phone.sees_totals(**REFERENCE_SCORES)
        assert phone.page.evaluate("!!window.moved") == (phone is ann)
    still.sees_status("Dee goes first")
    assert still.status.evaluate("status => status.isTheSame")  # a new region would be silent
    expect(still.page.locator("#announcer[aria-live]")).to_have_text(
        "Totals: Ann −25, Cy 3, Eli 5, مريم 20, Ben 77, Dee 99."
    )
    expect(still.button("Dee's cards")).to_be_focused()

    host.enter(Ann=50, Ben=1, Cy=1, Dee=1, Eli=1, مريم="out")
    ann.sees_totals(Ann=25)
    ann.tap("End the day")
    has_one_primary_button(ann, "Play again")
    ann.sees("The biggest hand was Dee's 99.")
    for phone, animation in ((ann, "arrive"), (still, "none")):
        expect(phone.page.locator(".winners")).to_have_css("animation-name", animation)
    ann.sees_status("مريم wins")  # a right-to-left name does not turn its sentence round
    name, sentence = ann.status.locator("bdi").bounding_box(), ann.status.bounding_box()
    assert name["x"] < sentence["x"] + sentence["width"] / 2
    ann.tap("Play again")
    ann.sees("100 earlier today")


def test_a_big_table_fits_its_score_sheet_and_plays_again_in_the_same_teams(host, join):
    names = ["Christopher", "Alexandra", "Bartholomew", "Dee", "Maximilian", "Fay"]
    host.start(", ".join(names))
    for number, winner in enumerate(names[:2] * 4):
        host.enter(**dict.fromkeys(names, 180 + number) | {winner: "out"})
    phone = join()
    phone.follow("Hands")
    assert cut_off(phone.page.get_by_role("region", name="Hands")) == []
    phone.does_not_see("scroll sideways")
    host.do("players", name="Gus", arrangement="together")
    phone.sees("7 players: scroll sideways")

    host.do(f"games/{host.board.id}/teams", teams="on")
    host.do(f"games/{host.board.id}/seats/{host.player('Christopher')}", team="B")
    teams = host.board.record["seats"]
    host.end()
    phone.follow("Board")
    phone.tap("Play again")
    expect(phone.button("Score hand 1")).to_be_visible()
    assert host.board.record["seats"] == teams
