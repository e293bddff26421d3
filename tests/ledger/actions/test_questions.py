"""A save that does not fit is kept, and is a question on every phone."""

import pytest

from tests.support.device import Device

ONE = {"Ann": "out", "Ben": "7 skip", "Cy": "3"}
TWO = {"Ann": "9", "Ben": "out", "Cy": "wild"}
THREE = {"Ann": "1", "Ben": "2", "Cy": "out"}
MINUTE = 60_000


def offline(device, *hands, game=None, first=1, minutes_apart=0):
    """Delivers hands that a phone made one after another, with the table out of sight."""
    game, before, statuses = game or device.board.id, None, []
    for at, hand in enumerate(hands):
        age = (len(hands) - at) * minutes_apart * MINUTE
        save = device.change(hand, seen=first + at - 1, after=before, waited_ms=age)
        statuses.append(device.send(save, game=game, hand=first + at)["status"])
        before = save["id"]
    return statuses


@pytest.fixture
def in_a_pocket(three):
    """Ann has entered 12 for Cy, whose phone has sent 59 and then his next hand."""
    three.invite("Ann").enter(**ONE | {"Cy": 12})
    assert offline(three.invite("Cy"), {"Cy": "wild 9"}, {"Cy": "4"}) == ["clash", "kept"]
    return three


@pytest.mark.parametrize(
    ("answer", "cys_entries"),
    [("12", [12, "4"]), ("59", ["wild 9", "4"]), ("Another hand", [12, "wild 9", "4"])],
)
def test_anyone_settles_two_values_and_later_saves_follow(in_a_pocket, answer, cys_entries):
    ben = in_a_pocket.invite("Ben")
    assert ben.question.text == (
        "Cy's cards in hand 1? Ann entered Cy: 12. Cy entered Cy: 59 (Wild, 9)."
    )
    token = ben.answer(answer)
    assert ([hand["Cy"] for hand in ben.hands()], ben.question) == (cys_entries, None)
    ben.undo(token)
    assert [hand["Cy"] for hand in ben.hands() if hand] == [12]
    assert list(ben.question.answers) == ["12", "59", "Another hand"]


def test_a_correction_closes_it(in_a_pocket):
    in_a_pocket.enter(1, Cy=59, replaces={"Cy": 12})
    assert (in_a_pocket.question, in_a_pocket.hands()[1]) == (None, {"Cy": "4"})


def test_an_answer_to_facts_that_have_changed_does_nothing(in_a_pocket):
    asked = in_a_pocket.question
    in_a_pocket.enter(1, Cy=61, replaces={"Cy": 12})
    in_a_pocket.do(asked.address, answer=asked.answers["59"])
    assert list(in_a_pocket.question.answers)[:2] == ["61", "59"]


def test_a_watcher_sees_it_and_cannot_answer(in_a_pocket):
    watcher = in_a_pocket.invite(role="watch")
    assert watcher.post(watcher.question.address, answer="sent").status_code == 403


def test_a_result_says_that_it_has_an_open_question(in_a_pocket):
    in_a_pocket.end()
    pages = ("", "tv", "history", f"games/{in_a_pocket.board.id}")

    def warnings():
        return ["An open question may change this." in in_a_pocket.page(p).text for p in pages]

    assert warnings() == [True] * 4
    in_a_pocket.answer("59")
    assert warnings() == [False] * 4


def test_an_export_keeps_it_and_what_waits_behind_it(app, in_a_pocket):
    moved = Device(app).bring(in_a_pocket.get("export.json").data)
    assert moved.question.text == in_a_pocket.question.text
    moved.answer("Another hand")
    assert [hand["Cy"] for hand in moved.hands()] == [12, "wild 9", "4"]


def test_a_kept_save_that_is_sent_again_is_one_question(three):
    three.enter(**ONE)
    save = three.change({"Cy": 59}, seen=0)
    assert [three.send(save, hand=1)["status"] for _ in range(2)] == ["clash"] * 2
    three.answer("3")
    assert (three.send(save, hand=1)["status"], three.question) == ("saved", None)
    assert three.hands() == [ONE]


