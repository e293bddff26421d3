"""Set SCREENSHOTS to a folder to keep a picture of each preview."""

import os
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.ui.test_every_screen import EVERY_RULE, OVERFLOWS, SMALL_TARGETS

CASES = Path(__file__).parents[2] / "cases" / "sheets-to-mend"
DOUBTFUL = (
    "Tag;Mischer;Annie;Ben;Cy\n20 Dez;S;-25;40;12\n;R;9;-25;61\n5 Jan;S;30;5;-25\nAlles;;14;20;49"
)


@pytest.fixture
def preview(scorer, host):
    table = scorer.page.url

    def of(sheet):
        scorer.page.goto(table + host.upload(sheet))
        return scorer.page

    return of


def is_fit_to_use(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, "sheets", f"{name}.png"), caret="initial")
    options = {"runOnly": EVERY_RULE, "resultTypes": ["violations"], "preload": False}
    violations = Axe().run(page, options=options).response["violations"]
    faults = [f"{v['id']}: {node['html'][:90]}" for v in violations for node in v["nodes"]]
    assert faults + page.evaluate(OVERFLOWS) + page.evaluate(SMALL_TARGETS) == []


def test_each_doubt_is_asked_in_turn_and_next_week_none_is(scorer, host, preview):
    page = preview(DOUBTFUL)
    expect(scorer.button("Import")).to_be_disabled()
    is_fit_to_use(page, "column-question")
    scorer.press(page.get_by_label("Something else"))
    scorer.press(page.get_by_role("radio", name="2025"))
    scorer.sees("What is row 5")
    is_fit_to_use(page, "row-question")
    scorer.press(page.get_by_label("A total, or something else"))
    page.get_by_label("Who Annie is").select_option("Ann")
    scorer.sees("Ann −16 · Ben 15")
    is_fit_to_use(page, "answered")
    scorer.tap("Import")
    scorer.sees("Imported 2 games, 3 hands")

    preview(DOUBTFUL)
    scorer.sees("nothing to add")
    expect(scorer.button("Import")).to_be_disabled()
    preview(DOUBTFUL.replace("40", "4"))
    scorer.sees("This replaces the game that was imported for 20 December 2025")
    is_fit_to_use(page, "replacing")
    scorer.tap("Import")
    scorer.sees("Ben won")
    assert len(host.history()) == 2


def test_a_columns_part_is_changed_and_any_row_left_out_or_brought_back(scorer, preview):
    hands = "".join(f"-25,{3 * n + 5},{90 - 2 * n}\n" for n in range(40))
    page = preview(f"Ann,Ben,Cy\n{hands}Total,1,2")
    scorer.sees("1 game, 40 hands")
    page.get_by_label("What column C is").select_option("Ignore")
    expect(page.get_by_role("checkbox", name="Cy")).not_to_be_checked()
    scorer.press(page.get_by_role("checkbox", name="Cy"))
    expect(page.get_by_label("What column C is")).to_have_value("player")
    scorer.press(page.get_by_label("Read row 3", exact=True))
    scorer.sees("1 game, 39 hands")

    page.get_by_label("Show from row").fill("30")
    page.keyboard.press("Enter")
    scorer.press(page.get_by_label("Read row 31"))
    scorer.sees("1 game, 38 hands")
    is_fit_to_use(page, "further-down")
    scorer.press(page.get_by_label("Read row 31"))
    scorer.sees("1 game, 39 hands")
    scorer.press(page.get_by_label("Read row 42"))
    scorer.sees("“Total” can't be read")
    expect(scorer.button("Import")).to_be_disabled()
    scorer.press(page.get_by_label("Read row 42"))
    expect(scorer.button("Import")).to_be_enabled()


def test_an_encoding_can_be_named(scorer, preview):
    page = preview((CASES / "windows-1251.csv").read_bytes())
    is_fit_to_use(page, "encoding")
    page.get_by_label("The file's encoding").select_option("Cyrillic (Windows-1251)")
    scorer.sees("Оля")


@pytest.mark.parametrize("name", ["players-in-rows-es", "long-format", "player-counts-up"])
def test_other_shapes_fit_the_narrowest_phone(scorer, preview, name):
    scorer.page.set_viewport_size({"width": 320, "height": 640})
    is_fit_to_use(preview((CASES / f"{name}.csv").read_bytes()), name)


def test_a_double_tap_answers_one_question_and_not_the_next(scorer, preview):
    page = preview("Date,Ann,Ben\n1/2/2026,-25,77\n,-4,52")
    scorer.double_tap(page.get_by_label("1 February 2026"), after_ms=300)
    scorer.sees("could be running totals")
    expect(page.get_by_label("Dates in figures are")).to_have_value("dmy")
    expect(page.get_by_label("The figures are")).to_have_value("")
