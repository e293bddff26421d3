import os
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, settings

from scorekeeper.ledger import clock as real_clock
from scorekeeper.ledger.database import db
from scorekeeper.web.app import build_app
from scorekeeper.web.settings import Settings

pytest.register_assert_rewrite("tests.support")

from tests.support.clock import Clock  # noqa: E402
from tests.support.device import Device  # noqa: E402
from tests.support.postgres import find_postgres, running_postgres  # noqa: E402
from tests.support.serving import find_nginx, serving  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

MONDAY_NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


# Tests of what a player's machine may lack are left out where it does, but never in CI.
EXTRAS = {"postgres": find_postgres(), "nginx": find_nginx()}
ON_BOTH_DATABASES = ("ledger", "web", "server")


def pytest_report_header():
    missing = [name for name, found in EXTRAS.items() if not found]
    return [f"{name} is not installed, so its tests are left out" for name in missing]


def pytest_collection_modifyitems(items):
    lacking = [name for name, found in EXTRAS.items() if not found and not os.environ.get("CI")]
    items[:] = [item for item in items if not any(map(item.get_closest_marker, lacking))]


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    on_both = test.path.parent.name in ON_BOTH_DATABASES and "database" in metafunc.fixturenames
    if on_both and not any(map(test.get_closest_marker, ("sqlite_only", "postgres"))):
        postgres = pytest.param("postgres", marks=pytest.mark.postgres)
        metafunc.parametrize("database", ["sqlite", postgres], indirect=True)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skipped test is a failure: {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True)
def no_settings_from_outside(monkeypatch):
    for name in [name for name in os.environ if name.startswith("SCOREKEEPER_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock(MONDAY_NOON)
    monkeypatch.setattr(real_clock, "now", clock.now)
    return clock


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as cluster:
        yield cluster


@pytest.fixture
def database(request):
    """The URL of an empty database, or None for the data folder's own SQLite file."""
    on_postgres = getattr(request, "param", None) == "postgres"
    return request.getfixturevalue("postgres").emptied() if on_postgres else None


@pytest.fixture
def make_app(tmp_path, clock, database):
    apps = []

    def make(**options):
        usual = {"data": tmp_path, "database": database, "host": "127.0.0.1", "tables_per_hour": 0}
        apps.append(build_app(Settings(**usual | options)))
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
def server(app):
    with serving(app) as running:
        yield running