def test_a_script_may_send_the_same_id_again_with_what_it_replaces(three):
    three.enter(**ONE)
    token = three.send(three.change({"Cy": 59}), hand=1)["ids"][0]
    assert three.send(three.change({"Cy": 59}, ONE, id=token), hand=1)["status"] == "saved"
    assert (three.hands()[0]["Cy"], three.question) == (59, None)


def test_questions_come_one_at_a_time_and_are_bounded(three, monkeypatch):
    monkeypatch.setattr("scorekeeper.ledger.actions.saves.OPEN_QUESTIONS", 3)
    three.enter(**ONE)
    answers = [three.send(three.change({"Cy": n}, seen=0), hand=1) for n in (10, 11, 12, 13)]
    assert [each["status"] for each in answers] == ["clash"] * 3 + ["refused"]
    assert "3 open questions" in answers[-1]["error"]
    assert three.question.text.endswith("1 of 3")
    assert offline(three, TWO, first=2) == ["saved"]


@pytest.mark.parametrize(("answer", "hand"), [("Ann went out", ONE), ("Ben went out", TWO)])
def test_two_winners(three, answer, hand):
    three.enter(**ONE)
    offline(three, TWO)
    assert three.question.text.startswith("Who went out in hand 1?")
    three.answer(answer)
    three.answer("3" if hand is ONE else "50")
    assert three.hands() == [hand]


def test_two_piles_show_their_totals(host):
    host.start("Ann, Ben, Cy", preset="classic")
    pile = {"Ann": "pile 7 skip", "Ben": "in-pile", "Cy": "in-pile"}
    host.enter(**pile)
    offline(host, pile | {"Ann": "pile wild"})
    assert list(host.question.answers)[:2] == ["Pile of 27", "Pile of 50"]
    host.answer("Pile of 50")
    assert host.board.totals["Ann"] == 50


@pytest.mark.parametrize(
    ("answer", "hand"),
    [
        ("Pile of 27", {"Ann": "pile 7 skip", "Ben": "in-pile", "Cy": "in-pile"}),
        ("20", {"Ann": "out", "Ben": "skip"}),
    ],
)
def test_own_cards_that_cross_with_a_pile(host, answer, hand):
    host.start("Ann, Ben, Cy", preset="classic").enter(
        Ann="pile 7 skip", Ben="in-pile", Cy="in-pile"
    )
    offline(host, {"Ben": "skip"})
    host.answer(answer)
    assert host.hands() == [hand]


def test_a_pile_that_gives_way_goes_whole(host):
    host.start("Ann, Ben, Cy", preset="classic").enter(Ben="7")
    out = host.change({"Ann": "out"}, seen=0)
    pile = host.change({"Ann": "pile wild", "Ben": "in-pile", "Cy": "in-pile"}, {"Ann": "out"})
    host.send(out, pile)
    host.answer("7")
    assert host.hands() == [{"Ann": "out", "Ben": "7"}]


def test_flips_side(host):
    host.start("Ann, Ben, Cy", preset="flip").enter(Ann="out", Ben="draw5", side="dark")
    host.send(host.change({"Cy": "draw1"}, side="light", seen=0))
    host.answer("Light side")
    assert host.hands() == [{"Ann": "out", "Cy": "draw1"}]


def test_cards_made_at_the_time_of_another_hand(three, clock):
    three.enter(Ann="out", Ben=1)
    clock.advance(minutes=6)
    three.enter(hand=2, Ann=2, Ben="out")
    assert offline(three, {"Cy": "wild"}) == ["kept"]
    assert list(three.question.answers) == ["Hand 2", "Hand 1", "New hand", "Discard"]
    three.answer("Hand 2")
    assert [hand.get("Cy") for hand in three.hands()] == [None, "wild"]


def test_older_hands_go_in_before_a_newer_on_one_answer(three):
    three.enter(**THREE)
    offline(three, ONE, TWO, minutes_apart=5)
    token = three.answer("A hand of its own")
    assert (three.hands(), three.question) == ([ONE, TWO, THREE], None)
    three.undo(token)
    assert (three.hands()[0], three.board.hand) == (THREE, 2)


