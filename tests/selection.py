"""Which tests a run takes: `--quick`, the usual ones, or `--all`."""

import os
import shutil

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.postgres import find_postgres  # noqa: E402
from tests.support.serving import find_nginx  # noqa: E402

# What a player's machine may lack is left out where it does, but never in CI.
EXTRAS = {"postgres": find_postgres(), "nginx": find_nginx(), "node": shutil.which("node")}
ONLY_WITH_ALL = {"postgres", "nginx", "long"}
NOT_QUICK = {"browser", "server", "process"}  # fixtures or marks
ON_BOTH_DATABASES = {"db", "ledger", "web", "server"}  # folders


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Needs no browser or server process.")
    parser.addoption("--all", action="store_true", help="Adds PostgreSQL, nginx and long runs.")


def pytest_report_header():
    missing = [name for name, found in EXTRAS.items() if not found]
    return [f"{name} is not installed, so its tests are left out" for name in missing]


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    folder = test.path.relative_to(metafunc.config.rootpath).parts[1]
    on_both = folder in ON_BOTH_DATABASES and "database" in metafunc.fixturenames
    if on_both and not any(map(test.get_closest_marker, ("sqlite_only", "postgres"))):
        postgres = pytest.param("postgres", marks=pytest.mark.postgres)
        metafunc.parametrize("database", ["sqlite", postgres], indirect=True)


def pytest_collection_modifyitems(config, items):
    left_out = {name for name, found in EXTRAS.items() if not found and not os.environ.get("CI")}
    left_out |= set() if config.getoption("all") else ONLY_WITH_ALL
    left_out |= NOT_QUICK if config.getoption("quick") else set()

    def needs(item):
        return {mark.name for mark in item.iter_markers()} | NOT_QUICK & {*item.fixturenames}

    config.hook.pytest_deselected(items=[item for item in items if needs(item) & left_out])
    items[:] = [item for item in items if not needs(item) & left_out]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skipped test is a failure: {report.longrepr[-1]}"
    return report
