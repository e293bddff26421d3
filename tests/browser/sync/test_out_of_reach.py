"""What phones do when the server hangs, breaks or forgets them, or when they are too old."""

import pytest
from playwright.sync_api import expect

from tests.support.damage import garble_a_page
from tests.support.phone import go_offline
from tests.support.serving import eventually


@pytest.mark.parametrize("has_noticed", [True, False])
def test_a_tab_does_not_leave_the_board_while_the_connection_hangs(three, join, wifi, has_noticed):
    ben = join("Ben", through=wifi)
    board = ben.page.url
    wifi.fault = lambda line: ("late", 12)
    if has_noticed:
        ben.enter_own("7")
        ben.sees("Offline.")
    else:
        ben.page.wait_for_timeout(1100)
    ben.press(ben.page.get_by_role("link", name="History"))
    ben.sees("That needs the server")
    assert ben.page.url == board
    assert not any("history" in line for line in wifi.requests)
    wifi.mend()
    ben.follow("History")
    expect(ben.page.get_by_role("heading", name="History")).to_be_visible()


def test_reloading_with_no_server_asks_first_and_pulling_down_does_nothing(three, join, wifi):
    ben = join("Ben", through=wifi)
    go_offline(wifi, ben)
    ben.enter_own("7")
    with ben.page.expect_event("dialog") as asked:
        ben.page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    ben.sees("1 entry is waiting")
    expect(ben.page.locator("html")).to_have_css("overscroll-behavior-y", "none")


PULL_DOWN = """() => {
  const touch = (type, clientY) => document.body.dispatchEvent(
    Object.assign(new Event(type, { bubbles: true, cancelable: true }), { touches: [{ clientY }] }),
  );
  touch("touchstart", 100);
  return !touch("touchmove", 200);
}"""


def test_pulling_down_is_held_off_by_script_only_where_no_style_can(three, join):
    phone = join()
    assert not phone.page.evaluate(PULL_DOWN)
    phone.context.add_init_script("CSS.supports = () => false")
    phone.page.reload()
    eventually(lambda: phone.page.evaluate(PULL_DOWN))


def test_the_home_page_mentions_waiting_entries_and_sends_them(three, join, wifi):
    phone = join(through=wifi)
    go_offline(wifi, phone)
    hands = [{"Ann": "out", "Ben": "7", "Cy": "3"}, {"Ann": "9", "Ben": "out", "Cy": "1"}]
    for hand in hands:
        phone.enter(**hand)
    wifi.fault = lambda line: "drop" if "/t/" in line else None
    phone.page.goto(wifi.url)
    phone.sees("6 entries are waiting on this phone for Ann's table")
    wifi.mend()
    phone.sees("The entries that were waiting for Ann's table are saved.")
    assert (three.hands(), phone.waiting()) == (hands, 0)


@pytest.mark.parametrize("lacks", ["dialogs", "the syntax"])
def test_a_browser_that_is_too_old_is_told_so(server, new_phone, lacks):
    phone = new_phone(reduced_motion="reduce")
    phone.page.goto(server.url)
    expect(phone.page.get_by_text("too old")).to_have_count(0)
    if lacks == "dialogs":
        phone.context.add_init_script("delete HTMLDialogElement.prototype.showModal")
    else:
        phone.page.route("**/main.js", lambda route: route.abort())
    phone.page.reload()
    phone.sees("too old for Scorekeeper")
    phone.sees("iOS 15.4")


def test_the_referees_dropdowns_work_with_only_what_ios_15_has(server, new_phone):
    phone = new_phone()
    phone.context.add_init_script("delete HTMLFormElement.prototype.requestSubmit")
    phone.page.goto(f"{server.url}/referee")
    phone.page.get_by_label("First card by").select_option("3")
    expect(phone.status).to_contain_text("3")


def test_deleting_a_table_says_so_there_on_the_tv_and_on_other_phones(
    host, server, new_phone, join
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


def test_the_hosts_phone_is_told_of_a_wrong_clock_and_of_damage(
    host, server, new_phone, clock, tmp_path
):
    own = new_phone().join(f"{server.url}/j/{host.code('host')}", "Ann")
    own.does_not_see("set its clock")
    clock.advance(hours=2)
    own.page.reload()
    own.sees("set its clock")
    garble_a_page(tmp_path / "scorekeeper.db")
    clock.advance(hours=2)
    own.page.reload()
    own.sees("scorekeeper restore")
