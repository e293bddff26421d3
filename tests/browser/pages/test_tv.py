import pytest
from playwright.sync_api import expect

from tests.support.lettering import cut_off
from tests.support.phone import decode_qr

TELEVISION = {"viewport": {"width": 1920, "height": 1080}, "is_mobile": False}
PAST_THEIR_CELL = """names => names.filter(name =>
    name.getBoundingClientRect().right > name.closest("th").getBoundingClientRect().right
).map(name => name.textContent)"""


@pytest.mark.long
def test_the_tv_fills_the_screen_follows_each_game_and_outlasts_an_outage(host, wifi, new_phone):
    host.start("Christopher, Alexandra, Ben, Dee")
    tv, watch_link = new_phone(**TELEVISION), f"{wifi.url}/j/{host.code('watch')}"
    tv.page.goto(watch_link)
    tv.follow("Phone view")
    host.enter(Alexandra="out")
    tv.sees_status("Waiting for Christopher, Ben and Dee")
    expect(tv.page.get_by_role("button")).to_have_count(0)  # a watcher has nothing to press

    tv.page.goto(watch_link)
    host.enter(Christopher=188, Ben=1, Dee=2)
    tv.sees_status("Christopher goes first")
    expect(tv.page.get_by_role("img", name="Running totals")).to_be_in_viewport(ratio=1)
    tv.does_not_see("join code")
    tv.resize(1280, 720)
    assert tv.page.locator("th bdi").evaluate_all(PAST_THEIR_CELL) == []
    assert cut_off(tv.page.locator("bdi")) == []
    teams = host.do(f"games/{host.board.id}/teams", teams="on")
    expect(tv.standings).to_contain_text("Christopher Ben")
    assert cut_off(tv.page.locator("th, .banner bdi")) == []
    host.undo(teams)
    tv.resize(1920, 1080)
    tv.sees_totals(Christopher=188)

    wifi.always("502")
    tv.sees("Offline")
    tv.sees_totals(Christopher=188)
    host.end()
    host.do("rules", player_cap=3)
    host.start_next("Christopher Alexandra Ben Dee", arrangement="side-by-side")
    wifi.mend()
    expect(tv.standings).to_have_count(2)
    tv.does_not_see("Offline")
    assert tv.page.evaluate("document.documentElement.scrollHeight") == 1080

    host.do("codes", role="watch")
    tv.sees("This link has been replaced")
    expect(tv.standings).to_have_count(0)

    tv.page.goto(link := f"{wifi.url}/j/{host.code()}")  # a member can put up the join code
    tv.page.goto(f"{wifi.url}/t/{host.slug}/tv")
    tv.follow("Show the join code")
    assert decode_qr(tv.page.get_by_role("img", name="QR code to join").screenshot()) == link
