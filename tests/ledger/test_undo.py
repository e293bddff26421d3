from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES


def test_undoing_the_last_entry_reopens_the_hand_and_can_itself_be_undone(host):
    host.enter(Ann="out", Ben=77, Cy=3, Dee=99)
    undoing = host.undo(host.enter(Eli=5))
    assert (host.board.status, host.board.hand) == ("Waiting for Eli", 1)
    host.undo(undoing)
    assert host.board.totals == REFERENCE_SCORES
    assert [line.split(" A scorekeeper")[0] for line in host.log()[:2]] == [
        "Redid: Eli in hand 1: 5.",
        "Undid: Eli in hand 1: 5.",
    ]


def test_undo_works_only_while_it_is_the_latest_on_what_it_touched(host):
    bens, cys = host.enter(Ben=10), host.enter(Cy=3)
    host.enter(Ben=20, replaces={"Ben": 10})
    assert "changed again" in host.refused(f"changes/{bens}/undo")
    host.undo(cys)
    assert host.board.status == "Waiting for Ann, Cy, Dee and Eli"


def test_a_repeated_undo_is_not_a_redo(host):
    token = host.enter(Ben=10)
    for _ in range(2):
        host.do(f"changes/{token}/undo", id="the-same-tap")
    assert host.board.status.endswith("goes first")


def test_undo_cannot_make_two_winners(host):
    host.enter(Ann="out")
    corrected = host.enter(Ann=5, replaces={"Ann": "out"})
    host.enter(Ben="out")
    assert "can't both have gone out" in host.refused(f"changes/{corrected}/undo")


def test_undo_cannot_make_two_players_of_one_name(host):
    renamed = host.do(f"players/{host.player('Ann')}/name", name="Annie")
    host.do("players", name="Ann")
    assert "already a player" in host.refused(f"changes/{renamed}/undo")


def test_undo_cannot_open_a_game_that_another_has_followed(host):
    ended = host.end()
    host.start_next("Ann Ben")
    assert "Another game has followed" in host.refused(f"changes/{ended}/undo")


def test_a_stray_tap_that_is_undone_leaves_no_trace_of_a_hand(host):
    host.enter(Ann="out", Ben=77, Cy=3, Dee=99)
    elis = host.enter(Eli=5)
    host.undo(host.enter(Ben="out"))
    assert (host.board.status, host.board.hand) == ("Dee goes first", 2)
    host.undo(elis)
    assert (host.board.status, host.board.hand) == ("Waiting for Eli", 1)


def test_voiding_a_hand_moves_the_totals_and_the_first_player(host):
    host.enter(**REFERENCE_HAND)
    host.enter(Ann=100, Ben="out", Cy=1, Dee=1, Eli=1)
    voided = host.do(f"games/{host.board.id}/hands/2/void")
    assert (host.board.totals, host.board.status) == (REFERENCE_SCORES, "Dee goes first")
    host.undo(voided)
    assert host.board.status == "Ann goes first"


def test_the_log_says_who_changed_what(host):
    host.invite("Cy").enter(Ben="7 skip")
    host.enter(Ben=30, replaces={"Ben": 27})
    assert host.log()[:2] == [
        "Ben in hand 1: 30, was 27 (7, Skip). A scorekeeper (this device) · 12:00 Undo",
        "Ben in hand 1: 27 (7, Skip). Cy · 12:00",
    ]


def test_a_name_cannot_pass_for_the_logs_own_words(host):
    host.start("Undid: Al, Ben")
    host.undo(host.undo(host.enter(**{"Undid: Al": 5})))
    assert [line.split(" in hand")[0] for line in host.log()[:3]] == [
        "Redid: Undid: Al",
        "Undid: Undid: Al",
        "Undid: Al",
    ]


def test_a_line_keeps_the_name_and_the_values_of_its_time(host):
    host.enter(Ben="wild")
    host.do("rules", **{"points-wild": 40})
    host.do(f"players/{host.player('Ben')}/name", name="Benny")
    assert host.log()[2].startswith("Ben in hand 1: 50 (Wild).")
