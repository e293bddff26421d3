"""Just count wins: going out is the whole hand."""

import pytest

from tests.support.device import Device

LOST = "in-pile"


@pytest.fixture
def family(app):
    return Device(app).start("Ann, Ben, Cy", preset="wins")


def pips(host, name):
    return host.board.rows[name].one(css_class="pips").text


def test_a_win_is_a_whole_hand_and_the_first_to_five_wins(family):
    for winner in ("Cy", "Ann", "Cy"):
        family.enter(**{winner: "out"})
    assert (family.board.hand, family.board.totals) == (4, {"Cy": 2, "Ann": 1, "Ben": 0})
    assert [pips(family, name) for name in ("Cy", "Ben")] == ["●●○○○", "○○○○○"]
    assert "●●○○○" in family.page("tv").text
    assert not family.page().all("button", data_do="cards")
    for _ in range(3):
        family.enter(Cy="out")
    assert (family.board.status, family.question) == ("Cy wins", None)
    assert "Cy 5 · Ann 1 · Ben 0" in family.history()[0]


def test_two_phones_that_tap_the_same_win_count_it_once(family):
    for phone in (family, family.invite()):
        tap = phone.change({"Cy": "out", "Ann": LOST, "Ben": LOST}, seen=0)
        assert phone.send(tap, hand=1)["status"] == "saved"
    assert (family.board.totals["Cy"], family.board.hand) == (1, 2)


def test_two_winners_of_one_hand_are_a_question(family):
    family.enter(Cy="out")
    family.send(family.change({"Ann": "out", "Ben": LOST, "Cy": LOST}, seen=0), hand=1)
    assert family.question.text.startswith("Who went out in hand 1?")
    family.answer("Ann went out")
    assert "pile" not in family.log()[0]
    assert family.board.totals == {"Ann": 1, "Ben": 0, "Cy": 0}


def test_one_undo_takes_a_win_back_and_nothing_speaks_of_a_pile(family):
    token = family.enter(Cy="out", Ann=LOST, Ben=LOST)
    assert "pile" not in family.log()[0] + family.page(f"games/{family.board.id}/hands/1").text
    family.undo(token)
    assert (family.board.hand, family.hands()) == (1, [{}])


def test_the_target_follows_the_method_unless_one_is_typed(host):
    host.do("rules", method="hands-won", ending="target", target=500)
    assert "first to 5" in host.board.text
    host.do("rules", method="winner-collects", target=5)
    assert "first to 500" in host.board.text
    host.do("rules", method="hands-won", target=3)
    assert "first to 3" in host.board.text


def test_a_game_of_wins_cannot_turn_into_one_of_points(family):
    family.enter(Cy="out")
    assert "Hand 1 has no cards entered" in family.refused("rules", method="winner-collects")


def test_cards_entered_before_only_wins_were_counted_keep_their_results(host):
    host.start("Ann, Ben, Cy", preset="classic").enter(Ann="out", Ben="7", Cy=20)
    host.enter(hand=2, Ben="out", Cy=3)
    host.do("rules", method="hands-won", previewed="yes")
    assert host.board.totals == {"Ann": 1, "Ben": 0, "Cy": 0}


def test_cards_that_waited_on_a_phone_from_before_are_kept_and_ask_nothing(family):
    for entry in ({"Ann": "out"}, {"Ben": "7 skip"}, {"Cy": 12}):
        assert family.send(family.change(entry, seen=0), hand=1)["status"] == "saved"
    assert family.hands() == [{"Ann": "out", "Ben": "7 skip", "Cy": 12}]
    family.bring(family.get("export.json").data)
    assert family.board.totals == {"Ann": 1, "Ben": 0, "Cy": 0}


@pytest.mark.parametrize("preset", ["classic", "hanford"])
def test_a_win_that_waited_through_a_change_of_rules_leaves_its_hand_unfinished(family, preset):
    family.do("rules", preset=preset)
    family.send(family.change({"Ann": "out", "Ben": LOST, "Cy": LOST}, seen=0), hand=1)
    assert (family.board.status, family.question) == ("Waiting for Ben and Cy", None)
