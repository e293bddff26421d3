import pytest

from tests.support.device import Device

PILE = {"Ann": "pile 7 skip wild", "Ben": "in-pile", "Cy": "in-pile"}


@pytest.fixture
def classic(host):
    return host.start("Ann, Ben, Cy", preset="classic")


def test_the_winner_collects_the_pile_and_nobody_is_said_to_hold_any(classic):
    classic.enter(**PILE)
    assert classic.board.totals == {"Ann": 77, "Ben": 0, "Cy": 0}
    assert [classic.board.note(name) for name in PILE] == ["went out +77", "", ""]
    classic.end()
    wilds = classic.page(f"players/{classic.player('Ann')}").text
    assert "Wilds held 0" in wilds


def test_a_knockout_is_collected_beside_the_pile(host):
    host.start("Ann, Ben, Cy", preset="no-mercy")
    host.enter(Ann="pile =40", Ben="knocked-out", Cy="in-pile")
    assert host.board.totals["Ann"] == 290


def test_the_table_remembers_its_latest_hand_and_not_a_correction(classic):
    assert not classic.board.state["onePile"]
    classic.enter(**PILE)
    assert classic.board.state["onePile"]
    classic.enter(Ann="out", Ben=1, Cy=2)
    classic.enter(hand=1, Ann="pile =5", replaces=PILE)
    assert not classic.board.state["onePile"]


@pytest.mark.parametrize(
    ("mine", "status"),
    [("out", "saved"), ("pile =77", "saved"), ("pile wild skip 7", "saved"), ("pile =9", "clash")],
)
def test_two_phones_count_the_same_pile(classic, mine, status):
    classic.enter(**PILE)
    went_out = classic.change({"Ann": "out"})
    counted = classic.change(PILE | {"Ann": mine}, {"Ann": "out"})
    assert classic.send(went_out, counted, hand=1)["status"] == status
    assert classic.hands() == [PILE]


def test_ones_own_cards_never_count_on_top_of_a_pile(classic):
    classic.enter(**PILE)
    assert classic.send(classic.change({"Ben": "7"}), hand=1)["status"] == "clash"
    token = classic.enter(hand=1, Ben="7", replaces=PILE)
    assert classic.hands() == [{"Ann": "out", "Ben": "7"}]
    assert classic.board.status == "Waiting for Cy"
    refusal = classic.send(classic.change({"Ann": "pile =70", "Cy": "in-pile"}, {"Ann": "out"}))
    assert "not both" in refusal["error"]
    classic.undo(token)
    assert classic.hands() == [PILE]


def test_own_cards_scoring_has_no_pile(host, classic):
    classic.enter(**PILE)
    assert "one pile" in classic.refused("rules", preset="hanford")
    host.start("Ann, Ben, Cy")
    assert "no pile" in host.send(host.change(PILE))["error"]


def test_a_pile_is_exported_and_imported(app, classic):
    classic.enter(**PILE)
    classic.enter(Ben="pile =12", Ann="in-pile", Cy="sat-out")
    exported = classic.get("export.json")
    assert Device(app).bring(exported.data).hands() == classic.hands()
