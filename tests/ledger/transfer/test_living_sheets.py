"""One sheet, imported again and again as it grows and is mended."""

import pytest
from sqlalchemy import select, update

from scorekeeper.db.session import begin_writing, db
from scorekeeper.ledger.models import Game
from tests.support.device import Device

SHEET = "Date,Ann,Ben,Cy\n2026-02-26,-25,77,3\n,21,-25,100\n2026-02-27,18,20,-25\n"
THURSDAY = "Thursday 26 February · 2 hands Ann won Ann −4 · Ben 52 · Cy 103"
FRIDAY = "Friday 27 February · 1 hand Cy won Cy −25 · Ann 18 · Ben 20"
MENDED, MENDED_THURSDAY = (
    SHEET.replace("77", "7"),
    ("Thursday 26 February · 2 hands Ben won Ben −18 · Ann −4 · Cy 103"),
)
UNDATED = "Ann,Ben,Cy\n-25,77,3\n21,-25,100\n"
REPLACE = {"if_changed": "replace"}


def preview(host, sheet):
    return host.page(host.upload(sheet))


def refusal(host, sheet, **answers):
    return host.refused(f"{host.upload(sheet)}/games", **answers)


def thursdays_game(host):
    return int(host.page("history").all("ul")[0].all("a")[-1].attributes["href"].split("/")[-1])


def test_a_day_that_lost_a_typo_replaces_its_earlier_import_and_undo_brings_that_back(host):
    host.import_sheet(SHEET)
    assert "Hand 1, Ben: 77 → 7 No: keep both" in refusal(host, MENDED)
    words = "replaces the game that was imported for 26 February 2026 (Ann −4, Ben 52, Cy 103)"
    assert words in host.post(host.upload(MENDED), **REPLACE).text
    host.import_sheet(MENDED, **REPLACE)
    assert host.history() == [FRIDAY, MENDED_THURSDAY]
    assert "That replaced 1 game" in host.page("log").text
    host.undo_latest()
    assert host.history() == [FRIDAY, THURSDAY]
    host.import_sheet(MENDED, **REPLACE)  # being replaced and brought back was no correction
    assert host.history() == [FRIDAY, MENDED_THURSDAY]
    host.import_sheet(SHEET, **REPLACE)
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
    assert "Their hands are the same" in refusal(host, SHEET)
    host.import_sheet(SHEET, **REPLACE)
    assert host.history() == [FRIDAY, THURSDAY]


def test_another_date_order_moves_every_game(host):
    sheet = SHEET.replace("2026-02-26", "1/2/2025").replace("2026-02-27", "3/2/2025") + ",-25,1,60"
    host.import_sheet(sheet, date_order="mdy")
    host.import_sheet(sheet, date_order="dmy", **REPLACE)
    assert [game.split(" · ")[0] for game in host.history()] == [
        "Monday 3 February 2025",
        "Saturday 1 February 2025",
    ]


THREE_HANDS = "-25,30,12\n,40,-25,7\n,15,62,-25\n"


def on(day, hands, players="Ann,Ben,Cy"):
    return f"Date,{players}\n2026-02-{day},{hands}"


TWO_PLAYERS = "Date,Ann,Ben\n2026-02-16,-25,20\n,50,-25\n,-25,9\n,20,-25\n"


@pytest.mark.parametrize(
    "hands",
    [TWO_PLAYERS + ",-25,4", TWO_PLAYERS.replace(",9", ",8")],
    ids=["and one more", "but for one"],
)
def test_another_days_game_never_replaces_one_whose_scores_it_shares(host, hands):
    host.import_sheet(TWO_PLAYERS)
    host.import_sheet(hands.replace("02-16", "02-23"), **REPLACE)
    assert len(host.history()) == 2


@pytest.mark.parametrize(
    "again",
    [
        on(26, THREE_HANDS.replace("30", "3")),
        on(26, f"1,2,-25\n,{THREE_HANDS}"),
        on(26, "-25,30,12"),
        on(26, f"{THREE_HANDS},1,2,3,-25", "Ann,Ben,Cy,Dee"),
        on(26, "-25,7", "Dee,Eli"),
    ],
    ids=["a typo", "a first hand", "fewer hands", "a latecomer", "other players"],
)
def test_anything_else_on_its_date_is_asked_about(host, again):
    host.import_sheet(on(26, THREE_HANDS))
    assert "a new version" in refusal(host, again)


