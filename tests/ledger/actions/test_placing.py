"""Entries from a phone that could not see the table, and hands that are in the wrong place."""

import pytest

ONE = {"Ann": "out", "Ben": "7 skip", "Cy": "3"}
TWO = {"Ann": "9", "Ben": "out", "Cy": "wild"}
MINUTE = 60_000


def places(answer):
    assert answer["status"] == "unsure", answer
    return [(place["label"], place["game"], place["hand"]) for place in answer["places"]]


def test_a_hand_entered_after_its_game_ended_is_asked_about(three):
    three.enter(**ONE)
    old = three.board.id
    three.end()
    three.start_next("Ann Ben Cy")
    answer = three.send(three.change(TWO, seen=1), game=old, hand=2)
    assert places(answer) == [("The new game", three.board.id, 1), ("The finished game", old, 2)]
    assert "Ann won it" in answer["places"][1]["detail"]
    assert three.hands(old) == [ONE]
    assert three.send(three.change(TWO, seen=1, sure=True), game=old, hand=2)["status"] == "saved"


@pytest.mark.parametrize("more", [{}, {"seen": 1, "waited_ms": MINUTE}])
def test_a_released_caller_is_never_asked_nor_is_a_hand_from_before_the_end(three, more):
    three.enter(**ONE)
    old = three.board.id
    three.end()
    three.start_next("Ann Ben Cy")
    assert three.send(three.change(TWO, **more), game=old, hand=2)["status"] == "saved"


def test_with_no_next_game_a_late_hand_can_start_one(three):
    three.enter(**ONE)
    old = three.board.id
    three.end()
    [(_, stand_in, hand), _] = places(three.send(three.change(TWO, seen=1), game=old, hand=2))
    assert three.send(three.change(TWO, seen=0), game=stand_in, hand=hand)["status"] == "saved"
    assert (three.hands(old), three.hands()) == ([ONE], [TWO])


def test_a_hand_for_a_start_that_was_undone_is_not_lost(three):
    first, ending = three.board.id, three.end()
    start = three.start_next("Ann Ben Cy")
    unstarted = three.board.id
    three.undo(start)
    three.undo(ending)
    answer = three.send(three.change(ONE, seen=0), game=unstarted, hand=1)
    assert [place[1:] for place in places(answer)] == [(first, 1)]


@pytest.mark.parametrize(("minutes_ago", "asked"), [(6, False), (0, True)])
def test_cards_made_nearer_to_another_hand_that_lacks_them(three, clock, minutes_ago, asked):
    three.enter(Ann="out", Ben=1)
    clock.advance(minutes=6)
    three.enter(hand=2, Ann=2, Ben="out")
    cards = three.change({"Cy": "wild"}, seen=0, waited_ms=minutes_ago * MINUTE)
    answer = three.send(cards, hand=1)
    if asked:
        assert [label for label, *_ in places(answer)] == ["Hand 2", "Hand 1", "New hand"]
    else:
        assert three.hands()[0]["Cy"] == "wild"


def test_a_slow_player_who_saw_the_hand_waiting_is_not_asked(three, clock):
    three.enter(Ann="out", Ben=1)
    clock.advance(minutes=20)
    assert three.send(three.change({"Cy": 3}, seen=1), hand=1)["status"] == "saved"


def test_an_older_hand_goes_in_before_the_newer_and_undo_takes_it_out(three):
    three.enter(**TWO)
    clash = three.send(three.change(ONE, seen=0, waited_ms=5 * MINUTE), hand=1)
    assert (clash["status"], clash["another"], clash["inserts"]) == ("clash", 1, True)
    older = three.change(ONE, seen=0, inserts=True, waited_ms=5 * MINUTE)
    for _sent_again in range(2):
        assert three.send(older, hand=1)["status"] == "saved"
    assert (three.hands(), three.board.status) == ([ONE, TWO], "Cy goes first")
    three.undo(older["id"])
    assert (three.hands(), three.board.hand) == ([TWO, {}], 2)


def test_two_hands_that_are_the_same_throughout_are_pointed_out(three):
    for hand in (ONE, TWO, ONE | {"Ben": 27}):
        three.enter(**hand)
    assert "Hands 1 and 3 are the same throughout" in three.board.text
    for verb in ("void", "confirm"):
        answer = three.do(f"games/{three.board.id}/hands/3/{verb}")
        assert "the same throughout" not in three.board.text
        three.undo(answer)


def test_equal_points_in_other_cards_are_not_the_same_hand(three):
    three.enter(**ONE)
    three.enter(**ONE | {"Ben": "7 reverse"})
    assert "the same throughout" not in three.board.text


def test_a_hand_can_change_places(three):
    three.enter(**TWO)
    three.enter(**ONE)
    three.do(f"games/{three.board.id}/hands/2/move", hand=1)
    assert (three.hands(), three.board.status) == ([ONE, TWO], "Cy goes first")


def test_a_hand_can_move_to_another_game_with_someone_who_had_no_seat_there(three):
    three.enter(**ONE)
    three.enter(**TWO)
    old = three.board.id
    three.end()
    three.start_next("Ann Ben")
    assert "In the open game of 2 March" in three.page(f"games/{old}/hands/2/move").text
    move = three.do(f"games/{old}/hands/2/move", game=three.board.id)
    assert (three.hands(old), three.board.totals) == ([ONE, {}], {"Ben": -25, "Ann": 9, "Cy": 50})
    three.undo(move)
    assert (three.hands(old), three.board.totals) == ([ONE, TWO], {"Ann": 0, "Ben": 0})


@pytest.mark.parametrize(("minutes_late", "pointed_out"), [(3, True), (0, False)])
def test_the_next_hands_cards_in_a_hand_that_waited_are_pointed_out(
    three, clock, minutes_late, pointed_out
):
    three.enter(Ann="out", Ben="4")
    clock.advance(minutes=minutes_late)
    three.enter(Cy="wild 6")
    three.enter(Ann="2", Ben="out", Cy="wild 6")
    assert ("Cy has the same cards in hands 1 and 2" in three.board.text) == pointed_out
    three.do(f"games/{three.board.id}/hands/1/confirm")
    assert "same cards" not in three.board.text
