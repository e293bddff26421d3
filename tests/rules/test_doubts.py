"""The table of cases. "out@90" was entered 90 seconds after noon."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.scoring import doubts, saves
from scorekeeper.rules.scoring.doubts import Situation, Twice, TwoValues
from scorekeeper.rules.scoring.saves import Claim, Save
from tests.support.notation import result, rules, sheet

NAMES = ("Ann", "Ben", "Cy")
WHOLE, LACKS_CY = "out@0, 7 skip@5, 3@10", "out@0, 7 skip@5, -"
SECOND, SECOND_LACKS_CY = "9@300, out@305, wild@310", "9@300, out@305, -"


def at(seconds):
    return datetime(2026, 3, 2, 12, tzinfo=UTC) + timedelta(seconds=int(seconds))


def entry(written):
    return int(written[1:]) if written and written[0] == "=" else written


def game(*hands, preset="hanford", **more):
    cells = [[cell.partition("@") for cell in hand.split(", ")] for hand in hands]
    rows = [[None if what == "-" else entry(what) for what, _, _ in row] for row in cells]
    record = sheet(" ".join(NAMES), *rows, rules=rules(preset), **more).game
    timed = (
        replace(hand, entered_at={p: at(c[2]) for p, c in zip(NAMES, row, strict=True) if c[2]})
        for hand, row in zip(record.hands, cells, strict=True)
    )
    return replace(record, hands=tuple(timed))


def verdict(hands, hand, seconds, seen, sent=None, *, was=None, table=None, **facts):
    claims = tuple(Claim(p, result(entry(w)), result(was)) for p, w in (sent or {}).items())
    situation = Situation(1, game(*hands) if isinstance(hands, list) else hands, **table or {})
    save = Save("any-save", claims, hand=hand, seen=seen, **facts)
    place, doubt = doubts.judge(situation, save, at(seconds))
    if isinstance(doubt, TwoValues):
        return " ".join(each.player for each in doubt.differences) or "side"
    return type(doubt).__name__ if doubt else place.hand


CY, ENDED = {"Cy": "wild 9"}, {"over": True, "ended_at": at(100)}

# The table's hands; the save's hand, time, last hand seen and entries; anything else; the outcome.
ENTRIES = {
    "the first entry": ([], 1, 0, 0, CY, {}, 1),
    "on time, unseen": ([LACKS_CY], 1, 40, 0, CY, {}, 1),
    "slow, but he saw the hand and chose it": ([LACKS_CY], 1, 1200, 1, CY, {}, 1),
    "between two of its entries": (["out@0, 4@200, -"], 1, 100, 0, CY, {}, 1),
    "a long pause before the next hand": ([WHOLE], 2, 900, 1, CY, {}, 2),
    "a correction": ([WHOLE], 1, 900, 1, CY, {"was": "3"}, 1),
    "a correction of what has been cleared": ([LACKS_CY], 1, 900, 1, CY, {"was": "3"}, 1),
    "a correction whose hand has moved": (
        [LACKS_CY, SECOND],
        1,
        900,
        1,
        CY,
        {"was": "wild"},
        "WhichHand",
    ),
    "the same cards in another order": ([WHOLE], 1, 20, 0, {"Ben": "skip 7"}, {}, 1),
    "the same points in other cards": ([WHOLE], 1, 20, 0, {"Ben": "7 reverse"}, {}, 1),
    "the same as a total, long after": ([WHOLE], 1, 900, 0, {"Ben": "=27"}, {}, 1),
    "what a later hand holds, at its time": ([WHOLE, SECOND], 1, 320, 0, {"Cy": "wild"}, {}, 2),
    "two values": ([WHOLE], 1, 20, 0, CY, {}, "Cy"),
    "two values from a script": ([WHOLE], 1, 900, None, CY, {}, "Cy"),
    "a correction of what has changed since": ([WHOLE], 1, 20, 1, CY, {"was": "4"}, "Cy"),
    "one player at a time": ([WHOLE], 1, 20, 0, {"Ben": "1", "Cy": "2"}, {}, "Ben"),
    "two winners": ([LACKS_CY], 1, 20, 0, {"Cy": "out"}, {}, "Ann Cy"),
    "a hand could have been played since": ([LACKS_CY], 1, 90, 0, CY, {}, "WhichHand"),
    "a hand could have been played after it": ([LACKS_CY], 1, -90, 0, CY, {}, "WhichHand"),
    "nearer to the next": ([LACKS_CY, SECOND_LACKS_CY], 1, 290, 0, CY, {}, "WhichHand"),
    "chosen, but during an unseen hand": (
        [LACKS_CY, SECOND_LACKS_CY],
        1,
        290,
        1,
        CY,
        {},
        "WhichHand",
    ),
    "a person named the hand": ([LACKS_CY, SECOND_LACKS_CY], 1, 290, 1, CY, {"sure": True}, 1),
    "a script is taken at its word": ([LACKS_CY, SECOND_LACKS_CY], 1, 290, None, CY, {}, 1),
    "the hand before has not come": ([WHOLE], 3, 600, 2, CY, {}, "WhichHand"),
    "made before the game ended": ([WHOLE], 2, 90, 1, CY, {"table": ENDED}, 2),
    "made after it ended": ([WHOLE], 2, 300, 1, CY, {"table": ENDED}, "WhichGame"),
    "slow for its last hand": ([LACKS_CY], 1, 300, 1, CY, {"table": ENDED}, 1),
    "its game is gone": ([], 1, 0, 0, CY, {"table": {"stands_in": True}}, "WhichGame"),
    "he is in another game": ([], 1, 0, 0, CY, {"table": {"elsewhere": ["Cy"]}}, "WhichGame"),
}


@pytest.mark.parametrize("case", ENTRIES)
def test_entries(case):
    *facts, more, outcome = ENTRIES[case]
    assert verdict(*facts, **more) == outcome


def test_a_void_hand_takes_no_entry():
    assert verdict(game(LACKS_CY, void=[1]), 1, 20, 1, CY) == "WhichHand"


def test_a_pile_differs_as_a_whole():
    piled = game("pile 7 skip@0, in-pile@0, in-pile@0", preset="classic")
    assert verdict(piled, 1, 5, 0, {"Ann": "pile =27"}) == 1
    assert verdict(piled, 1, 5, 0, {"Ann": "pile =9"}) == "Ann"
    assert verdict(piled, 1, 5, 0, {"Ben": "7", "Cy": "1"}) == "Ben Cy"


def test_flip_ends_on_one_side():
    flip = game("out@0, draw5@5, -", preset="flip")
    flip = replace(flip, hands=(replace(flip.hands[0], side=Side.DARK),))
    light = {"sent": {"Cy": "draw1"}, "side": Side.LIGHT}
    assert verdict(flip, 1, 9, 0, **light) == "side"
    assert verdict(flip, 1, 9, 1, **light, replaces_side=Side.DARK) == 1


START = saves.Start((("Ann", None), ("Ben", None)), "Ann")


@pytest.mark.parametrize(
    "action", [saves.End(), saves.Reopen(), START, saves.Leave("Cy"), saves.Return("Cy")]
)
def test_an_action_that_others_have_played_past(action):
    played = game(WHOLE, SECOND)
    if isinstance(action, saves.Return):
        assert verdict(played, 2, 100, 1, action=action) == 2  # someone has dealt them in already
        played = replace(played, seats=tuple(replace(s, away=s.name == "Cy") for s in played.seats))
    assert verdict(played, 2, 100, 1, action=action) == "MovedOn"
    assert verdict([WHOLE, SECOND], 3, 400, 2, action=action) == 3
    assert verdict([WHOLE, SECOND], 2, 100, None, action=action) == 2


def test_a_void_of_a_hand_that_the_phone_never_saw():
    assert verdict([WHOLE, SECOND], 1, 100, 1, action=saves.Void()) == "MovedOn"
    assert verdict([WHOLE, SECOND], 2, 400, 2, action=saves.Void()) == 2


def test_cards_entered_on_leaving_are_no_reason_to_ask():
    assert verdict([WHOLE], 1, 20, 1, {"Cy": "3"}, action=saves.Leave("Cy")) == 1


LATE = "out@0, 9@5, wild 4 skip@95"
TWICE = {
    "late, and again in another order": (
        [LATE, "1@99, out@99, skip wild 4@120"],
        [Twice(1, 2, "Cy")],
    ),
    "late, and again as a total": ([LATE, "1@99, out@99, =74@120"], [Twice(1, 2, "Cy")]),
    "late, with other points next": ([LATE, "1@99, out@99, =73@120"], []),
    "slow, and the same by chance a hand later": ([LATE, "1@400, out@400, =74@400"], []),
    "on time, and the same by chance": ([WHOLE, "1@99, out@99, 3@120"], []),
    "the same throughout": ([WHOLE, SECOND, "out@600, =27@600, 3@600"], [Twice(3, 1)]),
    "equal points in other cards": ([WHOLE, "out@600, 7 reverse@600, 3@600"], []),
    "a sheet's hands, which have no times": (["out, 7, 3", "out, 7, 3"], []),
}


@pytest.mark.parametrize("case", TWICE)
def test_twice(case):
    hands, found = TWICE[case]
    assert [*dict.fromkeys(doubts.entered_twice(game(*hands), [len(hands)]))] == found
