import json
from pathlib import Path

import pytest

from tests.support.device import Device

CASES = Path(__file__).parents[1] / "cases" / "sheets"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
UNTIDY = CASES.with_name("sheets-to-mend")
EXPECTED_OF_UNTIDY = json.loads((UNTIDY / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("sheet", sorted(CASES.glob("*.csv")), ids=lambda path: path.name)
def test_every_sample_sheet(run, sheet, tmp_path):
    outcome, expected = run("--data", tmp_path, "tally", sheet, "--json"), EXPECTED[sheet.name]
    if "error" in expected:
        assert outcome.exit_code != 0
        assert [words for words in expected["error"] if words not in outcome.stderr] == []
    else:
        assert (outcome.exit_code, json.loads(outcome.stdout)) == (0, expected)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", sorted(p.name for p in UNTIDY.iterdir() if p.suffix != ".json"))
def test_every_untidy_sheet(run, name):
    expected = EXPECTED_OF_UNTIDY[name]
    outcome = run("tally", UNTIDY / name, "--json", *expected.get("args", ()))
    if outcome.exit_code:
        words = expected.get("error") or expected.get("or_error")
        assert words, outcome.stderr
        assert [each for each in words if each not in outcome.stderr] == []
    else:
        games = zip(json.loads(outcome.stdout)["games"], expected["games"], strict=True)
        assert [{key: game[key] for key in keys} for game, keys in games] == expected["games"]


def test_tally_in_words_under_another_preset(run):
    lines = run("tally", CASES / "cards.csv", "--preset", "classic").stdout.splitlines()
    assert lines[:2] == ["2026-03-02, 2 hands", "     184  Ann"]


def test_the_flag_that_an_error_names_answers_it(run):
    outcome = run("tally", CASES / "ambiguous-dates.csv", "--json", "--date-order", "dmy")
    assert [game["date"] for game in json.loads(outcome.stdout)["games"]] == [
        "2026-04-03",
        "2026-05-03",
    ]


def test_import_shows_a_preview_and_stores_only_on_a_yes(run, host, tmp_path):
    command = ("import", CASES / "spreadsheet-export.csv", "--data", tmp_path, "--match", "zoë=Ann")
    declined = run(*command, input="n\n")
    assert "2026-03-02, 2 hands: Ann -4, Ben 52, Cy 103" in declined.output
    assert "Ignored: Column E" in declined.output
    assert (declined.exit_code, host.history()) == (1, [])

    assert "Imported 2 games, 3 hands" in run(*command, input="y\n").output
    assert "nothing to add" in run(*command, "--yes").output
    assert len(host.history()) == 2


def test_with_no_table_import_makes_one_that_is_ready_to_play(run, app, clock, tmp_path):
    made = run("import", CASES / "points.csv", "--data", tmp_path, "--yes").output
    host = Device(app)
    host.slug = host.client.post("/join", data={"code": made.split()[-1][:-1]}).location.split("/")[
        2
    ]
    assert len(host.history()) == 2
    clock.advance(days=14)
    host.start_next("Ann Ben Cy")
    assert (host.board.status, host.board.reason) == ("Ben goes first", "20 on Friday")


def test_among_several_tables_one_must_be_named(run, app, host, tmp_path):
    Device(app).start("Yan, Zed")
    assert "--table" in run("export", "--data", tmp_path).output
    for name in (host.slug, host.code("watch"), "ann's TABLE"):
        assert (
            json.loads(run("export", "--data", tmp_path, "--table", name).stdout)["name"]
            == "Ann's table"
        )


def test_a_table_moves_to_another_server(run, host, tmp_path):
    host.enter(Ann="out", Ben=77, Cy=3, Dee=99, Eli=5)
    there = tmp_path / "there"
    run("export", tmp_path / "table.json", "--data", tmp_path)
    run("import", tmp_path / "table.json", "--data", there, "--yes")
    run("export", tmp_path / "scores.csv", "--data", there)
    assert (tmp_path / "scores.csv").read_text().splitlines()[1] == "2026-03-02,1,1,-25,77,3,99,5"
