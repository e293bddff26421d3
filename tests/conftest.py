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
from tests.support.serving import serving  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

MONDAY_NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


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


@pytest.fixture
def make_app(tmp_path, clock):
    apps = []

    def make(**options):
        apps.append(build_app(Settings(**{"data": tmp_path, "host": "127.0.0.1", **options})))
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
