from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from scorekeeper.db.session import Row, db
from scorekeeper.ledger.transfer import bulk, purge, sheet_import
from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND
from tests.support.page import parse

SHEET = (
    "Date,Annie,Ben,Zed,Notes\n2026-02-26,-25,77,3,close\n,21,-25,100\n2026-02-27,18,7 skip,out\n"
)


def rows(app):
    with app.app_context():
        tables = Row.metadata.tables
        return {
            name: db.session.scalar(select(func.count()).select_from(tables[name]))
            for name in tables
        }


def preview(host, address, **answers):
    return parse(host.post(address, **answers).text).one("main").text


def test_the_preview_shows_what_was_understood_and_stores_nothing(app, host):
    before = rows(app)
    words = host.page(host.upload(SHEET)).text
    assert "2 games, 3 hands 2 new players" in words
    assert "26 February, 2 hands Annie −4 · Ben 52 · Zed 103" in words
    assert "Column E, “Notes”: not a player." in words
    assert rows(app) == before


def test_a_column_can_be_unticked_and_a_name_matched(host):
    answers = {"column": ["Annie", "Ben", "Zed"], "keep": ["Annie", "Ben"], "as-Annie": "Ann"}
    host.import_sheet(SHEET, **answers)
    assert host.history()[1] == "Thursday 26 February · 2 hands Ann won Ann −4 · Ben 52"
    assert "Zed" not in host.page("players").text


def test_two_columns_cannot_be_one_player(host):
    assert "matched to Ben" in preview(host, host.upload(SHEET), **{"as-Annie": "Ben"})


def test_a_question_must_be_answered_before_anything_is_stored(host):
    address = host.upload("Date,Ann,Ben\n1/2/2026,-25,77\n,-4,52")
    assert "1 February 2026 2 January 2026" in host.refused(f"{address}/games")
    assert "could be running totals" in host.refused(f"{address}/games", date_order="dmy")
    host.do(f"{address}/games", date_order="dmy", running_totals="yes")
    assert host.history() == ["Sunday 1 February · 2 hands Ann won Ann −4 · Ben 52"]


def test_imported_games_decide_who_goes_first(host):
    host.import_sheet(SHEET.replace("Zed", "Cy"))
    assert (host.board.status, host.board.reason) == ("Ben goes first", "27 on Friday")


def test_the_same_sheet_twice_adds_nothing_and_a_longer_one_only_what_is_new(host):
    host.import_sheet(SHEET)
    host.do(f"players/{host.player('Zed')}/name", name="Zedekiah")
    assert "nothing to add" in host.refused(f"{host.upload(SHEET.replace(',', ';'))}/games")
    longer = SHEET + "2026-02-28,-25,1"
    assert "2 games of this sheet, so only the rest is added" in host.page(host.upload(longer)).text
    host.import_sheet(longer)
    assert len(host.history()) == 3


def test_an_undated_sheet_twice_adds_nothing_even_on_another_day(host, clock):
    host.import_sheet("Ann,Ben\n-25,3", date="2026-01-05")
    clock.advance(days=1)
    assert "nothing to add" in host.page(host.upload("Ann,Ben\n-25,3")).text
    assert "5 January" in host.history()[0]


def test_a_tables_own_export_adds_nothing(host):
    host.enter(**REFERENCE_HAND)
    assert "nothing to add" in host.page(host.upload(host.get("export.csv").data)).text


def test_an_import_is_undone_whole_and_can_be_made_again(host):
    host.import_sheet(SHEET)
    host.undo_latest()
    assert (host.history(), host.board.reason) == ([], "drawn by lot")
    assert "Zed" not in host.page("players").text
    assert host.get("export.csv").text.count("\n") == 1
    undoing = host.page("log").one(css_class="log").one("form").attributes["action"]

    host.import_sheet(SHEET)
    assert len(host.history()) == 2
    assert host.client.post(undoing).status_code == 422
    assert len(host.history()) == 2


def test_someone_who_came_with_an_import_and_has_played_outlasts_its_undoing(host):
    host.import_sheet(SHEET)
    undo = host.page("log").one(css_class="log").one("form").attributes["action"]
    host.do("players", name="Zed")
    assert host.client.post(undo).status_code == 303
    assert "Zed" in host.board.totals
    assert "Annie" not in host.page("players").text


def test_a_written_score_can_be_corrected_but_no_rule_changes_it(host):
    host.import_sheet("Date,Yan,Zed\n2026-02-26,-25,30\n,4,9", running_totals="no")
    game = int(host.page("history").one("ul").one("a").attributes["href"].split("/")[-1])
    host.do(f"games/{game}/reopen")
    host.do("rules", going_out=-50, previewed="yes")
    assert host.boards()[1].totals == {"Yan": -21, "Zed": 39}
    host.enter(1, game, Zed="skip", replaces={"Zed": 30})
    assert host.boards()[1].totals == {"Yan": -21, "Zed": 29}


