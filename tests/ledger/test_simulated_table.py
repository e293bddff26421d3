"""A quick run of the simulated table. `bin/bench soak` plays a long one."""

import pytest

from scorekeeper.rules.scoring import doubts
from tests.support.simulated.table import Evening, simulate

pytestmark = [pytest.mark.node, pytest.mark.slow, pytest.mark.sqlite_only]


def faults(counts):
    return counts["wrong with no sign"] + counts["left wrong"]


def test_no_total_is_wrong_without_a_sign_and_none_once_those_are_dealt_with(app):
    counts = simulate(app, range(4), two_offline=0.5)
    assert (faults(counts), counts["hands"]) == (0, 80)
    assert 0 < counts["questions"] <= 0.4 * counts["hands"]


def test_on_a_good_network_nobody_is_interrupted(app):
    counts = simulate(app, range(2), good_network=True)
    assert (faults(counts), counts["questions"]) == (0, 0)


class WithOneSaveKey(Evening):
    def pick(self, same, new, real):
        return new if same["whole"] else same


@pytest.mark.long
def test_it_finds_a_forgotten_hand_once_its_guards_are_out(app, monkeypatch):
    monkeypatch.setattr(doubts, "_strays", lambda *_: ())
    assert faults(simulate(app, range(6), WithOneSaveKey, good_network=True))


@pytest.mark.long
def test_it_finds_the_same_hands_in_two_games_once_their_guards_are_out(app, monkeypatch):
    suits = doubts._suits
    monkeypatch.setattr(doubts, "is_a_copy", lambda *_: False)
    monkeypatch.setattr(doubts, "_suits", lambda now, *rest: now.over or suits(now, *rest))
    assert faults(simulate(app, range(4), two_offline=1))


@pytest.mark.long
def test_it_finds_a_disagreement_in_a_pocket_once_its_guard_is_out(app, monkeypatch):
    monkeypatch.setattr(doubts, "_two_values", lambda *_: None)
    assert faults(simulate(app, range(12), two_offline=0))
