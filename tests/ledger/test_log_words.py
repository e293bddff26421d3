from datetime import date
from itertools import product

import pytest

from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.events import Event
from scorekeeper.ledger.log_words import in_words
from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.house.house_rules import HouseRules, MissedHand
from scorekeeper.rules.house.preset import preset_rules
from scorekeeper.rules.scoring.records import Adjustment, AdjustmentKind, Kind, ResultSummary, Team

TODAY = date(2026, 3, 2)
SAMPLES = {
    str: ["100% Ann."],
    str | None: ["🦊", None],
    int: [1, 3],
    date: [TODAY],
    tuple[str, ...]: [("Ann", "Ben")],
    ResultSummary | None: [ResultSummary(Kind.OUT, 40, (("skip", "Skip", 2),)), None],
    Adjustment: [Adjustment(1, kind, 20, 0, "") for kind in AdjustmentKind],
    HouseRules: [preset_rules("classic")],
    **{choices: list(choices) for choices in (MissedHand, Role, Side, Team)},
}


@pytest.mark.parametrize("kind", Event.__subclasses__())
def test_every_event_has_words_whatever_its_values(kind):
    samples = [SAMPLES[shape] for shape in kind.__annotations__.values()]
    for values in product(*samples):
        assert in_words([kind(*values)], TODAY).endswith((".", ":"))