def test_nothing_shows_until_the_end_and_every_table_keeps_scoring(app, host, monkeypatch):
    monkeypatch.setattr(bulk, "HANDS_AT_ONCE", 2)
    other, address, seen = Device(app).start("Yan, Zed"), host.upload(SHEET), []
    store_games = bulk.store_games

    def between_batches():
        other.enter(Yan="out", Zed=1)
        progress = host.client.get(f"/progress/{address.split('/')[1]}").json
        seen.append((progress["stored"], host.history(), "Annie" in host.page("players").text))

    def watched(*arguments):
        for stored in store_games(*arguments):
            with ThreadPoolExecutor() as another_thread:
                another_thread.submit(between_batches).result()
            yield stored

    monkeypatch.setattr(bulk, "store_games", watched)
    host.do(f"{address}/games")
    assert seen == [(2, [], False), (3, [], False)]
    assert (len(host.history()), other.board.hand) == (2, 3)


def test_an_import_that_fails_leaves_nothing(app, host, monkeypatch):
    before = rows(app)
    monkeypatch.setattr(sheet_import, "begin_showing", lambda *_: 1 / 0)
    assert host.post(f"{host.upload(SHEET)}/games").status_code == 500
    assert rows(app) == before


def test_one_that_a_crash_cut_short_is_swept_up(app, host, clock, monkeypatch):
    before = rows(app)
    with monkeypatch.context() as crash:
        crash.setattr(sheet_import, "begin_showing", lambda *_: 1 / 0)
        crash.setattr(purge, "purge_import", lambda _: None)
        host.post(f"{host.upload(SHEET)}/games")
    assert (rows(app) != before, host.history()) == (True, [])
    clock.advance(minutes=11)
    with app.app_context():
        purge.sweep()
    assert rows(app) == before


def test_and_can_be_sent_again_at_once(host, monkeypatch):
    address = f"{host.upload(SHEET)}/games"
    with monkeypatch.context() as crash:
        crash.setattr(sheet_import, "begin_showing", lambda *_: 1 / 0)
        crash.setattr(purge, "purge_import", lambda _: None)
        host.post(address)
    host.do(address)
    assert len(host.history()) == 2


def test_a_sheet_that_is_sent_again_while_under_way_is_imported_once(host, monkeypatch):
    address, store_games, other = f"{host.upload(SHEET)}/games", bulk.store_games, host.invite()

    def overtaken(*arguments):
        monkeypatch.setattr(bulk, "store_games", store_games)
        with ThreadPoolExecutor() as another_thread:
            another_thread.submit(other.do, address).result()
        yield from store_games(*arguments)

    monkeypatch.setattr(bulk, "store_games", overtaken)
    assert "being imported already" in host.refused(address)
    assert len(host.history()) == 2


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Ann,Ben\n" + "-25,1\n" * 2001, "more than 2,000 hands"),
        (
            ",".join(f"Name{n}" for n in range(21))
            + "".join(f"\n{'7,' * n}-25{',9' * (20 - n)}" for n in range(21)),
            "more than 20 seats",
        ),
    ],
    ids=["hands", "seats"],
)
def test_a_games_limits_hold_for_sheets(host, sheet, words):
    assert words in host.refused(f"{host.upload(sheet)}/games")


def test_the_host_deletes_a_table_for_good_and_no_other(app, host):
    before = rows(app)
    doomed = Device(app).start("Yan, Zed")
    doomed.import_sheet(SHEET)
    doomed.enter(Yan="out", Zed="7")
    member = doomed.invite("Zed")
    assert "type its name" in doomed.refused("delete", confirm="yes")
    doomed.do("delete", confirm="yan's table")
    assert (rows(app), member.get().status_code) == (before | {"void_seals": 3}, 403)


def test_a_new_name_that_never_goes_out_is_a_player_only_once_someone_says_so(host):
    sheet = "Date,Ann,Ben,Cy,Dauer\n2026-02-26,-25,7,30,12\n,4,-25,9,15"
    assert "What is column E, “Dauer”? It never goes out." in host.refused(
        f"{host.upload(sheet)}/games"
    )
    host.do(f"{host.upload(sheet)}/games", **{"part-Dauer": "ignore"})
    host.do(host.upload(f"{sheet}\n2026-02-27,1,2,-25,20") + "/games")
    assert (len(host.history()), "Dauer" in host.page("players").text) == (2, False)


def test_new_names_that_were_read_as_windows_1252_are_confirmed(host):
    address = host.upload("Zoë,Ann\n-25,7".encode("cp1252"))
    assert "the names are “Zoë”" in host.refused(f"{address}/games")
    host.do(f"{address}/games", encoding="cp1252")
    assert "Zoë won" in host.history()[0]
