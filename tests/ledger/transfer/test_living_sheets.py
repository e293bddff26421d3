"""One sheet, imported again and again as it grows and is mended."""

import pytest
from sqlalchemy import select

from scorekeeper.db.session import db
from scorekeeper.ledger.models import Game

SHEET = "Date,Ann,Ben,Cy\n2026-02-26,-25,77,3\n,21,-25,100\n2026-02-27,18,20,-25\n"
THURSDAY = "Thursday 26 February · 2 hands Ann won Ann −4 · Ben 52 · Cy 103"
FRIDAY = "Friday 27 February · 1 hand Cy won Cy −25 · Ann 18 · Ben 20"
MENDED, MENDED_THURSDAY = (
    SHEET.replace("77", "7"),
    ("Thursday 26 February · 2 hands Ben won Ben −18 · Ann −4 · Cy 103"),
)
UNDATED = "Ann,Ben,Cy\n-25,77,3\n21,-25,100\n"


def preview(host, sheet):
    return host.page(host.upload(sheet))


def refusal(host, sheet, **answers):
    return host.refused(f"{host.upload(sheet)}/games", **answers)


def thursdays_game(host):
    return int(host.page("history").all("ul")[0].all("a")[-1].attributes["href"].split("/")[-1])


def test_a_day_that_lost_a_typo_replaces_its_earlier_import_and_undo_brings_that_back(host):
    host.import_sheet(SHEET)
    words = "replaces the game that was imported for 2026-02-26 (Ann −4, Ben 52, Cy 103)"
    assert words in preview(host, MENDED).text
    host.import_sheet(MENDED)
    assert host.history() == [FRIDAY, MENDED_THURSDAY]
    assert "That replaced 1 game" in host.page("log").text
    host.undo_latest()
    assert host.history() == [FRIDAY, THURSDAY]
    host.import_sheet(MENDED)  # being replaced and brought back was no correction
    assert host.history() == [FRIDAY, MENDED_THURSDAY]
    host.import_sheet(SHEET)
    assert host.history() == [FRIDAY, THURSDAY]


def test_a_day_that_gained_hands_is_one_game(host):
    host.import_sheet(SHEET)
    host.import_sheet(SHEET + ",-25,1,60")
    assert host.history() == [
        "Friday 27 February · 2 hands Ann won Ann −7 · Ben 21 · Cy 35",
        THURSDAY,
    ]


def test_a_mended_date_moves_its_game(host):
    host.import_sheet(SHEET.replace("02-26", "01-26"))
    host.import_sheet(SHEET)
    assert host.history() == [FRIDAY, THURSDAY]


def test_both_versions_can_be_kept(host):
    host.import_sheet(SHEET)
    host.import_sheet(MENDED, if_changed="both")
    assert sorted(host.history()) == [FRIDAY, THURSDAY, MENDED_THURSDAY]


def test_a_quite_different_game_on_that_day_is_asked_about(host):
    host.import_sheet(SHEET)
    evening = "Date,Ann,Ben,Cy\n2026-02-26,5,6,-25\n,8,9,-25"
    assert "A quite different game" in refusal(host, evening)
    host.import_sheet(evening, if_changed="both")
    host.import_sheet(evening + "\n,-25,1,2")
    assert (len(host.history()), THURSDAY in host.history()) == (3, True)


def test_other_players_on_the_same_day_and_games_scored_in_the_app_are_never_replaced(host):
    host.enter(Ann="out", Ben=77, Cy=3, Dee=99, Eli=5)
    host.end()
    host.import_sheet(SHEET)
    others = "Date,Ann,Ben,Cy,Yan,Zed\n2026-02-26,,,,-25,3\n2026-03-02,-25,77,4"
    assert "different game on 2026-02-26 and 2026-03-02" in preview(host, others).text
    host.import_sheet(others)
    assert len(host.history()) == 5


@pytest.mark.parametrize(
    ("again", "totals"),
    [(UNDATED + "18,20,-25", "Ann 14 · Ben 72"), (UNDATED.replace("100", "10"), "Cy 13")],
    ids=["grown", "mended"],
)
def test_an_undated_sheet_replaces_its_game_and_keeps_its_day(host, clock, again, totals):
    host.import_sheet(UNDATED, date="2026-01-05")
    clock.advance(days=7)
    host.import_sheet(again)
    [game] = host.history()
    assert ("5 January" in game, totals in game) == (True, True)


def test_another_undated_sheet_is_another_game(host):
    host.import_sheet(UNDATED)
    host.import_sheet("Ann,Ben,Cy\n-25,8,9\n14,-25,30\n")
    assert len(host.history()) == 2


