from datetime import date
from itertools import product

import pytest

from scorekeeper.ledger import events
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.events import Event
from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.house.house_rules import MissedHand
from scorekeeper.rules.house.preset import preset_rules
from scorekeeper.rules.scoring.records import Adjustment, AdjustmentKind, Kind, ResultSummary, Team
from tests.support.notation import rules

TODAY = date(2026, 3, 2)
SAMPLES = {
    str: ["100% Ann.", "Ben."],
    str | None: ["🦊", None],
    int: [1, 3],
    date: [date(2026, 2, 1), date(2025, 12, 24)],
    tuple[str, ...]: [("Ann", "Ben"), ("Ben", "Ann")],
    ResultSummary | None: [ResultSummary(Kind.OUT, 40, (("skip", "Skip", 2),)), None],
    Adjustment: [Adjustment(1, kind, 20, 0, "") for kind in AdjustmentKind],
    **{choices: list(choices) for choices in (MissedHand, Role, Side, Team)},
}


def words(event):
    return event.words(TODAY)


def examples(kind):
    samples = [SAMPLES[shape] for shape in kind.__annotations__.values()]
    return [kind(*values) for values in product(*samples)]


def test_no_two_events_read_alike_so_each_names_its_kind_and_all_its_values():
    said = {}
    for kind in set(Event.__subclasses__()) - {events.RulesChanged}:  # which names only what is new
        for event in examples(kind):
            assert words(event).endswith((".", ":"))
            assert said.setdefault(words(event), event) == event


SKIP_AND_NINE = ResultSummary(Kind.CARDS, 49, (("skip", "Skip", 2), ("9", "9", 1)))
WENT_OUT = ResultSummary(Kind.OUT, 0, ())
FINE = Adjustment(1, AdjustmentKind.FINE, 20, 0, "peeking")
CLASSIC = preset_rules("classic")


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        (events.Entered("Ben", 3, SKIP_AND_NINE, None), "Ben in hand 3: 49 (Skip ×2, 9)."),
        (
            events.Entered("Ben", 3, WENT_OUT, SKIP_AND_NINE),
            "Ben in hand 3: went out, was 49 (Skip ×2, 9).",
        ),
        (events.Voided(2), "Hand 2 is void."),
        (events.Unvoided(2), "Hand 2 counts again."),
        (events.HandMoved(2, 5), "Hand 2 is now hand 5."),
        (events.SideChosen(2, Side.DARK), "Hand 2 ended on the dark side."),
        (events.GameStarted(("Ann", "Ben", "Cy")), "A game started with Ann, Ben and Cy."),
        (
            events.Redated(date(2025, 12, 24), date(2026, 2, 1)),
            "The game of 24 December 2025 is now dated 1 February.",
        ),
        (events.Adjusted("Cy", FINE, 20), "Cy: +20 (Fine: peeking)."),
        (events.AdjustmentRemoved("Cy", FINE, 20), "Cy no longer has +20 (Fine: peeking)."),
        (events.Renamed("Ben", "Benjamin"), "Ben is now called Benjamin."),
        (events.Merged("Benjamin", "Ben"), "Benjamin and Ben are one person, called Ben."),
        (events.SatBefore("Ann", "Ben"), "Ann now sits before Ben."),
        (events.SatAfter("Ann", "Ben"), "Ann now sits after Ben."),
        (events.RulesChanged(CLASSIC, preset_rules("flip")), "The rules are now Flip."),
        (events.RulesChanged(CLASSIC, rules("classic", target=300)), "Target: 300 (was 500)."),
        (events.SheetImported(1, 14), "Imported 1 game, 14 hands."),
        (events.CodeReplaced(Role.WATCH), "The watch code was replaced."),
        (events.CodeReplaced(Role.HOST), "The host code was replaced."),
    ],
)
def test_values_that_could_be_taken_for_each_other_are_in_their_places(event, sentence):
    assert words(event) == sentence
