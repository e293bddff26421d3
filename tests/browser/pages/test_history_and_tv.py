import time

from playwright.sync_api import expect

from scorekeeper.ledger.transfer import bulk
from tests.support.notation import REFERENCE_HAND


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
