import pytest

from tests.support.careless.table import seated


@pytest.mark.long
def test_no_total_is_wrong_without_a_warning_and_none_once_they_are_followed(app, clock, browser):
    with seated(app, clock, browser, seed=1) as table:
        table.play_an_evening(hands=12)
    assert table.silently_wrong == 0
    assert table.counted == table.dealt
    assert {"drop", "lose", "late", "slow"} <= set(table.faults)


@pytest.mark.long
@pytest.mark.parametrize("style", ["each their own", "one phone"])
def test_on_a_good_network_nobody_is_asked_anything(app, clock, browser, style):
    with seated(app, clock, browser, seed=1) as table:
        for _ in range(5):
            table.play_a_hand(style, scorer="Ann")
        table.let_good_links_deliver()
    assert table.questions == {}
    assert table.counted == table.dealt
