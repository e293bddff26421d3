import gc
import os
import shutil
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import URL, create_engine, event

from scorekeeper import clock as real_clock
from scorekeeper import i18n
from scorekeeper.db import schema
from scorekeeper.db.session import db
from scorekeeper.db.storage import DATABASE_FILE
from scorekeeper.web.app import build_app
from scorekeeper.web.settings import Settings
from tests.support.clock import Clock
from tests.support.compiling import share_what_apps_compile
from tests.support.device import Device
from tests.support.languages import PSEUDO, write_pseudo_catalogue
from tests.support.postgres import running_postgres
from tests.support.serving import serving

MONDAY_NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


def pytest_configure(config):
    settings.register_profile(
        "seeded",
        max_examples=100 if config.getoption("all") else 25,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # or each collection of garbage walks every module and test
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def built_once():
    with pytest.MonkeyPatch.context() as patch:
        share_what_apps_compile(patch)
        yield


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty SQLite file with today's schema."""
    file = tmp_path_factory.mktemp("migrated") / DATABASE_FILE
    file.touch(mode=0o600)
    engine = create_engine(URL.create("sqlite", database=str(file)))
    schema.migrate(engine)
    engine.dispose()
    return file


@pytest.fixture(autouse=True)
def no_settings_from_outside(monkeypatch):
    for name in [name for name in os.environ if name.startswith("SCOREKEEPER_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock(MONDAY_NOON)
    monkeypatch.setattr(real_clock, "now", clock.now)
    return clock


@pytest.fixture
def pseudo_language(tmp_path, monkeypatch):
    """Added as any language is: by one file."""
    write_pseudo_catalogue(file := tmp_path / f"{PSEUDO}.po")
    monkeypatch.setitem(i18n.CATALOGUES, PSEUDO, file)
    return PSEUDO


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as cluster:
        yield cluster


@pytest.fixture
def database(request):
    """The URL of an empty database, or None for the data folder's own SQLite file."""
    on_postgres = getattr(request, "param", None) == "postgres"
    return request.getfixturevalue("postgres").emptied() if on_postgres else None


def skip_waiting_for_the_disk(engine):
    """That guards against a power cut, which no test has."""
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", lambda file, _: file.execute("PRAGMA synchronous = OFF"))
        engine.dispose()


@pytest.fixture
def make_app(tmp_path, clock, database, built_once, migrated):
    apps = []

    def make(**options):
        usual = {"data": tmp_path, "database": database, "host": "127.0.0.1", "tables_per_hour": 0}
        chosen = Settings(**usual | options)
        if chosen.data == tmp_path and not chosen.database and not any(tmp_path.glob("*.db")):
            shutil.copy(migrated, tmp_path)
        apps.append(build_app(chosen))
        with apps[-1].app_context():
            skip_waiting_for_the_disk(db.engine)
        return apps[-1]

    yield make
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def host(app):
    """The device that has just started a game for Ann, Ben, Cy, Dee and Eli."""
    return Device(app).start("Ann, Ben, Cy, Dee, Eli")


@pytest.fixture
def three(host):
    return host.start("Ann, Ben, Cy")


@pytest.fixture
def server(app):
    with serving(app) as running:
        yield running
