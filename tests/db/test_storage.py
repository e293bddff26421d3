import shutil
import sqlite3
import stat
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from scorekeeper.db import schema
from scorekeeper.db.errors import SetupError
from scorekeeper.db.session import Row, db
from scorekeeper.web.app import build_app
from scorekeeper.web.settings import Settings
from tests.support.crashing import doomed_server
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.serving import eventually

NEXT_RELEASE = """
from alembic import op
revision, down_revision = "9999", "{head}"
def upgrade():
    op.execute("UPDATE players SET name = upper(name)")
    op.execute("CREATE TABLE novelty (id INTEGER)")
    {then}
"""


def query(file, sql):
    with closing(sqlite3.connect(file)) as connection, connection:
        return [row[0] for row in connection.execute(sql)]


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def install(then="pass"):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        head = max(path.name[:4] for path in folder.glob("versions/*.py"))
        (folder / "versions" / "9999.py").write_text(NEXT_RELEASE.format(head=head, then=then))
        monkeypatch.setattr(schema, "MIGRATIONS", folder)
        return folder

    return install


def test_the_migrations_make_what_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []


def test_a_restart_keeps_the_scores_and_the_cookies(host, make_app):
    host.enter(**REFERENCE_HAND)
    host.client.application = make_app()
    assert host.board.totals == REFERENCE_SCORES


@pytest.mark.sqlite_only
def test_each_server_makes_its_own_secret_key_and_keeps_it_private(make_app, tmp_path):
    assert make_app().secret_key != make_app(data=tmp_path / "other").secret_key
    assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600


@pytest.mark.sqlite_only
def test_an_upgrade_takes_a_backup_first(host, make_app, next_release, tmp_path):
    next_release()
    make_app()
    [backup] = tmp_path.glob("backups/*before-upgrade*")
    assert query(backup, "SELECT min(name) FROM players") == ["Ann"]
    assert query(tmp_path / "scorekeeper.db", "SELECT min(name) FROM players") == ["ANN"]


def test_an_upgrade_that_fails_changes_nothing(host, make_app, next_release):
    next_release(then="op.execute('nonsense')")
    with pytest.raises(SetupError):
        make_app()
    assert "Ann" in host.board.totals


def test_a_database_from_a_newer_version_is_left_alone(make_app, next_release, monkeypatch):
    this_release = schema.MIGRATIONS
    next_release()
    make_app()
    monkeypatch.setattr(schema, "MIGRATIONS", this_release)
    with pytest.raises(SetupError, match="newer Scorekeeper"):
        make_app()


@pytest.mark.process
def test_an_upgrade_that_is_killed_leaves_the_old_data_usable(
    host, make_app, database, next_release, tmp_path, monkeypatch
):
    host.enter(**REFERENCE_HAND)
    this_release, midway = schema.MIGRATIONS, tmp_path / "midway"
    migrations = next_release(
        then=f"import os, time; os.path.exists({str(midway)!r}) or "
        f"(open({str(midway)!r}, 'w'), time.sleep(60))"
    )
    with doomed_server(tmp_path, database, migrations):
        eventually(midway.exists, seconds=30)

    monkeypatch.setattr(schema, "MIGRATIONS", this_release)
    host.client.application = make_app()
    assert host.board.totals == REFERENCE_SCORES
    host.enter(Ann="out")

    monkeypatch.setattr(schema, "MIGRATIONS", migrations)
    host.client.application = make_app()
    assert host.board.totals["ANN"] == REFERENCE_SCORES["Ann"]


def test_a_commit_waits_for_the_disk(tmp_path):
    """The other tests' apps are told not to."""
    with build_app(Settings(data=tmp_path)).app_context():
        assert db.session.scalar(text("PRAGMA synchronous")) == 2  # FULL
        db.session.close()
        db.engine.dispose()
