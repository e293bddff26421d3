import os
import signal
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError

import pytest

from scorekeeper.db.session import db
from tests.support.serving import http_client

pytestmark = [
    pytest.mark.postgres,
    pytest.mark.parametrize("database", ["postgres"], indirect=True),
]


@contextmanager
def a_lock(postgres, _app):
    with postgres.connect() as other_program:
        other_program.execute("SELECT * FROM tables FOR UPDATE")
        yield "database is busy"


@contextmanager
def a_standby(postgres, app):
    def set_read_only(state):
        with postgres.connect() as connection:
            connection.execute("SET TRANSACTION READ WRITE")
            connection.execute(f"ALTER ROLE postgres SET default_transaction_read_only = {state}")
        with app.app_context():
            db.engine.dispose()

    set_read_only("on")
    try:
        yield "database is read-only"
    finally:
        set_read_only("off")


@contextmanager
def a_full_disk(postgres, _app):
    """The error that PostgreSQL gives for one, halfway through a save."""
    with postgres.connect() as connection:
        connection.execute("""
            CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device';
            END $$;
            CREATE TRIGGER no_room BEFORE INSERT ON edits EXECUTE FUNCTION fail()""")
        connection.commit()
        yield "disk is full"
        connection.execute("DROP TRIGGER no_room ON edits")


@pytest.mark.parametrize("trouble", [a_lock, a_standby, a_full_disk])
def test_a_save_is_told_why_it_must_wait_and_then_goes_in_once(postgres, app, host, trouble):
    change, game = host.change({"Ann": "out"}), host.board.id
    with trouble(postgres, app) as words:
        answer = host.send(change, game=game, hand=1)
    assert words in answer["error"]
    assert ("ids" in answer, host.hands()) == (False, [])  # so the phone keeps it
    assert host.send(change, game=game, hand=1)["status"] == "saved"
    assert host.hands() == [{"Ann": "out"}]


def test_healthz_fails_while_the_database_is_frozen(postgres, server, monkeypatch):
    fetch = http_client(server)
    assert fetch("/healthz") == "ok\n"
    with postgres.connect() as connection:
        others = "backend_type = 'client backend' AND pid <> pg_backend_pid()"
        backends = connection.execute(f"SELECT pid FROM pg_stat_activity WHERE {others}").fetchall()
    postmaster = int(Path(postgres.folder, "data", "postmaster.pid").read_text().split()[0])
    frozen = [postmaster, *(pid for (pid,) in backends)]
    try:
        for pid in frozen:
            os.kill(pid, signal.SIGSTOP)
        monkeypatch.setattr("scorekeeper.server.gateway.HEALTH_SECONDS", 0.3)
        with pytest.raises(HTTPError, match="503"):
            fetch("/healthz")
    finally:
        monkeypatch.setattr("scorekeeper.server.gateway.HEALTH_SECONDS", 8)
        for pid in frozen:
            os.kill(pid, signal.SIGCONT)
    assert fetch("/healthz") == "ok\n"
