import json
import sqlite3
from contextlib import closing
from dataclasses import fields

import pytest

from scorekeeper.ledger.changes import EDITABLE
from scorekeeper.ledger.events import Event
from scorekeeper.rules.house.house_rules import HouseRules
from tests.support.device import Device
from tests.support.released import (
    FIRST_RELEASE,
    RELEASED,
    SECOND_RELEASE,
    THIRD_RELEASE,
    assert_whole,
    lay_database,
    lay_server,
)

STORED_NAMES = RELEASED.parent / "stored-names.json"


@pytest.mark.parametrize("file", sorted(RELEASED.glob("table-*.json")), ids=lambda file: file.name)
def test_every_releases_export_imports_whole(app, file):
    assert_whole(Device(app).bring(file.read_bytes()))


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "dump", sorted(RELEASED.glob("database-*.sql")), ids=lambda file: file.name
)
def test_every_releases_database_opens_whole_by_its_printed_code(make_app, tmp_path, dump):
    lay_database(dump, tmp_path)
    device = Device(make_app())
    link = json.loads((RELEASED / "phone-1.json").read_text())["printed_link"]
    device.slug = device.client.get(link).location.split("/")[2]
    assert_whole(device)
    assert device.undo_latest().status_code == 204
    assert device.board.status.endswith("goes first")


@pytest.fixture
def ben(make_app, tmp_path):
    """A phone of release 1876824, after its server has been upgraded."""
    phone = lay_server(tmp_path)
    device = Device(make_app(), phone["slug"])
    for name, value in phone["cookies"].items():
        device.client.set_cookie(name, value)
    device.held = phone
    return device


@pytest.mark.sqlite_only
def test_the_first_releases_cookie_opens_its_table_and_its_log_reads_the_same(ben):
    assert ben.history() == ["Sunday 1 March · 1 hand Ann won Ann 80 · Ben 0 · Undid: Al 0"]
    assert (ben.board.totals["Ben"], ben.board.status) == (71, "Waiting for Ben")
    assert "is Ben's" in ben.page("players").text
    lines = ben.page("log").one(css_class="log").all("li")
    assert [line.one("div").text.removesuffix(" Undo back to here") for line in lines] == ben.held[
        "log"
    ]


@pytest.mark.sqlite_only
def test_the_first_releases_last_change_can_be_undone(ben):
    assert "first to 300" in ben.board.text
    assert ben.undo_latest().status_code == 204
    assert "first to 500" in ben.board.text
    assert ben.log()[0].startswith("Undid: Target: 300 (was 500).")


def test_the_first_releases_classic_export_means_the_printed_rules(app):
    device = Device(app).bring((FIRST_RELEASE / "table.json").read_bytes())
    assert device.history() == ["Sunday 1 March · 1 hand Ann won Ann 80 · Ben 0 · Undid: Al 0"]
    assert "Classic · first to 500" in device.page(f"games/{device.board.id - 1}").text
    assert "Undid: Ben in hand 2: went out." in str(device.log())


@pytest.mark.sqlite_only
def test_old_and_new_rules_are_stored_with_every_field(ben, tmp_path):
    Device(ben.app).start("Yan, Zed", preset="classic").do("rules", target=200)
    with closing(sqlite3.connect(tmp_path / "scorekeeper.db")) as connection:
        stored = connection.execute(
            "SELECT rules FROM tables UNION ALL SELECT rules FROM games "
            "UNION ALL SELECT before FROM edits WHERE field = 'rules'"
        ).fetchall()
    assert len(stored) == 2 + 3 + 4
    for rules in (json.loads(text) for (text,) in stored):
        # Older rules lack what has been added since, and mean its default.
        assert {*rules, "off_keypad"} == {field.name for field in fields(HouseRules)}
        assert {len(card) for card in rules["cards"]} == {8}


def test_a_field_that_an_old_file_lacks_still_means_what_it_did():
    meant = json.loads(STORED_NAMES.read_text())["rules_left_out"]
    defaults = {field.name: field.default for field in fields(HouseRules)}
    assert {name: defaults[name] for name in meant} == meant


def test_no_name_that_the_log_has_stored_is_gone():
    stored = json.loads(STORED_NAMES.read_text())
    events = {
        " ".join([kind.__struct_config__.tag, *kind.__struct_fields__])
        for kind in Event.__subclasses__()
    }
    edits = {str(column) for model in EDITABLE.values() for column in model.__table__.columns}
    assert edits == set(stored["edits"]), "Add a new one to stored-names.json. Never remove one."
    assert events == set(stored["events"])


@pytest.mark.sqlite_only
def test_a_released_board_of_two_games_has_them_labelled_apart(make_app, tmp_path):
    lay_database(RELEASED / "database-0001.sql", tmp_path)
    with closing(sqlite3.connect(tmp_path / "scorekeeper.db")) as connection, connection:
        connection.execute("UPDATE games SET on_board = 1 WHERE id = 1")
    device = Device(make_app())
    link = json.loads((RELEASED / "phone-1.json").read_text())["printed_link"]
    device.slug = device.client.get(link).location.split("/")[2]
    assert [(board.id, board.state["label"]) for board in device.boards()] == [(1, 1), (3, 2)]


def assert_holds_the_second_releases_table(device):
    assert "Ann won Ann 27 · Ben 10 · Cy 0" in device.history()[0]
    assert device.board.totals == {"Ann": -25, "Ben": 4, "Cy": 12}


def test_the_second_releases_export_imports_whole(app):
    table = Device(app).bring((SECOND_RELEASE / "table.json").read_bytes())
    assert_holds_the_second_releases_table(table)


@pytest.mark.sqlite_only
def test_the_second_releases_database_opens_and_knows_the_game_that_a_phone_began(
    make_app, tmp_path
):
    phone = lay_server(tmp_path, SECOND_RELEASE)
    cy = Device(make_app(), phone["slug"])
    for name, value in phone["cookies"].items():
        cy.client.set_cookie(name, value)
    assert_holds_the_second_releases_table(cy)
    cy.enter(hand=2, game="new-begun-offline", Cy="out")
    assert cy.board.status == "Waiting for Ann and Ben"


def test_the_third_releases_export_imports_with_its_open_question(app):
    table = Device(app).bring((THIRD_RELEASE / "table.json").read_bytes())
    assert table.board.totals == {"Ann": -25, "Ben": 4, "Cy": 12}
    table.answer("59")
    assert table.board.totals == {"Ann": -25, "Ben": 4, "Cy": 59}
