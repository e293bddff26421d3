import sqlite3
from contextlib import closing, contextmanager
from functools import partial

import pytest
from sqlalchemy import event

from scorekeeper.db.session import db


@contextmanager
def a_full_disk(app, _file):
    """SQLite fails the same way when its file may grow no further."""

    def cap(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {1 if full else 2**30}")

    full = True
    with app.app_context():
        event.listen(db.engine, "checkout", cap)
    yield "disk is full"
    full = False


@contextmanager
def a_lock(_app, file, statements):
    with closing(sqlite3.connect(file, isolation_level=None)) as other_program:
        for statement in statements:
            other_program.execute(statement).fetchall()
        yield "database is busy"


@pytest.mark.parametrize(
    "trouble",
    [
        a_full_disk,
        partial(a_lock, statements=["BEGIN EXCLUSIVE"]),
        partial(a_lock, statements=["BEGIN", "SELECT * FROM tables"]),  # fails only at the commit
    ],
    ids=["a full disk", "another writer", "another reader"],
)
@pytest.mark.long
def test_the_server_cannot_store_and_then_can(app, host, scorer, tmp_path, trouble):
    with trouble(app, tmp_path / "scorekeeper.db") as words:
        scorer.tap("Ben's cards")
        scorer.page.keyboard.type("r" * 450)  # more than the file has room for already
        scorer.tap("Save", "Save anyway")
        scorer.sees(words)
        scorer.sees("1 hand is waiting on this phone")
    scorer.has_sent_everything()
    scorer.does_not_see(words)
    assert len(host.hands()[0]["Ben"].split()) == 450
