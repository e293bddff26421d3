"""What ends or rescores a game says so first, and can be taken back."""

import re

import pytest

from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES


@pytest.fixture
def club(app):
    """Four full games, the first with one hand played and another begun."""
    host = Device(app).start(", ".join(f"P{n}" for n in range(24)), arrangement="side-by-side")
    host.enter(P0="out", **{f"P{n}": n for n in range(1, 6)})
    host.enter(P1="out")
    return host


def test_a_latecomer_can_just_be_dealt_in_however_many_games_there_are(club):
    question = club.asked("players", name="Zed")
    assert question.index("Just deal Zed in") < question.index("Games side by side")
    assert "Ends Game 1 after 1 hand. Hand 2 is unfinished" in question
    club.do("players", name="Zed", arrangement="together")
    assert [len(board.totals) for board in club.boards()] == [7, 6, 6, 6]


def test_a_split_touches_one_game_and_can_be_undone(club):
    before = [(board.id, board.totals) for board in club.boards()]
    split = club.do("players", name="Zed", arrangement="side-by-side")
    assert [board.id for board in club.boards()][1:4] == [game for game, _ in before[1:]]
    assert [len(board.totals) for board in club.boards() if not board.over] == [4, 6, 6, 6, 3]
    club.undo(split)
    assert [(board.id, board.totals) for board in club.boards()] == before
    assert "Zed" not in club.page("players").text


def test_everyone_can_be_dealt_in_at_the_start(app):
    answer = Device(app).client.post("/tables", data={"players": "A, B, C, D, E, F, G"})
    assert "Just deal them in" in answer.text


def test_reopening_an_old_game_says_what_it_would_end_and_where_hands_would_go(host, clock):
    host.enter(**REFERENCE_HAND)
    monday = host.board.id
    clock.advance(days=1)
    host.start_next("Ann Ben")
    question = host.asked(f"games/{monday}/reopen")
    assert "will end" in question
    assert "count for 2 March, not for today" in question
    assert host.board.id != monday
    assert host.asked(f"games/{monday}/reopen", anyway="yes") is None
    assert host.board.id == monday


def test_the_missed_hand_answer_changes_nothing_else_in_a_reopened_game(host):
    host.enter(**REFERENCE_HAND)
    host.enter(Ann="out", Ben=10, Cy=20, Dee=35, Eli="sat-out")
    host.end()
    host.do("rules", going_out=-50)
    host.do(f"games/{host.board.id}/reopen")
    host.do("missed-hand", missed_hand="mean")
    assert (host.board.totals["Ann"], host.board.totals["Eli"]) == (-50, 5 + 10)


def test_a_deleted_game_leaves_the_history_and_comes_back_by_undo(host):
    host.enter(**REFERENCE_HAND)
    host.end()
    game, history = host.board.id, host.history()
    assert "with its 1 hand" in host.asked(f"games/{game}/delete")
    deletion = host.do(f"games/{game}/delete")
    assert (host.history(), host.get(f"games/{game}").status_code) == ([], 404)
    assert "77" not in host.get("export.csv").text
    start = host.start_next("Ann Ben")
    assert host.board.reason == "drawn by lot"
    host.undo(start)
    host.undo(deletion)
    assert (host.history(), host.board.totals) == (history, REFERENCE_SCORES)


def test_a_game_can_be_redated(host):
    host.enter(**REFERENCE_HAND)
    host.end()
    path = f"games/{host.board.id}/day"
    assert "up to today" in host.refused(path, day="2026-03-03")
    assert "year, month and day" in host.refused(path, day="Friday")
    redating = host.do(path, day="2026-02-27")
    assert host.history()[0].startswith("Friday 27 February")
    host.undo(redating)
    assert host.history()[0].startswith("Monday 2 March")