def test_a_game_that_was_corrected_in_the_app_is_asked_about_once(host):
    host.import_sheet(SHEET)
    host.enter(1, thursdays_game(host), Cy=4, replaces={"Cy": 3})
    assert "nothing to add" in preview(host, SHEET).text
    longer = MENDED + "2026-02-28,-25,1,2\n"
    assert "changed in the app, on 2026-02-26" in refusal(host, longer)
    host.import_sheet(longer, if_corrected="keep")
    host.import_sheet(longer + "2026-03-01,-25,5,6")
    assert host.history()[2:] == [FRIDAY, THURSDAY.replace("103", "104")]
    host.import_sheet(longer, if_corrected="replace")
    assert host.history()[2:] == [FRIDAY, MENDED_THURSDAY]


@pytest.mark.parametrize(
    ("verb", "fields"), [("delete", {}), ("day", {"day": "2026-02-20"}), ("reopen", {})]
)
def test_so_is_one_that_was_deleted_redated_or_reopened(host, verb, fields):
    host.import_sheet(SHEET)
    host.end()
    host.do(f"games/{thursdays_game(host)}/{verb}", **fields)
    sheet, game = (SHEET, THURSDAY) if verb == "delete" else (MENDED, MENDED_THURSDAY)
    assert "changed in the app" in refusal(host, sheet)
    host.import_sheet(sheet, if_corrected="replace")
    assert [each for each in host.history() if "February" in each] == [FRIDAY, game]


def test_a_correction_that_was_undone_is_none(host):
    host.import_sheet(SHEET)
    host.enter(1, thursdays_game(host), Cy=4, replaces={"Cy": 3})
    host.undo_latest()
    host.import_sheet(MENDED)
    assert host.history() == [FRIDAY, MENDED_THURSDAY]


def test_no_order_of_undoing_doubles_a_day(host):
    host.import_sheet(SHEET)
    host.import_sheet(MENDED)
    undo_second = host.undo_addresses()[0]
    host.import_sheet(SHEET.replace("77", "70"))
    assert "Undo that import first" in host.refused(undo_second)
    host.undo_latest()
    host.do(undo_second)
    redo_second = host.undo_addresses()[0]
    assert host.history() == [FRIDAY, THURSDAY]
    host.import_sheet(SHEET.replace("77", "71"), if_changed="both")
    assert "Undo that import first" in host.refused(redo_second)


def test_the_releases_fingerprints_are_still_made(app, host):
    host.import_sheet("Date,Ann,Ben\n2026-02-26,-25,7 skip\n")
    with app.app_context():
        assert (
            db.session.scalar(select(Game.fingerprint).where(Game.import_id > 0))
            == "442ff7ffd123251fab5eee37-1"
        )


def test_names_and_unticked_columns_are_remembered(host):
    sheet = "Date,Annie,Ben,Temp\n1/2/2026,-25,77,18\n"
    choices = {"column": ["Annie", "Ben", "Temp"], "keep": ["Annie", "Ben"], "as-Annie": "Ann"}
    host.import_sheet(sheet, date_order="dmy", **choices)
    host.do(f"players/{host.player('Ben')}/name", name="Benedict")
    sheet += "8/2/2026,9,-25,21\n"
    assert "choices that were made last time" in preview(host, sheet).text
    host.import_sheet(sheet)
    assert host.history()[0] == "Sunday 8 February · 1 hand Benedict won Benedict −25 · Ann 9"


def test_answers_about_one_sheet_are_not_taken_for_another(host):
    host.import_sheet("Date,Ann,Ben\n1/2/2026,-25,77\n", date_order="dmy")
    assert "Which date" in refusal(host, "When,Cy,Dee\n1/3/2026,-25,77\n")


def test_a_row_stays_left_out_only_while_it_is_the_same_row(host):
    host.import_sheet(SHEET, **{"part-row 3": "ignore"})
    assert "nothing to add" in preview(host, SHEET).text
    host.import_sheet(SHEET.replace("Cy\n", "Cy\n2026-02-25,-25,1,2\n"))
    assert THURSDAY in host.history()


def test_a_year_is_remembered_until_the_sheet_starts_afresh(host):
    host.import_sheet("Date,Ann,Ben\n20 Dec,-25,7\n", year=2025)
    host.import_sheet("Date,Ann,Ben\n20 Dec,-25,7\n5 Jan,3,-25")
    assert host.history()[0].startswith("Monday 5 January ·")
    assert "In which year" in refusal(host, "Date,Ann,Ben\n19 Dec,9,-25\n")


def test_import_is_disabled_when_it_would_add_nothing(host):
    assert "disabled" not in preview(host, SHEET).one("button", id="import").attributes
    host.import_sheet(SHEET)
    assert "disabled" in preview(host, SHEET).one("button", id="import").attributes