def test_two_games_that_become_one_are_asked_about_and_both_replaced(host):
    hands = ["-25,30,12", "40,-25,7", "15,62,-25", "-25,9,55"]
    numbered = (f"{1 + at // 2},{hand}" for at, hand in enumerate(hands))
    host.import_sheet(on(26, "\n,".join(numbered), "Game,Ann,Ben,Cy"))
    assert "a new version" in refusal(host, on(26, "\n,".join(hands)))
    host.import_sheet(on(26, "\n,".join(hands)), **REPLACE)
    assert len(host.history()) == 1


@pytest.mark.parametrize(("answer", "games"), [("replace", 2), ("both", 3)])
def test_one_hand_on_another_day_may_be_chance_and_is_asked_about(host, answer, games):
    host.import_sheet(SHEET)
    moved = SHEET.replace("02-27", "02-28")
    assert "In the app, 27 February 2026" in refusal(host, moved)
    host.import_sheet(moved, if_changed=answer)
    assert len(host.history()) == games


def test_keeping_two_unlike_games_does_not_double_a_grown_one(host):
    host.import_sheet(SHEET)
    host.import_sheet(MENDED + ",-25,1,60", if_changed="both")
    assert sorted(game[:3] for game in host.history()) == ["Fri", "Thu", "Thu"]


def test_replacing_an_unlike_game_leaves_the_days_other_game(host):
    host.import_sheet("Date,Game,Ann,Ben\n2026-02-26,1,-25,7\n,1,4,-25\n,2,-25,8\n,2,-25,9")
    host.import_sheet("Date,Ann,Ben\n2026-02-26,-25,30\n,12,-25", if_changed="replace")
    assert len(host.history()) == 2


def test_both_versions_can_be_kept(host):
    host.import_sheet(SHEET)
    host.import_sheet(MENDED, if_changed="add")
    assert sorted(host.history()) == [FRIDAY, THURSDAY, MENDED_THURSDAY]


def test_a_quite_different_game_on_that_day_is_asked_about(host):
    host.import_sheet(SHEET)
    evening = "Date,Ann,Ben,Cy\n2026-02-26,5,6,-25\n,8,9,-25"
    asked = refusal(host, evening)
    assert "In the app, 26 February 2026: Ann −4, Ben 52, Cy 103." in asked
    assert "In the sheet, 26 February 2026: Ann 13, Ben 15, Cy −50." in asked
    host.import_sheet(evening, if_changed="both")
    host.import_sheet(evening + "\n,-25,1,2")
    assert (len(host.history()), THURSDAY in host.history()) == (3, True)


def test_games_scored_in_the_app_are_never_replaced(host):
    host.enter(Ann="out", Ben=77, Cy=3, Dee=99, Eli=5)
    host.end()
    other = "Date,Ann,Ben,Cy\n2026-03-02,-25,77,4"
    assert "different game on 2 March 2026" in preview(host, other).text
    host.import_sheet(other, if_corrected="replace", **REPLACE)
    assert len(host.history()) == 2


@pytest.mark.parametrize(
    ("again", "totals"),
    [(UNDATED + "18,20,-25", "Ann 14 · Ben 72"), (UNDATED.replace("100", "10"), "Cy 13")],
    ids=["grown", "mended"],
)
def test_an_undated_sheet_replaces_its_game_and_keeps_its_day(host, clock, again, totals):
    host.import_sheet(UNDATED, date="2026-01-05")
    clock.advance(days=7)
    host.import_sheet(again, **{} if again.startswith(UNDATED) else REPLACE)
    [game] = host.history()
    assert ("5 January" in game, totals in game) == (True, True)


def test_an_undated_sheet_can_be_given_another_day(host):
    host.import_sheet(UNDATED, date="2026-01-05")
    host.import_sheet(UNDATED + "18,20,-25", date="2026-01-06")
    [game] = host.history()
    assert game.startswith("Tuesday 6 January")


@pytest.mark.parametrize("hands", ["-25,8,9\n14,-25,30", "-25,8,100\n14,-25,30\n21,77,-25"])
def test_another_undated_sheet_is_asked_about_unless_it_is_given_another_day(host, clock, hands):
    host.import_sheet(UNDATED)
    clock.advance(days=7)
    assert "a new version" in refusal(host, f"Ann,Ben,Cy\n{hands}")
    host.import_sheet(f"Ann,Ben,Cy\n{hands}", date="2026-03-09")
    assert len(host.history()) == 2


