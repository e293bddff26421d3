import time

from playwright.sync_api import expect

from scorekeeper.ledger.transfer import bulk
from tests.support.notation import REFERENCE_HAND
from tests.support.phone import decode_qr

TELEVISION = {"viewport": {"width": 1920, "height": 1080}, "is_mobile": False}


def choose_file(phone, text, name="sheet.csv"):
    content = text.encode() if isinstance(text, str) else text
    phone.page.locator("[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def test_a_sheet_is_asked_about_previewed_adjusted_imported_and_undone(scorer):
    scorer.follow("History")
    scorer.follow("Import and export")
    choose_file(scorer, "Date,Annie,Ben,Temp\n1/2/2026,-25,77,18\n,-4,52,19")
    scorer.tap("Preview")
    scorer.press(scorer.page.get_by_label("1 February 2026"))
    scorer.press(scorer.page.get_by_label("Running totals", exact=True))
    scorer.sees("2 new players")
    scorer.page.get_by_role("checkbox", name="Temp").uncheck()
    scorer.sees("1 new player")
    scorer.page.get_by_label("Who Annie is").select_option("Ann")
    scorer.sees("Ann −4 · Ben 52")
    scorer.tap("Import")
    scorer.sees("Sunday 1 February · 2 hands")
    scorer.sees("Ann won")
    scorer.tap("Undo")
    scorer.sees("Finished games will be here")


def test_a_long_import_shows_its_progress(scorer, monkeypatch):
    store_games = bulk.store_games

    def slowly(*arguments):
        for stored in store_games(*arguments):
            time.sleep(0.5)
            yield stored

    monkeypatch.setattr(bulk, "store_games", slowly)
    scorer.page.goto(scorer.page.url + "sheets")
    choose_file(scorer, "Ann,Ben\n" + "-25,1\n" * 1500)
    scorer.tap("Preview")
    scorer.sees("1 game, 1,500 hands")
    scorer.tap("Import")
    expect(scorer.page.get_by_role("progressbar", name="Storing")).to_have_attribute("max", "1500")
    scorer.sees("Imported 1 game")


def test_a_table_is_downloaded_and_brought_in_again(server, host, scorer):
    host.enter(**REFERENCE_HAND)
    scorer.page.goto(scorer.page.url + "sheets")
    with scorer.page.expect_download() as download:
        scorer.page.get_by_role("link", name="The whole table").click()
    scorer.page.goto(server.url)
    scorer.follow("Bring a table from a file")
    choose_file(scorer, download.value.path().read_bytes(), "table.json")
    scorer.tap("Bring it here")
    scorer.sees_status("Dee goes first")
    assert host.slug not in scorer.page.url


def test_the_tv_fills_the_screen_follows_each_game_and_outlasts_an_outage(host, wifi, new_phone):
    tv = new_phone(**TELEVISION)
    tv.page.goto(f"{wifi.url}/j/{host.code('watch')}")
    host.enter(**REFERENCE_HAND)
    tv.sees_status("Dee goes first")
    expect(tv.page.get_by_role("img", name="Running totals")).to_be_in_viewport(ratio=1)
    tv.does_not_see("join code")

    wifi.always("502")
    tv.sees("Offline")
    tv.sees_totals(Dee=99)
    host.end()
    host.do("rules", player_cap=3)
    host.start_next("Ann Ben Cy Dee Eli", arrangement="side-by-side")
    wifi.mend()
    expect(tv.standings).to_have_count(2)
    tv.does_not_see("Offline")
    assert tv.page.evaluate("document.documentElement.scrollHeight") == 1080

    host.do("codes", role="watch")
    tv.sees("This link has been replaced")
    expect(tv.standings).to_have_count(0)


def test_a_member_can_put_the_join_code_on_the_tv(server, host, join):
    tv = join(**TELEVISION)
    tv.page.goto(tv.page.url + "tv")
    tv.follow("Show the join code")
    code = tv.page.get_by_role("img", name="QR code to join")
    assert decode_qr(code.screenshot()) == f"{server.url}/j/{host.code()}"


def test_a_watchers_phone_has_nothing_to_press(server, host, new_phone):
    phone = new_phone()
    phone.page.goto(f"{server.url}/j/{host.code('watch')}")
    phone.follow("Phone view")
    host.enter(Ann="out")
    phone.sees_status("Waiting for Ben, Cy, Dee and Eli")
    expect(phone.page.get_by_role("button")).to_have_count(0)
