from datetime import UTC, datetime

from tests.support.notation import REFERENCE_HAND

HANDS = [{"Ann": "out", "Ben": n, "Cy": 2 * n} for n in (1, 2, 3, 4)]


def test_cards_and_leaving_are_one_change(three):
    three.enter(Ann="out", Ben=9)
    save = three.change({"Cy": 99}, action={"kind": "leave", "player": three.player("Cy")}, seen=1)
    three.send(save)
    assert (three.board.totals["Cy"], three.board.note("Cy")) == (99, "left")
    three.undo(save["id"])
    assert (three.board.status, three.board.note("Cy")) == ("Waiting for Cy", "")


def test_undoing_a_pile_undoes_the_habit(host):
    host.start("Ann, Ben, Cy", preset="classic")
    host.undo(host.enter(Ann="pile 7", Ben="in-pile", Cy="in-pile"))
    assert not host.board.state["onePile"]


def test_undone_hands_are_in_no_export(three):
    tokens = [three.enter(**hand) for hand in HANDS]
    three.do(
        f"games/{three.board.id}/adjustments", player=three.player("Cy"), kind="fine", points=5
    )
    for undone in (1, 3):
        three.undo(tokens[undone])
    [game] = three.get("export.json").json["games"]
    assert [hand["entries"]["2"] for hand in game["hands"]] == [1, 3]
    assert game["adjustments"][0]["after"] == 2
    assert len(three.get("export.csv").text.splitlines()) == 1 + 2 + 1


def test_undo_back_to_here_says_what_it_takes_back_and_is_one_change(three):
    first = three.enter(**HANDS[0])
    three.undo(three.enter(Ben=50))
    for hand in HANDS[1:]:
        three.enter(**hand)
    three.end()
    address, lines = f"changes/{first}/undo-back-to", len(three.log())
    asked = three.asked(address)
    assert "Take back 5 changes?" in asked
    assert ("The game ended." in asked, "Cy in hand 1: 2." in asked, "50" in asked) == (
        True,
        True,
        False,
    )
    assert three.board.over

    token = three.do(address)
    assert (three.board.over, three.board.hand, any(three.hands())) == (False, 1, False)
    assert (len(three.log()), three.log()[0][:17]) == (lines + 1, "Undid: 5 changes.")
    three.undo(token)
    assert (three.board.over, three.hands()) == (True, HANDS)


def test_it_asks_again_if_more_has_been_done_meanwhile(three):
    address = f"changes/{three.enter(**HANDS[0])}/undo-back-to"
    three.enter(**HANDS[1])
    assert three.asked(address, newest=2)
    assert three.asked(address, newest=3) is None


def test_someone_who_joins_in_the_first_minute_is_asked_which_hand(three):
    assert "this hand, or the next?" in three.asked("players", name="Dee")


def test_the_next_hand_is_remembered_when_this_ones_only_entry_is_taken_back(three):
    token = three.enter(Ben=4)
    three.do("players", name="Dee", hand=2)
    three.undo(token)
    three.enter(**HANDS[0])
    assert three.board.hand == 2


def test_the_winner_can_be_named_after_she_has_left(host):
    host.enter(**{name: 5 for name in REFERENCE_HAND if name != "Dee"})
    host.do(f"players/{host.player('Dee')}/leave")
    assert host.board.status == "Who went out?"
    host.enter(Dee="out")
    assert (host.board.totals["Dee"], host.board.hand) == (-25, 2)


def test_a_game_that_is_ended_just_after_midnight_is_still_news(three, clock):
    clock.set(datetime(2026, 3, 2, 23, 55, tzinfo=UTC))
    three.enter(**HANDS[0])
    clock.advance(minutes=10)
    three.end()
    assert three.board.element.all(css_class="news")
    tag = three.get("frame").json["tag"]
    clock.advance(hours=4)
    assert not three.board.element.all(css_class="news")
    assert three.get("frame").json["tag"] != tag