def test_a_hand_that_comes_early_counts_once_the_one_before_has(three):
    assert three.send(three.change(TWO), hand=2)["status"] == "kept"
    three.enter(**ONE)
    assert (three.hands(), three.question) == ([ONE, TWO], None)


@pytest.mark.parametrize(
    ("answer", "in_old", "in_new"),
    [("The new game", [ONE], [TWO, THREE]), ("Discard", [ONE], [])],
)
def test_hands_entered_after_their_game_ended(three, answer, in_old, in_new):
    three.enter(**ONE)
    old = three.board.id
    three.end()
    three.start_next("Ann Ben Cy")
    offline(three, TWO, THREE, game=old, first=2)
    assert list(three.question.answers) == ["The new game", "The finished game", "Discard"]
    three.answer(answer)
    assert (three.hands(old), three.hands()) == (in_old, in_new)
    assert bool(three.question) == (answer == "Discard")


def test_after_a_split_the_new_game_is_the_one_that_its_players_went_to(host):
    old = host.start("Ann, Ben, Cy, Dee, Eli, Fay").board.id
    host.do("players", name="Gus", arrangement="side-by-side")
    offline(host, {"Eli": 5, "Fay": "out"}, game=old)
    host.answer("The new game")
    assert [host.hands(each.id) for each in host.boards()] == [[], [{"Eli": 5, "Fay": "out"}]]


def test_of_several_games_since_the_new_one_is_that_of_the_saves_time(three, clock):
    old = three.board.id
    for hand in (ONE, TWO):
        three.enter(**hand)
        three.end()
        three.start_next("Ann Ben Cy")
        clock.advance(hours=1)
    offline(three, THREE, game=old, first=2)
    three.answer("The new game")
    assert three.hands() == [THREE]


def test_a_late_hand_of_those_who_missed_the_final_is_not_offered_to_it(host):
    host.start("Ann, Ben, Cy, Dee, Eli, Fay, Gus", arrangement="side-by-side")
    one, two = (each.id for each in host.boards())
    host.enter(1, one, Ann="out", Ben=1, Cy=2, Dee=3)
    host.enter(1, two, Eli="out", Fay=4, Gus=5)
    host.do("round", draw="final")
    offline(host, {"Fay": 9, "Gus": "out"}, game=two, first=2)
    assert list(host.question.answers) == ["A new game", "The finished game", "Discard"]
    host.answer("A new game")
    assert [each.totals for each in host.boards()] == [{"Ann": 0, "Eli": 0}, {"Fay": 9, "Gus": -25}]


def test_with_no_next_game_a_late_hand_can_start_one(three):
    three.enter(**ONE)
    old = three.board.id
    three.end()
    offline(three, TWO, THREE, first=2)
    three.answer("A new game")
    assert (three.hands(old), three.hands()) == ([ONE], [TWO, THREE])


def test_a_hand_for_a_start_that_was_undone_is_not_lost(three):
    ending, start = three.end(), three.start_next("Ann Ben Cy")
    unstarted = three.board.id
    three.undo(start)
    three.undo(ending)
    offline(three, ONE, game=unstarted)
    three.answer("The new game")
    assert three.hands() == [ONE]


def test_cards_that_the_deck_no_longer_has_are_kept_until_it_does(three):
    assert offline(three, {"Cy": "downpour1"}) == ["kept"]
    assert "downpour1. That entry holds a card that is not in" in three.question.text
    three.do("rules", preset="h2o")
    assert (three.hands(), three.question) == ([{"Cy": "downpour1"}], None)


@pytest.mark.parametrize("again", ["skip wild 4", 74])
def test_a_forgotten_hand_that_took_the_next_hands_cards(app, three, clock, again):
    three.enter(Ann="out", Ben=9)
    clock.advance(seconds=90)
    three.enter(Cy="wild 4 skip")
    three.enter(Ann=1, Ben="out", Cy=again)
    assert "Cy has the same points in hands 1 and 2" in three.question.text
    moved = Device(app).bring(three.get("export.json").data)
    moved.answer("Both were played")
    assert (moved.board.totals["Cy"], moved.question) == (148, None)
    three.answer("Only once")
    assert "Hand 1 is unfinished" in three.board.text
    three.enter(1, Cy=6)
    assert (three.board.totals["Cy"], three.question) == (80, None)


