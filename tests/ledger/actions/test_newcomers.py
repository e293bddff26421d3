"""Someone who was added on a phone with no server arrives with their hands."""

import pytest

from tests.support.device import Device

ZOE = -7
NEWCOMERS = [{"player": ZOE, "name": "Zoe"}]


def hand_with_zoe(host, **facts):
    save = host.change({"Ann": "out", "Ben": 5}, **facts)
    save["entries"].append({"player": ZOE, "result": {"kind": "points", "points": 30}})
    return save


def play_offline(host):
    """Zoe, Ben and Ann start a game in those seats, and play a hand. Returns the first reply."""
    seats = [[player, None] for player in (ZOE, host.player("Ben"), host.player("Ann"))]
    action = {"kind": "start", "seats": seats, "lot": ZOE}
    reply = host.send({"id": "the-start", "action": action, "newcomers": NEWCOMERS, "seen": 0})
    host.send(hand_with_zoe(host, seen=0), game="new-the-start", hand=1)
    return reply


@pytest.fixture
def pair(app):
    host = Device(app).start("Ann, Ben")
    host.end()
    return host


def test_a_newcomer_starts_a_game_in_the_seat_that_was_tapped(pair):
    assert play_offline(pair)["players"] == {str(ZOE): pair.player("Zoe")}
    assert (pair.board.totals, pair.question) == ({"Ann": -25, "Ben": 5, "Zoe": 30}, None)
    assert [name for _id, name, _mark in pair.get("roster").json] == ["Zoe", "Ben", "Ann"]


@pytest.mark.parametrize(
    ("answer", "name"), [("Yes, the same zoe", "zoe"), ("No, add Zoe 2", "Zoe 2")]
)
@pytest.mark.parametrize("is_moved", [False, True])
def test_a_name_that_the_table_has_by_then_is_one_question(pair, answer, name, is_moved):
    pair.do("players", name="zoe")
    assert play_offline(pair)["status"] == "kept"
    if is_moved:
        pair.bring(pair.get("export.json").data)
    assert pair.question.text.startswith("This table has a zoe. Is this that zoe?")
    token = pair.answer(answer)
    assert (pair.board.totals, pair.question) == ({"Ann": -25, "Ben": 5, name: 30}, None)
    pair.undo(token)
    pair.answer(answer)
    assert pair.board.totals[name] == 30


def test_a_newcomer_is_dealt_in_mid_game(app):
    host = Device(app).start("Ann, Ben")
    host.enter(Ann="out", Ben=9)
    arrival = {"kind": "return", "player": ZOE}
    host.send({"id": "the-arrival", "action": arrival, "newcomers": NEWCOMERS, "seen": 1})
    host.send(hand_with_zoe(host, seen=1, after="the-arrival"))
    assert (host.board.totals, host.question) == ({"Ann": -50, "Ben": 14, "Zoe": 30}, None)


def test_an_arrival_that_others_have_played_past_is_asked_about_by_name(three, clock):
    clock.advance(minutes=10)
    three.enter(Ann="out", Ben=1, Cy=2)
    clock.advance(minutes=10)
    three.enter(Ben="out", Ann=3, Cy=4)
    arrival = {"action": {"kind": "return", "player": ZOE}, "newcomers": NEWCOMERS}
    three.send({"id": "the-arrival", **arrival, "seen": 0, "waited_ms": 900_000}, hand=1)
    assert three.question.text.startswith("Deal Zoe in?")
    three.answer("Do it")
    assert "Zoe" in three.board.totals


@pytest.mark.parametrize("kind", ["start", "return"])
def test_someone_deleted_for_having_no_scores_comes_back_with_those_that_waited(pair, kind):
    pair.do("players", name="Dee")
    ann, dee = pair.player("Ann"), pair.player("Dee")
    hand = pair.change({"Ann": "out", "Dee": 30}, seen=0, after="the-arrival")
    pair.do(f"players/{dee}/delete")
    if kind == "return":
        pair.do(f"games/{pair.board.id}/reopen")
    who = {"seats": [[ann, None], [dee, None]], "lot": ann} if kind == "start" else {"player": dee}
    pair.send({"id": "the-arrival", "action": {"kind": kind, **who}, "seen": 0})
    pair.send(hand)
    if kind == "return":
        pair.enter(Ben=5)
    assert (pair.board.totals["Dee"], pair.question) == (30, None)


def test_a_hand_that_waited_on_a_phone_is_dealt_to_someone_who_has_left_since(host, clock):
    clock.advance(minutes=10)
    host.do(f"players/{host.player('Eli')}/leave")
    host.send(host.change({"Ann": "out", "Ben": 1, "Cy": 2, "Dee": 3}, seen=0, waited_ms=300_000))
    assert host.board.status == "Waiting for Eli"


def test_another_table_cannot_name_this_ones_newcomer(app, pair):
    play_offline(pair)
    other = Device(app).start("Ann, Ben")
    assert other.send(hand_with_zoe(other))["status"] == "refused"


@pytest.mark.parametrize("in_one_save", [True, False])
def test_entries_for_two_names_that_were_merged_meanwhile_do_not_replace_each_other(
    three, in_one_save
):
    apart = [{"Ann": "out", "Ben": 5}, {"Cy": 30}]
    waiting = [
        three.change(each, seen=0) for each in ([apart[0] | apart[1]] if in_one_save else apart)
    ]
    merge = three.do(f"players/{three.player('Cy')}/merge", player=three.player("Ben"))
    assert three.send(*waiting)["status"] == "kept"
    assert "Ben: 30. Two of its players are now one" in three.question.text
    three.undo(merge)
    assert (three.board.totals, three.question) == ({"Ann": -25, "Ben": 5, "Cy": 30}, None)