def test_two_names_become_one_person_with_their_phone_and_its_waiting_entries(app):
    host = Device(app).start("Ann, Ben")
    host.enter(Ann="out", Ben=7)
    host.do(f"players/{host.player('Ben')}/leave")
    benny = host.invite("Benny")
    host.enter(Ann="out", Benny=30)
    waiting, apart = benny.change({"Benny": 4}), host.board.totals

    merge = host.do(f"players/{host.player('Benny')}/merge", player=host.player("Ben"))
    assert host.board.totals == {"Ann": -50, "Ben": 37}
    assert benny.page().one("body").attributes["data-me"] == str(host.player("Ben"))
    host.undo(merge)
    assert host.board.totals == apart
    assert benny.page().one("body").attributes["data-me"] == str(host.player("Benny"))

    host.undo_latest()
    assert benny.send(waiting)["status"] == "saved"
    assert host.hands()[2] == {"Ben": 4}


def test_two_who_played_one_hand_are_not_one_person(host):
    host.enter(**REFERENCE_HAND)
    refusal = host.refused(f"players/{host.player('Cy')}/merge", player=host.player("Ben"))
    assert "Cy and Ben both have an entry in hand 1 of 2 March" in refusal


@pytest.mark.parametrize(
    "steps",
    [
        [("rules", {"going_out": -30}), ("rules", {"going_out": -40})],
        [("games/GAME/note", {"note": "One"}), ("games/GAME/note", {"note": "Two"})],
        [("players", {"name": "Fay"}), ("games/GAME/teams", {"teams": "on"})],
        [("games/GAME/teams", {"teams": "on"}), ("players", {"name": "Fay"})],
        [("games/GAME/end", {}), ("games/GAME/next", {"players": "Yan and Zed"})],
        [("seats", {"player": [3, 1, 2]}), ("seats", {"player": [5, 1]})],
        [("players/2/leave", {}), ("players/2/arrive", {}), ("players/2/leave", {})],
    ],
)
def test_undo_works_back_through_a_chain(host, steps):
    def state():
        return host.get("export.json").json | {"log": None}

    game, states, tokens = str(host.board.id), [], []
    for path, fields in steps:
        states.append(state())
        tokens.append(host.do(path.replace("GAME", game), **fields))
    for token, before in zip(tokens[::-1], states[::-1], strict=True):
        assert f"changes/{token}/undo" in host.undo_addresses()
        host.undo(token)
        assert state() == before


def test_undo_works_back_through_corrections(host):
    first = host.enter(Ben=7)
    second = host.enter(Ben=9, replaces={"Ben": 7})
    assert f"changes/{first}/undo" not in host.undo_addresses()
    host.undo(second)
    host.undo(first)
    assert host.hands() == [{}]


def test_the_log_offers_no_undo_that_it_would_refuse(host):
    host.end()
    start = host.start_next("Ann Ben", players="Zed")
    host.enter(Zed="out")
    assert f"changes/{start}/undo" not in host.undo_addresses()
    assert re.search(
        "Zed has been in a game|has hands now|not in", host.refused(f"changes/{start}/undo")
    )


def test_the_log_strikes_out_what_was_undone_and_offers_to_redo_it(host):
    host.undo(host.enter(Ben=7))
    undid, entered, _started = host.page("log").one(css_class="log").all("li")
    assert [[each.text for each in line.all("button")] for line in (undid, entered)] == [
        ["Redo"],
        ["Undo back to here"],
    ]
    assert entered.one("s").text == "Ben in hand 1: 7."


def test_a_game_that_the_clock_ended_does_not_block_the_chain_once_reopened_and_undone(host, clock):
    rules = host.do("rules", going_out=-10)
    clock.advance(days=1)
    host.undo(host.do(f"games/{host.board.id}/reopen"))
    host.undo(rules)
    assert "change" not in host.page("rules").one("header").text


def test_an_import_cannot_be_undone_with_a_played_hand_inside_it(three):
    three.enter(Ann="out", Ben=1, Cy=2)
    played = three.board.id
    three.import_sheet("Date,Ann,Ben,Cy\n2026-02-26,-25,7,8")
    [undo_import, *_] = three.undo_addresses()
    move = three.do(f"games/{played}/hands/1/move", game=played + 1)
    assert "Undo this first" in three.refused(undo_import)
    three.undo(move)
    three.do(undo_import)
    assert three.board.totals == {"Ann": -25, "Ben": 1, "Cy": 2}
