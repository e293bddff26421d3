"""Years of scores survive a bad disk."""

import shlex
import shutil
from datetime import UTC, datetime

import pytest

from scorekeeper.db import integrity
from scorekeeper.db.integrity import damage_in
from scorekeeper.db.session import db
from scorekeeper.db.sqlite import open_file
from scorekeeper.server.jobs import Job, housekeeping
from tests.support.damage import (
    cut_short,
    cut_to_a_byte,
    empty,
    garble_a_name,
    garble_a_page,
    garble_an_entry,
    garble_the_header,
    remove,
)
from tests.support.page import parse

HAND = {"Ann": "out", "Ben": "7", "Cy": "3"}
EVERY_KIND = [garble_a_page, garble_an_entry, cut_short, empty, remove]


def run_the_jobs(app):
    for job in housekeeping(app):
        job.run_if_due()


def daily_copies(folder):
    return sorted(file.name[6:14] for file in folder.glob("backups/daily-*"))


def follow(advice, run):
    """Types the command, exactly as it is given."""
    [command] = [line for line in advice.splitlines() if "scorekeeper restore " in line]
    outcome = run(*shlex.split(command)[1:])
    assert outcome.exit_code == 0, outcome.output


@pytest.mark.parametrize("spoil", EVERY_KIND)
@pytest.mark.long
def test_two_weeks_with_damage_on_the_fifth_day(spoil, app, three, clock, tmp_path, run, caplog):
    three.do("rules", ending="when-told")
    for _ in range(4):
        clock.advance(days=1)
        three.enter(**HAND)
        run_the_jobs(app)

    # After the last backup, a new game with Dee. Her entry waits on her phone.
    three.end()
    three.start_next("Ann Ben", players="Dee")
    dee, lost_game = three.invite("Dee"), three.board.id
    dees_cards, anns_cards = dee.change({"Dee": "wild"}), three.change({"Ann": "9"}, seen=0)
    spoil(tmp_path / "scorekeeper.db")
    for _ in range(10):
        clock.advance(days=1)
        run_the_jobs(app)

    assert three.client.get("/healthz").status_code == 503
    command = parse(three.get().text).one("code", "command").text
    assert "daily-20260306" in command
    assert command in caplog.text
    assert command not in dee.get().text
    assert daily_copies(tmp_path) == ["20260303", "20260304", "20260305", "20260306"]
    refusal = run("backup", "--data", tmp_path)
    assert (refusal.exit_code, command in refusal.output) == (1, True)

    follow(command, run)
    run_the_jobs(app)
    assert three.client.get("/healthz").status_code == 200
    assert three.board.totals == {"Ann": -100, "Cy": 12, "Ben": 28}
    three.end()
    three.start_next("Ann Ben", players="Eve")
    for game in (lost_game, three.board.id):
        assert dee.send(dees_cards, game=game, hand=1)["status"] == "refused"
    assert "data-me" not in dee.page().one("body").attributes
    assert three.send(anns_cards, game=lost_game, hand=1)["status"] == "kept"
    assert (list(three.question.answers), three.hands()) == (["The new game", "Discard"], [])


@pytest.mark.parametrize("spoil", [cut_short, cut_to_a_byte, garble_the_header, empty, remove])
def test_a_server_with_no_usable_database_stops_and_says_how_to_restore(
    spoil, app, three, make_app, tmp_path, run
):
    three.enter(**HAND)
    run_the_jobs(app)
    spoil(tmp_path / "scorekeeper.db")
    outcome = run("tables", "--data", tmp_path)
    assert outcome.exit_code == 1
    assert "to start afresh" in outcome.output
    follow(outcome.output, run)
    three.client.application = make_app()
    assert three.board.totals["Ben"] == 7


def test_or_it_starts_afresh_once_the_backups_are_moved(app, three, tmp_path, run):
    run_the_jobs(app)
    remove(tmp_path / "scorekeeper.db")
    assert f"move {tmp_path / 'backups'} elsewhere" in run("tables", "--data", tmp_path).output
    (tmp_path / "backups").rename(tmp_path / "old")
    assert "no tables" in run("tables", "--data", tmp_path).output


def test_a_server_that_starts_on_a_garbled_page_says_so(three, make_app, tmp_path, caplog):
    three.enter(**HAND)
    garble_a_page(tmp_path / "scorekeeper.db")
    three.client.application = make_app()
    assert "is damaged" in caplog.text
    assert "holds no good backup" in three.get().text
    page = three.get()
    assert (page.status_code, "safe" in page.text) == (503, False)


