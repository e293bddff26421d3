"""A command that fails says so in one line, and leaves the earlier file as it was."""

from contextlib import contextmanager

import pytest

from scorekeeper.db.restore import _overwrite
from tests.support.damage import garble_a_page, garble_an_entry
from tests.support.notation import REFERENCE_HAND

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.sqlite_only


@contextmanager
def full_disk(room):
    """No file can grow past that many bytes."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def files(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def command(run, host, tmp_path):
    host.enter(**REFERENCE_HAND)
    (tmp_path / "sheet.csv").write_text("Ann,Ben\n-25,7")

    def with_a_file(verb, name, *flags):
        return run(verb, tmp_path / name, "--data", tmp_path, *flags)

    assert with_a_file("export", "table.json").exit_code == 0
    assert with_a_file("backup", "good.db").exit_code == 0
    host.enter(**REFERENCE_HAND)
    return with_a_file


@pytest.mark.parametrize("spoil", [garble_a_page, garble_an_entry])
@pytest.mark.parametrize("arguments", [("export", "table.json"), ("backup", "new.db")])
def test_from_a_damaged_database(command, tmp_path, spoil, arguments):
    spoil(tmp_path / "scorekeeper.db")
    before, outcome = files(tmp_path), command(*arguments)
    assert (outcome.exit_code, files(tmp_path)) == (1, before)
    assert outcome.stderr.startswith("Error: ")


@pytest.mark.parametrize(
    "arguments",
    [
        ("export", "table.json"),
        ("backup", "new.db"),
        ("restore", "good.db"),
        ("import", "table.json", "--yes"),
        ("import", "sheet.csv", "--yes"),
    ],
    ids=" ".join,
)
def test_on_a_full_disk(command, tmp_path, arguments):
    before = files(tmp_path)
    with full_disk(1000):
        outcome = command(*arguments)
    assert (outcome.exit_code, files(tmp_path)) == (1, before)
    assert outcome.stderr.splitlines()[-1].startswith("Error: ")
    assert "damaged" not in outcome.stderr


def test_a_damaged_database_is_not_half_overwritten(tmp_path):
    (database := tmp_path / "scorekeeper.db").write_bytes(b"scribble")
    with full_disk(1000), pytest.raises(OSError, match="large"):
        _overwrite(database, b"x" * 2000)
    assert database.read_bytes() == b"scribble"


@pytest.mark.parametrize("name", ["scorekeeper.db", "good.bak", "secret-key", "scores.xlsx"])
def test_an_export_never_takes_the_place_of_a_database_a_key_or_a_workbook(command, tmp_path, name):
    command("backup", "good.bak")
    before = files(tmp_path)
    result = command("export", name)
    assert result.exit_code == 1
    assert "Name a .json or .csv file" in result.output
    assert files(tmp_path) == before
