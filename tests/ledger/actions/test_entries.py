import pytest

from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES


def test_the_reference_hand_scores_and_dee_goes_first(host):
    host.enter(**REFERENCE_HAND)
    board = host.board
    assert board.totals == REFERENCE_SCORES
    assert (board.status, board.reason, board.hand) == ("Dee goes first", "99 in the last hand", 2)


def test_the_board_says_who_is_missing_and_counts_nothing_yet(host):
    host.enter(Ann="out", Ben=77, Cy=3)
    assert host.board.status == "Waiting for Dee and Eli"
    assert set(host.board.totals.values()) == {0}


def test_a_repeat_is_saved_once_even_after_a_correction_and_the_games_end(host):
    change = host.change(REFERENCE_HAND)
    host.send(change, hand=1)
    host.enter(1, Ben=7, replaces={"Ben": 77})
    host.end()
    answer = host.send(change, change, hand=1)
    assert (answer["status"], set(answer["ids"])) == ("saved", {change["id"]})
    assert host.board.totals == REFERENCE_SCORES | {"Ben": 7}


@pytest.mark.parametrize(
    ("first", "second"), [("7 skip", "skip 7"), ("7 skip", 27), (27, "7 skip")]
)
def test_two_phones_that_agree_count_once_and_keep_the_cards(host, first, second):
    host.enter(1, Ben=first)
    host.invite("Ben").enter(1, Ben=second)
    results = host.board.state["hands"]["1"]["results"]
    assert list(results.values()) == [{"kind": "cards", "cards": ["7", "skip"]}]


def test_different_cards_apply_none_of_the_request_and_show_both(host):
    host.invite("Cy").enter(Ben="7 skip")
    answer = host.send(host.change({"Eli": 5}), host.change({"Ben": "8 reverse"}))
    assert (answer["status"], len(answer["ids"])) == ("clash", 2)
    assert "Cy entered Ben: 27 (7, Skip). A scorekeeper entered Ben: 28 (8," in host.question.text
    assert "Eli" in host.board.status


def test_a_second_winner_is_a_clash(host):
    host.enter(Ann="out")
    assert host.send(host.change({"Ben": "out"}))["status"] == "clash"


def test_one_phone_cannot_name_two_winners(host):
    assert "can't both" in host.send(host.change({"Ann": "out", "Ben": "out"}))["error"]


def test_a_correction_of_what_has_since_changed_is_a_clash(host):
    host.enter(Ben=10)
    host.enter(Ben=20, replaces={"Ben": 10})
    assert host.send(host.change({"Ben": 30}, {"Ben": 10}))["status"] == "clash"


def test_a_slip_put_right_before_sending_is_judged_by_where_it_ends(host):
    host.enter(Ben=77)
    slip, fix = host.change({"Ben": "7 7"}), host.change({"Ben": 77}, {"Ben": "7 7"})
    assert host.send(slip, fix)["status"] == "saved"


def test_an_entry_taken_back_before_sending_leaves_anothers_alone(host):
    host.enter(Ben=77)
    host.send(host.change({"Ben": 77}), host.change({"Ben": None}, {"Ben": 77}))
    assert "Ben" not in host.board.status


def test_another_hand_is_the_one_being_played_if_it_fits_and_else_a_new_one(host):
    host.enter(**REFERENCE_HAND)
    host.enter(Cy="out", Dee=4)
    for name in ("Ben", "Dee"):
        host.send(host.change({name: 1}), hand=1)
        host.answer("Another hand")
    assert host.hands()[1:] == [{"Cy": "out", "Dee": 4, "Ben": 1}, {"Dee": 1}]


def test_changing_who_went_out_is_one_change_and_one_undo(host):
    host.enter(**REFERENCE_HAND)
    token = host.enter(1, Dee="out", Ann="wild", replaces={"Dee": 99, "Ann": "out"})
    assert host.board.totals == REFERENCE_SCORES | {"Ann": 50, "Dee": -25}
    assert host.board.status == "Ben goes first"
    host.undo(token)
    assert host.board.totals == REFERENCE_SCORES


def test_a_void_hand_refuses_entries_and_its_number_is_not_reused(host):
    host.enter(Ann="out")
    host.do(f"games/{host.board.id}/hands/1/void")
    answer = host.send(host.change({"Ben": 1}), hand=1)
    assert (answer["status"], answer["error"]) == ("refused", "Hand 1 is void.")
    assert host.board.hand == 2


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        (10_000, "0 to 9,999"),
        (-1, "0 to 9,999"),
        ("1 " * 501, "at most 500 cards"),
        ("", "at least one"),
        ("downpour1", "not in this game's deck"),
        ("knocked-out", "not in this game's deck"),
    ],
)
def test_a_bad_entry_is_refused_by_its_id_alone(host, written, complaint):
    good, bad = host.change({"Ann": "out"}), host.change({"Ben": written})
    answer = host.send(good, bad)
    assert (answer["status"], answer["ids"]) == ("refused", [bad["id"]])
    assert complaint in answer["error"]


def test_the_limits_themselves_are_taken(host):
    host.enter(Ann="out", Ben=9_999, Cy="1 " * 500, Dee=0, Eli="0")
    assert host.board.totals == {"Ann": -25, "Ben": 9_999, "Cy": 500, "Dee": 0, "Eli": 0}


def test_a_game_holds_only_so_many_hands(host, monkeypatch):
    monkeypatch.setattr("scorekeeper.ledger.actions.hands.HANDS_A_GAME", 1)
    host.enter(**REFERENCE_HAND)
    assert "at most 1 hand." in host.send(host.change({"Ann": "out"}))["error"]


def test_flips_side_is_the_same_for_every_player(app, host):
    host.start("Ann, Ben, Cy", preset="flip")
    host.enter(Ann="out", Ben="draw5 1", side="dark")
    answer = host.send(host.change({"Cy": "draw1"}, side="light"))
    assert answer["status"] == "clash"

    host.send(host.change({"Cy": "draw1"}, side="light", replaces_side="dark"))
    assert host.board.status == "Waiting for Ben"
