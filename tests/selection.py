"""Which tests a run takes: `--quick`, the usual ones, or `--all`."""

import os
import shutil

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.chromium import NO_CHROMIUM, find_chromium  # noqa: E402
from tests.support.postgres import find_postgres  # noqa: E402
from tests.support.serving import find_nginx  # noqa: E402

# By fixture or mark. What a player's machine may lack is left out where it does, but never in CI.
EXTRAS = {
    "browser": (find_chromium(), NO_CHROMIUM),
    "node": (shutil.which("node"), "The tests of the phone's scripts need Node.js."),
    "postgres": (find_postgres(), "The PostgreSQL tests need its server programs."),
    "nginx": (find_nginx(), "The test of the sample nginx.conf needs nginx."),
}
ONLY_WITH_ALL = {"postgres", "nginx", "long"}
NOT_QUICK = {"browser", "server", "process", "slow", "hypothesis"}
# Where the database matters: locks, types and limits, queries of their own, and what is stored.
# Between them, these also take every route and every kind of change to PostgreSQL.
ON_BOTH_DATABASES = (
    "tests/db/",
    "tests/server/",
    "tests/ledger/actions/test_removing_players.py",
    "tests/ledger/test_any_sequence.py",
    "tests/ledger/test_released_formats.py",
    "tests/ledger/test_statistics.py",
    "tests/ledger/test_undo.py",
    "tests/ledger/transfer/test_exports.py",
    "tests/ledger/transfer/test_importing.py",
    "tests/web/pages/test_history.py",
    "tests/web/pages/test_reading_while_others_write.py",
    "tests/web/security/test_bad_input.py",
    "tests/web/security/test_every_route.py",
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="No browser, server or slow tests.")
    parser.addoption("--all", action="store_true", help="Adds PostgreSQL, nginx and long runs.")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """One more than there are cores, since phones and servers spend some of their time waiting."""
    cores = yield
    return cores if config.getoption("quick") else cores + 1


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    on_both = test.nodeid.startswith(ON_BOTH_DATABASES) and "database" in metafunc.fixturenames
    if on_both and not any(map(test.get_closest_marker, ("sqlite_only", "postgres"))):
        postgres = pytest.param("postgres", marks=pytest.mark.postgres)
        metafunc.parametrize("database", ["sqlite", postgres], indirect=True)


def pytest_collection_modifyitems(config, items):
    left_out = not_asked_for(config) | lacking()

    def needs(item):
        return {mark.name for mark in item.iter_markers()} | NOT_QUICK & {*item.fixturenames}

    config.hook.pytest_deselected(items=[item for item in items if needs(item) & left_out])
    items[:] = [item for item in items if not needs(item) & left_out]


def pytest_terminal_summary(terminalreporter, config):
    for name in sorted(lacking() - not_asked_for(config)):
        terminalreporter.write_line(f"Skipped: {EXTRAS[name][1]}", yellow=True)


def not_asked_for(config):
    if config.getoption("all"):
        return set()
    return ONLY_WITH_ALL | (NOT_QUICK if config.getoption("quick") else set())


def lacking():
    return {name for name, (found, _) in EXTRAS.items() if not (found or os.environ.get("CI"))}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skipped test is a failure: {report.longrepr[-1]}"
    return report
