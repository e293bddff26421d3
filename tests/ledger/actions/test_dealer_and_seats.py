import pytest


@pytest.fixture
def classic(host):
    return host.start("Ann, Ben, Cy, Dee", preset="classic")


def name_dealer(device, name):
    board = device.board
    return device.do(f"games/{board.id}/hands/{board.hand}/dealer", player=device.player(name))


def test_the_deal_moves_on_from_whoever_is_chosen(classic):
    name_dealer(classic, "Cy")
    assert (classic.board.status, classic.board.reason) == (
        "Dee goes first",
        "left of Cy, who deals",
    )
    classic.enter(Ann="out", Ben=1, Cy=1, Dee=1)
    assert classic.board.reason == "left of Dee, who deals"
    token = name_dealer(classic, "Ben")
    assert classic.board.status == "Cy goes first"
    classic.undo(token)
    assert classic.board.status == "Ann goes first"


def test_a_dealer_who_is_taken_back_after_the_hand_is_as_if_never_chosen(classic):
    name_dealer(classic, "Ann")
    classic.enter(Ann="out", Ben=1, Cy=1, Dee=1)
    token = name_dealer(classic, "Dee")  # in place of Ben
    classic.enter(Ann="out", Ben=2, Cy=2, Dee=2)
    assert classic.board.reason == "left of Ann, who deals"
    classic.undo(token)
    assert classic.board.reason == "left of Cy, who deals"


def test_a_chosen_dealer_who_leaves_does_not_deal(classic):
    name_dealer(classic, "Ann")
    classic.enter(Ann="out", Ben=1, Cy=1, Dee=1)
    name_dealer(classic, "Dee")
    classic.do(f"players/{classic.player('Dee')}/leave")
    assert classic.board.reason == "left of Ben, who deals"


def test_seats_are_set_all_at_once_and_undone_at_once(classic):
    name_dealer(classic, "Ann")
    order = [classic.player(name) for name in ("Dee", "Ann", "Cy", "Ben")]
    token = classic.do("seats", player=order[:3], seated=sorted(order))  # Ben was not tapped
    assert list(classic.board.totals) == ["Dee", "Ann", "Cy", "Ben"]
    assert classic.board.status == "Cy goes first"
    classic.undo(token)
    assert list(classic.board.totals) == ["Ann", "Ben", "Cy", "Dee"]
