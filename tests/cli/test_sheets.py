import json
import re
import shlex
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.device import Device

CASES = Path(__file__).parents[1] / "cases" / "sheets"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
UNTIDY = [
    (CASES.with_name(folder) / name, expected)
    for folder in ("sheets-to-mend", "ordinary-sheets")
    for name, expected in json.loads(
        (CASES.with_name(folder) / "expected.json").read_bytes()
    ).items()
    if name != "about"
]


@pytest.mark.parametrize("sheet", sorted(CASES.glob("*.csv")), ids=lambda path: path.name)
def test_every_sample_sheet(run, sheet, tmp_path):
    outcome, expected = run("--data", tmp_path, "tally", sheet, "--json"), EXPECTED[sheet.name]
    if "error" in expected:
        assert outcome.exit_code != 0
        assert [words for words in expected["error"] if words not in outcome.stderr] == []
    else:
        assert (outcome.exit_code, json.loads(outcome.stdout)) == (0, expected)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("file", "expected"), UNTIDY, ids=[file.name for file, _ in UNTIDY])
def test_every_untidy_sheet(run, file, expected):
    outcome = run("tally", file, "--json", *expected.get("args", ()))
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


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Ann,Ben\n2 March,-25,7",
        "Date,Ann,Ben\n2/3/2026,-25,7",
        "Ann,Ben,Cy\n,7,8\n9,,3",
        "Ann,Ben\n-25,77\n-4,52\n-29,60",
        ",Ann,Ben\nCy,-25,3\nDee,4,-25",
        "Ann,Ben\n-25,7\n-25,9\n-50,16\n4,-25",
        "Ann,Ben,it's $x=1\n-25,7,5\n8,-25,5\n-25,9,5",
        "Ann,Ben,Cy\n-25,7,8\n9,-25,3\n-16,-18,12",
    ],
)
def test_every_answer_that_a_question_offers_is_a_flag_that_settles_it(run, tmp_path, sheet):
    (file := tmp_path / "sheet.csv").write_text(sheet)
    question, _, ways = run("tally", file).stderr.strip().partition(" Say ")
    flags = re.split(r"(?:,| or) (?=--)", re.sub(r" \([^)]*\)|\.$", "", ways))
    assert len(flags) > 1
    for flag in flags:
        outcome = run("tally", file, *shlex.split(flag))
        assert (outcome.exit_code != 2, question in outcome.stderr) == (True, False), flag


@pytest.mark.parametrize("sheet", ["Date,Ann,Ben\n2 Marhc,-25,7", "Ann,Ben,Cy\n-25,7 skpi,3"])
def test_leaving_out_a_date_column_or_a_player_is_never_advised(run, tmp_path, sheet):
    (file := tmp_path / "sheet.csv").write_text(sheet)
    outcome = run("tally", file)
    assert (outcome.exit_code, "row 2" in outcome.stderr, "--" in outcome.stderr) == (
        1,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("flags", "words"),
    [(("--part", "Ann"), "NAME=PART"), (("--encoding", "klingon"), "name its encoding")],
)
def test_a_wrong_answer_is_explained(run, flags, words):
    assert words in run("tally", CASES / "points.csv", *flags).stderr


def test_a_weekly_import_needs_its_flags_once(run, host, tmp_path):
    file = tmp_path / "weekly.csv"
    command = ("import", file, "--data", tmp_path, "--yes")
    file.write_text("Date,Annie,Ben,Temp\n1/2/2026,-25,77,18\n,4,-25,11\n")
    run(*command, "--date-order", "dmy", "--skip", "Temp", "--match", "Annie=Ann")
    file.write_text("Date,Annie,Ben,Temp\n1/2/2026,-25,7,18\n,4,-25,11\n8/2/2026,3,-25,20\n")
    assert "Say --date-order" in run(*command, "--afresh").output
    assert "Hand 1, Ben: 77 → 7" in run(*command).output  # which --yes does not answer
    said = run(*command, "--if-changed", "replace").output
    assert "As last time: --date-order dmy --part Temp=ignore" in said
    assert "Imported 2 games, 3 hands. That replaced 1 game" in said
    assert host.history()[1] == "Sunday 1 February · 2 hands Ann won Ann −21 · Ben −18"


def test_import_shows_a_preview_and_stores_only_on_a_yes(run, host, tmp_path):
    command = ("import", CASES / "spreadsheet-export.csv", "--data", tmp_path, "--match", "zoë=Ann")
    declined = run(*command, input="n\n")
    assert "2026-03-02, 2 hands: Ann -4, Ben 52, Cy 103" in declined.output
    assert "Ignored: Column E" in declined.output
    assert (declined.exit_code, host.history()) == (1, [])

    assert "Imported 2 games, 3 hands" in run(*command, input="y\n").output
    assert "nothing to add" in run(*command, "--yes").output
    assert len(host.history()) == 2


def test_a_yes_stores_nothing_if_the_game_came_while_the_question_waited(
    run, host, tmp_path, monkeypatch
):
    (sheet := tmp_path / "sheet.csv").write_text("Date,Ann,Ben\n2026-02-27,-25,7\n")

    def import_a_longer_one(*_words, **_options):
        with ThreadPoolExecutor() as phone:
            phone.submit(host.import_sheet, sheet.read_text() + ",9,-25").result()

    monkeypatch.setattr("click.confirm", import_a_longer_one)
    assert "nothing was stored" in run("import", sheet, "--data", tmp_path).stderr
    assert host.history() == ["Friday 27 February · 2 hands Ben won Ben −18 · Ann −16"]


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


def test_a_table_that_was_made_of_mistyped_names_takes_the_mended_sheet(run, tmp_path):
    file = tmp_path / "sheet.csv"
    for names in ("Anm,Bne", "Ann,Ben"):
        file.write_text(f"Date,{names}\n2026-02-26,-25,7\n,4,-25")
        outcome = run("import", file, "--data", tmp_path, "--yes", "--if-changed", "replace")
    assert "That replaced 1 game" in outcome.output


def test_a_csv_export_says_when_it_drops_teams(run, host, tmp_path):
    assert run("export", "--format", "csv", "--data", tmp_path).stderr == ""
    host.do(f"games/{host.board.id}/teams", teams="on")
    assert "drops teams" in run("export", "--format", "csv", "--data", tmp_path).stderr