def test_a_request_that_meets_damage_finds_it_at_once_and_its_entry_waits(three, tmp_path):
    three.enter(**HAND)
    game, change = three.board.id, three.change({"Ann": "out"})
    garble_an_entry(tmp_path / "scorekeeper.db")
    with three.app.app_context():
        db.engine.dispose()  # its connections remember the pages as they were
    answer = three.send(change, game=game, hand=2)
    assert "damaged" in answer["error"]
    assert "ids" not in answer


def test_a_value_that_cannot_be_read_spoils_a_backup(three, tmp_path, run):
    garble_a_name(tmp_path / "scorekeeper.db")
    assert "No backup was taken" in run("backup", "--data", tmp_path).output


def test_a_file_that_cannot_be_opened_just_now_is_not_called_damaged(three, clock, monkeypatch):
    monkeypatch.setattr(integrity, "open_file", lambda file: open_file(file / "nothing"))
    clock.advance(hours=2)
    assert three.client.get("/healthz").status_code == 200


def test_the_hosts_open_board_gets_the_command_when_no_table_can_be_read(three, tmp_path):
    empty(tmp_path / "scorekeeper.db")
    answer = three.get("notices", headers={"Accept": "application/json"})
    assert "scorekeeper restore" in answer.json["html"]


def test_a_backup_copied_in_under_a_running_server_is_renumbered(three, tmp_path, run):
    run("backup", tmp_path / "copy.db", "--data", tmp_path)
    three.do("players", name="Dee")
    dee = three.player("Dee")
    empty(tmp_path / "scorekeeper.db")
    assert three.client.get("/healthz").status_code == 503
    shutil.copyfile(tmp_path / "copy.db", tmp_path / "scorekeeper.db")
    assert three.client.get("/healthz").status_code == 200
    three.do("players", name="Eve")
    assert three.player("Eve") != dee


def test_a_database_that_is_named_by_a_uri_is_not_called_missing(make_app, tmp_path):
    app = make_app(database=f"sqlite:///file:{tmp_path}/uno.db?mode=rwc&uri=true")
    assert app.test_client().get("/healthz").status_code == 200


@pytest.mark.long
def test_a_week_of_days_a_month_of_weeks_and_half_a_year_of_months_are_kept(app, clock, tmp_path):
    [back_up] = [job for job in housekeeping(app) if "backup" in job.what]
    for _ in range(200):  # to Thursday 17 September
        back_up.do()
        clock.advance(days=1)
    month_ends = ["0430", "0531", "0630", "0731", "0831"]
    sundays, days = ["0830", "0906"], [f"09{day}" for day in range(11, 18)]
    assert daily_copies(tmp_path) == sorted(f"2026{each}" for each in month_ends + sundays + days)


def test_damaged_copies_displace_no_good_one_and_are_never_advised(three, app, clock, tmp_path):
    run_the_jobs(app)
    [good] = tmp_path.glob("backups/daily-*")
    for day in range(3, 12):  # as the first release took them
        damaged = shutil.copy(good, good.with_name(f"daily-202603{day:02}-120000-000000.db"))
        garble_a_page(damaged)
    good = good.rename(good.with_name("daily-20260302-120000-000000.db"))
    garble_a_page(tmp_path / "scorekeeper.db")
    clock.advance(days=10)
    run_the_jobs(app)
    assert good.name in three.get().text
    assert damage_in(good) is None


def test_backups_taken_in_2036_are_not_taken_for_the_newest(three, app, clock, tmp_path):
    today = clock.now()
    clock.set(datetime(2036, 1, 1, tzinfo=UTC))
    run_the_jobs(app)
    clock.set(today)
    run_the_jobs(app)
    empty(tmp_path / "scorekeeper.db")
    assert "daily-2026" in three.get().text


@pytest.mark.parametrize("by_hand", [False, True])
def test_one_backup_restored_twice_gives_out_no_id_or_revision_again(
    three, make_app, tmp_path, run, by_hand
):
    def given_out():
        three.do("players", name="Dee")
        three.end()
        three.start_next("Ann Dee")
        revision = three.get("frame").json["tag"].split("-")[0]
        return {("player", three.player("Dee")), ("game", three.board.id), revision}

    database, copy = tmp_path / "scorekeeper.db", tmp_path / "copy.db"
    run("backup", copy, "--data", tmp_path)
    known = given_out()
    for _ in range(2):
        remove(database)
        if by_hand:
            shutil.copy(copy, database)
        else:
            run("restore", copy, "--data", tmp_path)
        three.app = three.client.application = make_app()
        new = given_out()
        assert not known & new
        known |= new


def test_a_job_that_fails_unexpectedly_is_logged_and_tried_again(caplog):
    tries = []
    job = Job("divide", lambda: tries.append(1) or 1 / 0, every_seconds=0)
    job.run_if_due()
    job.run_if_due()
    assert len(tries) == 2
    assert "ZeroDivisionError" in caplog.text
