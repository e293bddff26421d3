import pytest

from tests.support.soak import soak


@pytest.mark.long
def test_a_short_soak_loses_and_doubles_nothing(app, clock, browser):
    soaked = soak(app, clock, browser, hands=20, seed=1)
    assert soaked.stored == soaked.dealt
    assert {"drop", "lose", "late", "slow"} <= set(soaked.faults)