@pytest.mark.parametrize(("answer", "bens_total"), [("Only once", 2), ("Both were played", 29)])
def test_two_hands_that_are_the_same_throughout_count_until_answered(three, answer, bens_total):
    for hand in (ONE, TWO, ONE | {"Ben": 27}):
        three.enter(**hand)
    assert (three.board.totals["Ben"], "Hands 1 and 3" in three.question.text) == (29, True)
    token = three.answer(answer)
    assert (three.board.totals["Ben"], three.question) == (bens_total, None)
    three.undo(token)
    assert three.question


@pytest.mark.parametrize("changes_after", [(1, 2), (2, 1)])
def test_two_phones_that_disagree_about_where_a_game_ended(three, clock, changes_after):
    first, seats = three.board.id, [(three.player(name), None) for name in ONE]
    clock.advance(minutes=20)
    for last in changes_after:
        phone, game, number, before = three.invite(), first, 1, None
        for at, hand in enumerate([ONE, TWO, THREE], 1):
            facts = {"waited_ms": (20 - 5 * at) * MINUTE, "seen": number - 1, "after": before}
            before = phone.send(phone.change(hand, **facts), game=game, hand=number)["ids"][0]
            number += 1
            if at == last:
                start = {"kind": "start", "seats": seats, "lot": seats[0][0]}
                facts |= {"seen": at, "after": before, "waited_ms": facts["waited_ms"] - MINUTE}
                phone.send(
                    {"id": f"start-of-{last}", "action": start} | facts, game=game, hand=number
                )
                game, number, before = f"new-start-of-{last}", 1, None
    assert three.question
    for _ in range(3):
        if question := three.question:
            truth = ("Only once", "The new game", "Drop it", "A hand of its own")
            three.answer(next(answer for answer in truth if answer in question.answers))
    sheets = [three.page(f"games/{game}").one("tfoot").text for game in (first, three.board.id)]
    totals = [[int(n.replace("−", "-")) for n in sheet.split()[1:]] for sheet in sheets]
    assert ([*map(sum, zip(*totals, strict=True))], three.question) == ([-15, 4, 28], None)


def test_a_hand_can_change_places(three):
    three.enter(**TWO)
    three.enter(**ONE)
    three.do(f"games/{three.board.id}/hands/2/move", hand=1)
    assert (three.hands(), three.board.status) == ([ONE, TWO], "Cy goes first")


def test_a_hand_does_not_move_from_under_its_question(in_a_pocket):
    old = in_a_pocket.board.id
    in_a_pocket.enter(2, Ann=9, Ben="out")
    in_a_pocket.do(f"games/{old}/end")
    in_a_pocket.start_next("Ann Ben Cy")
    for where in ({"hand": 2}, {"game": in_a_pocket.board.id}):
        assert "open question" in in_a_pocket.refused(f"games/{old}/hands/1/move", **where)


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


def test_a_hand_that_is_answered_into_another_game_brings_its_players(three):
    old = three.board.id
    three.end()
    three.start_next("Ann Ben")
    offline(three, ONE | {"Cy": "sat-out"}, TWO, game=old)
    three.answer("The new game")
    assert three.hands() == [{"Ann": "out", "Ben": "7 skip"}, TWO]


def test_a_script_that_names_no_real_game_or_a_void_hand_is_refused_and_asks_nothing(three):
    three.enter(Ann="out", Ben=1, Cy=2)
    for hand in (1, 5):
        assert three.send(three.change({"Ben": 9}), game=99, hand=hand)["status"] == "refused"
    three.do(f"games/{three.board.id}/hands/1/void", void="on")
    assert three.send(three.change({"Ben": 9}), hand=1)["status"] == "refused"
    assert three.question is None
