import csv
import io
import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.db.session import commit_and_release
from scorekeeper.ledger import history
from scorekeeper.sheets.reader import read_sheet
from scorekeeper.sheets.sheet import Options
from scorekeeper.sheets.tally import tally
from tests.support.device import Device
from tests.support.generated import play_days
from tests.support.notation import rules
from tests.support.released import RELEASED
from tests.support.variants import examples, variants


def as_seen(device):
    pages = [device.page(path).one("main").text for path in ("standings", "players", "rules")]
    return device.history(), pages, [(board.status, board.totals) for board in device.boards()]


@pytest.mark.parametrize("seed", variants(0, 1, 2))
@pytest.mark.slow
def test_export_then_import_gives_the_same_history(app, make_app, tmp_path, clock, seed):
    host, _ = play_days(app, clock, random.Random(seed), days=6)
    host.import_sheet("Date,Ann,Old hand\n2020-01-06,-25,7 skip\n,3,4")
    host.do(f"games/{host.board.id}/note", note="Ben's birthday")
    host.start_next("Ann Ben Total")
    host.do(f"games/{host.board.id}/teams", teams="on")
    host.do(f"players/{host.player('Old hand')}/retire")
    host.enter(Ann="out", Ben="wild")
    exported = host.get("export.json").data

    there = Device(make_app(data=tmp_path / "there", database=None)).bring(exported)
    assert as_seen(there) == as_seen(host)
    again = json.loads(there.get("export.json").data)
    assert again["log"].pop()[2] == "The table was brought here from a file."
    assert again == json.loads(exported)
    assert there.get("export.csv").data == host.get("export.csv").data
    there.enter(Total=1)


def test_a_moved_question_offers_the_same_games_though_one_was_redated(app, three, clock):
    first = three.board.id
    for ben in (3, 4):
        three.enter(Ann="out", Ben=ben, Cy=9)
        clock.advance(minutes=5)
        three.end()
        three.start_next("Ann Ben Cy")
    three.do(f"games/{first + 1}/day", day="2026-03-01")
    three.send(three.change({"Ben": "out"}, seen=1, waited_ms=60_000), game=first, hand=2)
    for device in (three, Device(app).bring(three.get("export.json").data)):
        assert "The new game Started at 12:05" in device.frame().text


def test_the_file_holds_no_secret(host):
    text = host.get("export.json").text
    secrets = [host.code(role) for role in ("watch", "join", "host")]
    assert [
        each for each in (*secrets, host.client.get_cookie("device").value) if each in text
    ] == []


def test_in_the_csv_formulas_stay_text_and_negative_scores_numbers(app):
    names = ["=1+1", "+A1", "-x", "@SUM(A1)", 'Al;"=B2']
    host = Device(app).start("\n".join([*names[:-1], "Al"]))
    host.do(f"players/{host.player('Al')}/name", name=names[-1])  # a list would split it
    host.enter(**dict(zip(names, ["out", 1, 2, 3, "sat-out"], strict=True)))
    response = host.get("export.csv")
    assert (
        response.headers["Content-Disposition"] == "attachment; filename=scorekeeper-2026-03-02.csv"
    )
    assert list(csv.reader(io.StringIO(response.data.decode("utf-8-sig")))) == [
        ["Date", "Game", "Hand", "'=1+1", "'+A1", "'-x", "'@SUM(A1)", "Al;\"'=B2"],
        ["2026-03-02", "1", "1", "-25", "1", "2", "3", ""],
    ]


def test_the_csv_reads_back_to_the_same_totals(app, clock):
    host, games = play_days(app, clock, random.Random(5), days=6)
    sheet = read_sheet(host.get("export.csv").data, rules(), Options(running_totals=False))
    read_back = [
        {f"{name} {total}".replace(" -", " −") for name, total in game.totals.items()}
        for game in tally(sheet)
    ]
    listed = [
        set(line.split(" won ")[1].split(" · "))
        for line in reversed(host.history())
        if " won " in line
    ]
    assert read_back == listed
    assert len(read_back) == sum(bool(hands) for *_, hands in games)


def test_a_file_from_a_newer_version_is_refused(app, host):
    newer = json.dumps(host.get("export.json").json | {"scorekeeper": 4}).encode()
    response = host.client.post("/import", data={"file": (io.BytesIO(newer), "x")})
    assert (response.status_code, "newer Scorekeeper" in response.text) == (422, True)