def test_a_game_that_was_corrected_in_the_app_is_asked_about_once(host):
    host.import_sheet(SHEET)
    host.enter(1, thursdays_game(host), Cy=4, replaces={"Cy": 3})
    assert "nothing to add" in preview(host, SHEET).text
    longer = MENDED + "2026-02-28,-25,1,2\n"
    assert "Hand 1, Ben: 77 → 7; Hand 1, Cy: 4 → 3" in refusal(host, longer)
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


def test_a_deleted_game_is_asked_about_though_the_sheet_has_changed_it(host):
    host.import_sheet(SHEET)
    host.do(f"games/{thursdays_game(host)}/delete")
    assert "was deleted in the app" in refusal(host, MENDED)
    host.import_sheet(MENDED, if_corrected="replace")
    host.import_sheet(SHEET.replace("77", "70"), **REPLACE)  # the one that is shown comes first
    assert len(host.history()) == 2


def test_only_what_the_preview_showed_is_imported(host):
    address = host.upload(SHEET)
    shown = host.page(address).one("input", name="shown").attributes["value"]
    host.import_sheet(SHEET.partition("2026-02-27")[0])  # from another phone
    assert "the preview has changed" in host.refused(f"{address}/games", shown=shown)
    assert host.history() == [THURSDAY]
    shown = host.page(address).one("input", name="shown").attributes["value"]
    host.do(f"{address}/games", shown=shown)
    assert host.history() == [FRIDAY, THURSDAY]


def test_a_name_that_is_matched_late_points_to_joining_the_players(host):
    sheet = SHEET.replace("Ann", "Annie")
    host.import_sheet(sheet)
    assert "Annie's earlier games stay" in refusal(host, sheet, **{"as-Annie": "Ann"})
    assert "earlier games stay" not in preview(host, sheet).text


def test_no_choices_are_recalled_where_none_were_made(host):
    host.import_sheet(SHEET)
    assert "made last time" not in preview(host, MENDED).text


def test_a_correction_that_was_undone_is_none(host):
    host.import_sheet(SHEET)
    host.enter(1, thursdays_game(host), Cy=4, replaces={"Cy": 3})
    host.undo_latest()
    host.import_sheet(MENDED, **REPLACE)
    assert host.history() == [FRIDAY, MENDED_THURSDAY]


def test_no_order_of_undoing_doubles_a_day(host):
    host.import_sheet(SHEET)
    host.import_sheet(MENDED, **REPLACE)
    undo_second = host.undo_addresses()[0]
    host.import_sheet(SHEET.replace("77", "70"), **REPLACE)
    assert "Undo that import first" in host.refused(undo_second)
    host.undo_latest()
    host.do(undo_second)
    redo_second = host.undo_addresses()[0]
    assert host.history() == [FRIDAY, THURSDAY]
    host.import_sheet(SHEET.replace("77", "71"), if_changed="add")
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


def moved(host):
    return Device(host.app).bring(host.get("export.json").data)


def test_a_moved_table_remembers_its_corrections_deletions_and_names(host):
    host.import_sheet(SHEET)
    host.enter(1, thursdays_game(host), Cy=4, replaces={"Cy": 3})
    friday = host.page("history").one("ul").all("a")[0].attributes["href"].split("/")[-1]
    host.do(f"games/{friday}/delete")
    host.do(f"players/{host.player('Ben')}/name", name="Benedict")
    there = moved(moved(host))
    sheet = SHEET.replace("100\n", "100\n,-25,1,2\n") + "2026-02-28,5,-25,6"
    asked = refusal(there, sheet)
    assert "Hand 1, Cy: 4 → 3" in asked
    assert "The game of 27 February 2026 was deleted in the app" in asked
    there.import_sheet(sheet, if_corrected="keep")
    assert there.history() == [
        "Saturday 28 February · 1 hand Benedict won Benedict −25 · Ann 5 · Cy 6",
        "Thursday 26 February · 2 hands Ann won Ann −4 · Benedict 52 · Cy 104",
    ]


def test_a_game_that_a_release_imported_is_known_when_it_grows_or_was_redated(app, host):
    host.import_sheet(SHEET)
    host.import_sheet("Dee,Eli\n-25,3", date="2026-01-05")
    with app.app_context():
        begin_writing()
        db.session.execute(update(Game).values(origin=None))
        db.session.commit()
    host.import_sheet(SHEET + ",-25,1,60")
    assert len(host.history()) == 3
    assert "a new version" in refusal(host, "Dee,Eli\n-25,3\n4,-25")
    host.import_sheet("Ann,Ben,Cy\n5,6,-25", **REPLACE)  # like none of them
    assert len(host.history()) == 4
