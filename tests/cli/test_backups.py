import re
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from scorekeeper.db import backup
from scorekeeper.server.jobs import housekeeping
from tests.support.damage import cut_short, empty, garble_a_page
from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES


@pytest.mark.slow
def test_a_backup_taken_during_writes_restores_whole(run, host, make_app, tmp_path):
    game, saved, stop = host.board.id, [], threading.Event()

    def keep_scoring():
        while not stop.is_set() and len(saved) < 500:
            saved.append(host.enter(len(saved) + 1, game, **REFERENCE_HAND))

    scorer = threading.Thread(target=keep_scoring)
    scorer.start()
    copies = []
    while len(copies) < 4 or (len(saved) < 8 and scorer.is_alive()):
        before, file = len(saved), tmp_path / f"copy-{len(copies)}.db"
        assert run("backup", file, "--data", tmp_path).exit_code == 0
        copies.append((file, before))
    stop.set()
    scorer.join()

    for file, hands_before in copies[-4:]:
        folder = file.with_suffix("")
        assert run("restore", file, "--data", folder).exit_code == 0
        board = Device(make_app(data=folder), host.slug).invite().board
        hands = board.hand - 1
        assert hands >= hands_before
        assert board.totals == {name: hands * points for name, points in REFERENCE_SCORES.items()}


def test_restoring_under_a_running_server_keeps_what_was_there(run, host, tmp_path):
    host.enter(**REFERENCE_HAND)
    taken = run("backup", "--data", tmp_path).output.split(" to ")[1].strip()
    host.enter(**REFERENCE_HAND)
    revision = int(host.get("frame").json["tag"].split("-")[0])

    kept = re.search("is in (.+)", run("restore", taken, "--data", tmp_path).output)[1]
    assert host.board.totals["Dee"] == 99
    assert int(host.get("frame").json["tag"].split("-")[0]) > revision  # so open phones take it
    run("restore", kept, "--data", tmp_path)
    assert host.board.totals["Dee"] == 198


def test_a_damaged_database_is_replaced_and_kept(run, host, tmp_path):
    run("backup", tmp_path / "good.db", "--data", tmp_path)
    (tmp_path / "scorekeeper.db").write_bytes(b"scribble" * 1000)
    assert run("restore", tmp_path / "good.db", "--data", tmp_path).exit_code == 0
    assert next(tmp_path.glob("backups/*damaged*")).read_bytes().startswith(b"scribble")
    assert "Ann" in host.board.totals


def from_the_future(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize("spoil", [cut_short, from_the_future, empty, garble_a_page])
def test_a_bad_backup_changes_nothing(run, host, tmp_path, spoil):
    run("backup", tmp_path / "copy.db", "--data", tmp_path)
    host.enter(**REFERENCE_HAND)
    spoil(tmp_path / "copy.db")
    outcome = run("restore", tmp_path / "copy.db", "--data", tmp_path)
    assert (outcome.exit_code, len(outcome.output.splitlines())) == (1, 1)
    assert host.board.totals == REFERENCE_SCORES


def test_backup_overwrites_nothing(run, host, tmp_path):
    assert "there already" in run("backup", tmp_path / "scorekeeper.db", "--data", tmp_path).output


def test_one_copy_is_kept_a_day_and_one_taken_by_hand_stays(app, clock, tmp_path):
    by_hand = backup.keep_copy(tmp_path / "scorekeeper.db", "backup")
    for _ in range(18):
        for job in housekeeping(app):
            job.run_if_due()
        clock.advance(hours=12)
    days = sorted(file.name[6:14] for file in tmp_path.glob("backups/daily-*"))
    assert days == [f"202603{day:02}" for day in range(5, 12)]
    assert by_hand.exists()


def test_a_journal_left_by_a_crash_is_not_played_into_the_restored_file(
    run, host, make_app, tmp_path
):
    database, crashed = tmp_path / "scorekeeper.db", tmp_path / "crashed"
    run("backup", tmp_path / "good.db", "--data", tmp_path)
    host.do("settings", table_name="Renamed later", time_zone="UTC")
    crashed.mkdir()
    with closing(sqlite3.connect(database)) as writer:
        writer.execute("PRAGMA cache_size = 1")  # so the journal reaches the disk before any commit
        writer.execute("UPDATE tables SET name = zeroblob(1000000)")
        shutil.copy(f"{database}-journal", crashed)
    run("restore", tmp_path / "good.db", "--data", crashed)
    assert Device(make_app(data=crashed), host.slug).invite().board.text.startswith("Ann's table")


@pytest.mark.parametrize("spoil", [None, garble_a_page])
def test_someone_who_was_shut_out_stays_out_after_a_restore(run, host, tmp_path, spoil):
    guest, old_code = host.invite("Ben"), host.code()
    run("backup", tmp_path / "copy.db", "--data", tmp_path)
    host.do("codes", role="join")
    if spoil:
        spoil(tmp_path / "scorekeeper.db")
    for _ in range(2):
        assert "work again" not in run("restore", tmp_path / "copy.db", "--data", tmp_path).output
        assert (guest.get().status_code, host.get().status_code) == (403, 200)
        assert host.code() != old_code


def test_the_host_is_told_when_replaced_codes_cannot_be_read(run, host, tmp_path):
    run("backup", tmp_path / "copy.db", "--data", tmp_path)
    (tmp_path / "scorekeeper.db").write_bytes(b"scribble" * 1000)
    said = run("restore", tmp_path / "copy.db", "--data", tmp_path).output
    assert "The latest codes of Ann's table are not known" in said
    assert "Settings" in said


def test_an_older_database_does_not_bring_its_codes_into_a_newer_backup(run, host, tmp_path):
    old = (tmp_path / "scorekeeper.db").read_bytes()
    host.do("codes", role="join")
    new_code = host.code()
    run("backup", tmp_path / "copy.db", "--data", tmp_path)
    (tmp_path / "scorekeeper.db").write_bytes(old)
    run("restore", tmp_path / "copy.db", "--data", tmp_path)
    assert host.code() == new_code


@pytest.mark.parametrize("was_lost", [True, False])
def test_the_host_is_told_if_an_earlier_restore_brought_old_codes_back(
    run, host, tmp_path, was_lost
):
    run("backup", tmp_path / "early.db", "--data", tmp_path)
    host.do("codes", role="join")
    run("backup", tmp_path / "late.db", "--data", tmp_path)
    if was_lost:
        (tmp_path / "scorekeeper.db").write_bytes(b"")
    for name in ("early.db", "late.db"):
        said = run("restore", tmp_path / name, "--data", tmp_path).output
        assert ("work again" in said) == was_lost