def places(value, path=()):
    inside = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, each in inside:
        yield (*path, key)
        yield from places(each, (*path, key))


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    7,
    2**40,
    "",
    "out",
    "\x00",
    "x" * 600,
    [],
    ["skpi"],
    {},
    "0001-01-01T00:00:00Z",
]


@examples(100)
@given(st.randoms(use_true_random=True))
def test_an_edited_file_is_refused_or_makes_a_table_that_works(app, chance):
    archive = json.loads((RELEASED / "table-1.json").read_text(encoding="utf-8"))
    everywhere = [path for path in places(archive) if "cards" not in path or chance.random() < 0.1]
    *parents, last = chance.choice(everywhere)
    holder = archive
    for key in parents:
        holder = holder[key]
    holder[last] = chance.choice(ODD_VALUES)

    device = Device(app)
    response = device.client.post(
        "/import", data={"file": (io.BytesIO(json.dumps(archive).encode()), "x")}
    )
    assert response.status_code in (303, 422)
    if response.status_code == 303:
        device.slug = response.location.split("/")[2]
        for path in ("", "hands", "rules", "history", "standings", "tv", "log", "export.json"):
            assert device.get(path).status_code == 200


def test_the_exported_log_leaves_out_a_save_that_came_too_late_for_the_file(host, monkeypatch):
    host.enter(Ann="out")
    ben = host.invite("Ben")

    def let_ben_save():
        commit_and_release()
        with ThreadPoolExecutor() as another_thread:
            another_thread.submit(ben.enter, Ben=77).result()

    monkeypatch.setattr(history, "commit_and_release", let_ben_save)
    exported = host.get("export.json").json
    assert host.hands() == [{"Ann": "out", "Ben": 77}]
    assert exported["games"][0]["hands"][0]["entries"]["2"] is None
    assert "Ann in hand 1: went out." in str(exported["log"])
    assert "Ben in hand 1" not in str(exported["log"])


@pytest.mark.parametrize("separator", ",;|")
def test_no_separator_makes_a_formula_of_a_name_or_a_reason(host, separator):
    host.do(f"players/{host.player('Ben')}/name", name="Ben;@x|'y")
    host.import_sheet('Hand,Ann,Cy\n1,-25,7\n"Fine: late;=1+1|+2;x",5,')
    data = host.get("export.csv").data
    rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert [cell for row in rows for cell in row if cell.startswith(("=", "+", "@"))] == []
    host.enter(**{"Ann": "out", "Ben;@x|'y": 1, "Cy": 2, "Dee": 3, "Eli": 4})
    sheet = read_sheet(host.get("export.csv").data, rules())
    assert sheet.players[1] == "Ben;@x|'y"
    assert sheet.games[0].adjustments[0].reason == "late;=1+1|+2;x"


def seat_21(archive):
    archive["players"] += [{"name": f"Guest {n}"} for n in range(21)]
    archive["games"][0]["seats"] = [{"player": n} for n in range(1, 22)]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda a: a["rules"][0].update(jump_in=True), "jump_in"),
        (lambda a: a["rules"][0]["cards"][0].update(glows=True), "glows"),
        (lambda a: a["games"][0].update(venue="pub"), "venue"),
        (lambda a: a["players"][0].update(name="Ann\u202e"), "stray spaces or marks"),
        (lambda a: a["log"][0].__setitem__(1, "Ann\u202e"), "control characters"),
        (lambda a: a["rules"][0]["cards"][0].update(name="0\u202e"), "control characters"),
        (lambda a: a.update(time_zone="Mars/Olympus"), "time zone"),
        (seat_21, "at most 20 seats"),
        (lambda a: a["games"][0].update(hands=a["games"][0]["hands"][:1] * 2001), "2,000 hands"),
        (lambda a: a.pop("scorekeeper"), "not Scorekeeper"),
    ],
)
def test_a_file_passes_the_checks_that_typing_does(app, edit, words):
    archive = json.loads((RELEASED / "table-1.json").read_text(encoding="utf-8"))
    edit(archive)
    form = {"file": (io.BytesIO(json.dumps(archive).encode()), "x")}
    response = app.test_client().post("/import", data=form)
    assert (response.status_code, words in response.text) == (422, True)
