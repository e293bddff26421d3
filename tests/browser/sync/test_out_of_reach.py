"""What phones do when the server hangs, breaks or forgets them, or when they are too old."""

import pytest
from playwright.sync_api import expect

from tests.support.damage import garble_a_page
from tests.support.phone import go_offline
from tests.support.serving import eventually

PULL_DOWN = """() => {
  const touch = (type, clientY) => document.body.dispatchEvent(
    Object.assign(new Event(type, { bubbles: true, cancelable: true }), { touches: [{ clientY }] }),
  );
  touch("touchstart", 100);
  return !touch("touchmove", 200);
}"""


def test_a_phone_stays_on_its_board_with_no_server_and_sends_its_hands_later(three, join, wifi):
    phone = join(through=wifi)
    page, board = phone.page, phone.page.url
    assert not page.evaluate(PULL_DOWN)  # since a style holds it off
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")
    phone.context.add_init_script("CSS.supports = () => false")
    page.reload()
    eventually(lambda: page.evaluate(PULL_DOWN))
    phone.is_ready_to_go_offline()

    def cannot_leave():
        phone.press(page.get_by_role("link", name="History"))
        phone.sees("That needs the server")
        assert page.url == board
        assert not any("history" in line for line in wifi.requests)

    wifi.fault = lambda line: ("late", 60)  # the connection hangs, and the phone has not noticed
    phone.pause(seconds=2)
    cannot_leave()
    go_offline(wifi, phone)
    hands = [{"Ann": "out", "Ben": "7", "Cy": "3"}, {"Ann": "9", "Ben": "out", "Cy": "1"}]
    for hand in hands:
        phone.enter(**hand)
    phone.does_not_see("That needs the server")
    wifi.fault = lambda line: ("late", 60)  # and now it has
    cannot_leave()
    wifi.always("drop")

    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    phone.sees("2 hands are waiting")

    wifi.fault = lambda line: "drop" if "/t/" in line else None
    page.goto(wifi.url)
    phone.sees("Ann's table: 2 hands are waiting on this phone.")
    wifi.mend()
    phone.sees("Ann's table: What was waiting on this phone is saved.")
    assert (three.hands(), phone.waiting()) == (hands, 0)
    page.goto(board)
    phone.follow("History")
    expect(page.get_by_role("heading", name="History")).to_be_visible()


@pytest.mark.long
def test_a_browser_that_is_too_old_is_told_so(server, new_phone):
    phone = new_phone()
    phone.page.goto(server.url)
    expect(phone.page.get_by_text("too old")).to_have_count(0)
    phone.page.route("**/js/**", lambda route: route.abort())  # as if it lacked the syntax
    phone.page.reload()
    phone.sees("too old for Scorekeeper")
    phone.page.unroute("**/js/**")
    phone.context.add_init_script("delete HTMLDialogElement.prototype.showModal")
    phone.page.reload()
    phone.sees("too old for Scorekeeper")
    phone.sees("iOS 15.4")


@pytest.mark.long
def test_the_host_hears_of_a_wrong_clock_and_of_damage_and_everyone_of_a_deleted_table(
    host, server, new_phone, join, clock, tmp_path
):
    own, tv, guest = new_phone(), new_phone(), join("Ben")
    own.join(f"{server.url}/j/{host.code('host')}", "Ann")
    tv.page.goto(f"{server.url}/j/{host.code('watch')}")
    own.page.goto(own.page.url + "settings")
    own.page.get_by_label("Type its name to confirm").fill("Ann's table")
    own.tap("Delete for good")
    own.sees("The table has been deleted.")
    tv.sees("This table has been deleted.")
    guest.sees("This table has been deleted.")

    host.start("Ann, Ben")
    own.join(f"{server.url}/j/{host.code('host')}", "Ann")
    own.does_not_see("set its clock")
    clock.advance(hours=2)
    own.page.reload()
    own.sees("set its clock")
    garble_a_page(tmp_path / "scorekeeper.db")
    clock.advance(hours=2)
    own.page.reload()
    own.sees("scorekeeper restore")
