"""Sheets and tables, in and out. Set SCREENSHOTS to a folder to keep a picture of each preview."""

import os
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scorekeeper.ledger.transfer import bulk
from tests.browser.ui.test_every_screen import OVERFLOWS, SMALL_TARGETS
from tests.support.axe import violations
from tests.support.notation import REFERENCE_HAND

CASES = Path(__file__).parents[2] / "cases" / "sheets-to-mend"
DOUBTFUL = "Tag;Mischer;Annie;Ben;Cy\n1/2/2026;S;-25;40;12\n;R;-16;15;73\n;S;14;20;48\n"


def choose_file(phone, data):
    data = data.encode() if isinstance(data, str) else data
    phone.page.locator("[type=file]").set_input_files(
        {"name": "file", "mimeType": "text/plain", "buffer": data}
    )


def is_fit_to_use(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, "sheets", f"{name}.png"), caret="initial")
    assert violations(page) + page.evaluate(OVERFLOWS) + page.evaluate(SMALL_TARGETS) == []


def test_a_sheet_is_asked_about_imported_mended_next_week_and_undone(scorer, host):
    page, table = scorer.page, scorer.page.url
    scorer.follow("Table")
    scorer.follow("Import and export")
    choose_file(scorer, DOUBTFUL)
    scorer.tap("Preview")
    scorer.sees("Which date is")
    expect(scorer.button("Import")).to_be_disabled()
    scorer.double_tap(page.get_by_label("1 February 2026"), after_ms=300)
    scorer.sees("could be running totals")
    expect(page.get_by_label("The figures are")).to_have_value("")  # it answered only one
    scorer.press(page.get_by_label("Running totals", exact=True))
    scorer.sees("What is column B")
    is_fit_to_use(page, "column-question")
    scorer.press(page.get_by_label("Something else"))
    scorer.sees("1 new player")
    page.get_by_label("Who Annie is").select_option("Ann")
    scorer.sees("Ann 14 · Ben 20")
    is_fit_to_use(page, "answered")
    scorer.tap("Import")
    scorer.sees("Imported 1 game, 3 hands")

    page.goto(table + host.upload(DOUBTFUL.replace("14", "41")))
    scorer.sees("Hand 3, Ann: 30 → 57")
    is_fit_to_use(page, "mended")
    scorer.press(page.get_by_label("Yes: replace it"))
    scorer.sees("This replaces the game")
    scorer.tap("Import")
    scorer.sees("Ben won")
    scorer.tap("Undo")
    scorer.sees("Ann won")


@pytest.mark.long
def test_a_long_sheet_is_adjusted_in_its_grid_on_the_narrowest_phone_and_shows_progress(
    scorer, host, monkeypatch
):
    page, table = scorer.page, scorer.page.url
    page.set_viewport_size({"width": 320, "height": 640})
    for name in ("players-in-rows-es", "long-format", "windows-1251"):
        page.goto(table + host.upload((CASES / f"{name}.csv").read_bytes()))
        is_fit_to_use(page, name)

    hands = "".join(f"-25,{3 * n + 5},{90 - 2 * n}\n" for n in range(40))
    page.goto(table + host.upload(f"Ann,Ben,Cy\n{hands}"))
    page.get_by_label("What column C is").select_option("Ignore")
    expect(page.get_by_role("checkbox", name="Cy")).not_to_be_checked()
    scorer.press(page.get_by_role("checkbox", name="Cy"))
    expect(page.get_by_label("What column C is")).to_have_value("player")
    page.get_by_label("Show from row").fill("30")
    page.keyboard.press("Enter")
    scorer.press(page.get_by_label("Read row 31"))
    scorer.sees("1 game, 39 hands")
    is_fit_to_use(page, "further-down")

    store_games, was_seen = bulk.store_games, threading.Event()

    def held_up(*arguments):
        yield from store_games(*arguments)
        was_seen.wait(20)

    monkeypatch.setattr(bulk, "store_games", held_up)
    scorer.tap("Import")
    expect(page.get_by_role("progressbar", name="Storing")).to_have_attribute("max", "39")
    was_seen.set()
    scorer.sees("Imported 1 game")


def test_a_table_is_downloaded_and_brought_in_again(server, host, scorer):
    host.enter(**REFERENCE_HAND)
    scorer.follow("Table")
    scorer.follow("Import and export")
    is_fit_to_use(scorer.page, "import-and-export")
    with scorer.page.expect_download() as download:
        scorer.press(scorer.page.get_by_role("link", name="The whole table"))
    exported = download.value.path().read_bytes()
    scorer.page.goto(server.url)
    scorer.follow("Bring a table from a file")
    choose_file(scorer, exported)
    scorer.tap("Bring it here")
    scorer.sees_status("Dee goes first")
    assert host.slug not in scorer.page.url
