"""Actions that waited on a phone, delivered late."""

import pytest

HOUR = 3_600_000
HAND = {"Ann": "out", "Ben": 7, "Cy": 3}


def start(device, names="Ann Ben Cy", teams=(None,) * 3, **more):
    seats = list(zip(map(device.player, names.split()), teams, strict=False))
    return device.act("start", seats=seats, lot=seats[-1][0], **more)


def end(device, **more):
    return device.act("end", **more)


def send(device, game, hand, results, hours_ago):
    change = device.change(results, waited_ms=int(hours_ago * HOUR), seen=hand - 1)
    return device.send(change, game=game, hand=hand)["status"]


def test_three_days_arrive_as_they_were_played(three, clock):
    monday, cy = three.board.id, three.player("Cy")
    clock.advance(days=3)
    assert send(three, monday, 1, HAND, 71.9) == "saved"
    three.act("leave", monday, 2, int(71.8 * HOUR), player=cy)
    assert send(three, monday, 2, {"Ann": 1, "Ben": "out"}, 71.7) == "saved"
    three.act("return", monday, 3, int(71.6 * HOUR), player=cy)
    assert send(three, monday, 3, HAND, 71.5) == "saved"
    start(three, game=monday, hand=4, waited_ms=48 * HOUR, id="on-tuesday")
    assert send(three, "new-on-tuesday", 1, HAND, 47.9) == "saved"
    three.act("end", "new-on-tuesday", 2, 47 * HOUR)
    start(three, "Ann Ben", game="new-on-tuesday", hand=2, waited_ms=46 * HOUR, id="a-rematch")
    assert send(three, "new-a-rematch", 1, {"Ann": 9, "Ben": "out"}, 45.9) == "saved"

    assert three.hands(monday) == [HAND, {"Ann": 1, "Ben": "out"}, HAND]
    assert [line.split(" won")[0] for line in three.history()] == [
        "Tuesday 3 March · 1 hand Ben",
        "Tuesday 3 March · 1 hand Ann",
        "Monday 2 March · 3 hands Ann",
    ]


def test_a_start_sent_twice_or_by_two_phones_is_one_game(three):
    old = three.board.id
    answers = [
        start(three, game=old, hand=1, id=id) for id in ("one-phone", "one-phone", "another-one")
    ]
    assert {answer["game"] for answer in answers} == {three.board.id} != {old}


def test_it_keeps_its_lot_its_teams_and_the_rules_that_it_was_played_by(host):
    host.start("Ann, Ben, Cy, Dee", preset="classic")
    played_by = host.board.record["rules"]["fingerprint"]
    host.end()
    host.do("rules", preset="flip")
    start(host, "Ann Ben Cy Dee", "AABB", rules=played_by)
    assert host.board.reason == "left of Dee, who deals"
    host.enter(Ann="out", Ben="wild", Cy="wild", Dee="draw4")
    assert (host.board.totals["Team A"], host.board.totals["Team B"]) == (100, 0)


@pytest.mark.parametrize("finish", [end, start])
def test_a_game_that_others_have_played_on_is_not_ended_unasked(three, finish):
    three.enter(**HAND)
    three.enter(**HAND | {"Ben": 9})
    game = three.board.id
    assert finish(three, hand=2)["status"] == "kept"
    assert "The table has moved on since." in three.question.text
    assert (three.board.id, three.board.over) == (game, False)
    three.answer("Do it")
    assert three.history()[0].startswith("Monday 2 March · 2 hands")


def test_games_that_arrive_after_a_later_one_began_leave_it_alone(three, clock):
    monday = three.board.id
    clock.advance(days=3)
    three.start_next("Ann Ben Cy")
    thursday = three.board.id
    for id, follows, hours in (("on-tuesday", monday, 48), ("on-wednesday", "new-on-tuesday", 24)):
        start(three, game=follows, hand=1, waited_ms=hours * HOUR, id=id)
        assert [send(three, f"new-{id}", n, HAND, hours - n / 10) for n in (1, 2)] == ["saved"] * 2
    assert [(board.id, board.hand) for board in three.boards()] == [(thursday, 1)]
    assert [line.split()[0] for line in three.history()] == ["Wednesday", "Tuesday"]


def test_a_start_can_be_undone(three):
    three.enter(**HAND)
    start(three, id="a-mistake")
    three.act("undo", token="a-mistake")
    assert (three.board.over, three.hands()) == (False, [HAND])


def test_an_action_that_arrives_after_its_own_undo_does_nothing(three):
    three.act("undo", token="sent-late")
    assert three.act("end", id="sent-late")["status"] == "saved"
    assert not three.board.over


def test_a_stale_leave_or_reopening_is_asked_about(three):
    first, cy = three.board.id, three.player("Cy")
    three.enter(**HAND)
    assert three.act("leave", hand=1, player=cy)["status"] == "kept"
    three.end()
    three.start_next("Ann Ben Cy")
    assert three.act("reopen", first, 2)["status"] == "kept"
    assert (three.board.id != first, three.board.state["present"][-1]) == (True, cy)


@pytest.mark.parametrize("hours_apart", [7, -7])
def test_a_game_of_another_time_of_day_is_never_joined(three, clock, hours_apart):
    first = three.board.id
    three.end()
    clock.advance(hours=max(hours_apart, 0))
    three.start_next("Ann Ben Cy")
    theirs = three.board.id
    three.enter(**HAND)
    three.end()
    clock.advance(hours=max(-hours_apart, 0), minutes=1)
    mine = start(three, game=first, hand=1, waited_ms=max(hours_apart, 0) * HOUR)["game"]
    assert mine not in (first, theirs)


def test_a_start_whose_game_was_deleted_leaves_other_peoples_alone(host):
    host.start("Ann, Ben, Cy, Dee, Eli, Fay, Gus", arrangement="side-by-side")
    theirs, deleted = (board.id for board in host.boards())
    host.do(f"games/{deleted}/delete")
    start(host, "Eli Fay Gus", game=deleted, hand=1)
    assert [(board.id == theirs, board.over) for board in host.boards()] == [
        (True, False),
        (False, False),
    ]


def test_hands_of_a_game_that_the_server_has_never_heard_of_are_asked_about(three):
    assert send(three, "new-before-a-restore", 1, HAND, 0) == "kept"


def test_dropping_an_ending_drops_its_start_and_the_hands_follow_on(three):
    three.enter(**HAND)
    three.enter(**HAND | {"Ben": 9})
    game, seats = three.board.id, [(three.player(name), None) for name in HAND]
    three.act("end", hand=2, id="the-ending")
    start = {"id": "the-start", "action": {"kind": "start", "seats": seats, "lot": 1}}
    three.send(start | {"seen": 1, "after": "the-ending"}, hand=2)
    for number, ben in ((1, 9), (2, 11)):
        send(three, "new-the-start", number, HAND | {"Ben": ben}, 0)
    three.answer("Drop it")
    assert (three.board.id, three.question) == (game, None)
    assert [hand["Ben"] for hand in three.hands()] == [7, 9, 11]


def test_a_hand_can_be_voided(three):
    three.enter(**HAND)
    three.send({"id": "voiding-it", "action": {"kind": "void"}, "seen": 1}, hand=1)
    assert (three.board.hand, three.board.totals["Ann"]) == (2, 0)
