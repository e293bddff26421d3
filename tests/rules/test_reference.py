import pytest

from scorekeeper.rules.house import toggles
from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.rules.reference.reference import reference
from scorekeeper.web.pages.rules.rules_form import edit
from tests.support.notation import rules

# A few words that each rule cannot be stated without.
HANFORD = {
    1: "up to 6 players",
    2: "2 decks together and deal 7 cards",
    3: "highest in the last hand goes first",
    4: "previous day's high scorer",
    5: "may name someone else",
    6: "starts clockwise",
    7: "out of turn",
    8: "Nobody waits",
    9: "Draw until you can play",
    10: "another Draw Two",
    11: "Skip or Reverse in its colour",
    12: "jumps Cy and lands on Dee",
    13: "no Draw Two may be added",
    14: "colour that was called",
    15: "Draw 2. Nobody may call until",
    16: "Nobody takes a turn",
    17: "25 taken off",
    18: "7 + 20 + 50 = 77",
    19: "lowest total at the end of the day",
}
H2O = {
    1: "until a number shows",
    2: "colour, number or symbol",
    3: "Draw one card. You may play",
    4: "may go down together",
    5: "all the way round",
    6: "Skips add up",
    7: "With two players, it changes nothing",
    8: "even the current one",
    9: "only another Draw Four answers",
    10: "Everyone else draws",
    11: "you draw 2",
    12: "under the round part",
    13: "must be a number",
}


def words(house_rules):
    found = reference(house_rules)
    return found.prices, [(p.text, p.reading, p.example) for p in found.passages]


@pytest.mark.parametrize(
    ("preset", "code", "phrase"),
    [("hanford", f"H{number}", phrase) for number, phrase in HANFORD.items()]
    + [("h2o", f"W{number}", phrase) for number, phrase in H2O.items()],
)
def test_each_house_rule_appears_under_its_preset(preset, code, phrase):
    passages = [p for p in reference(rules(preset)).passages if code in p.source]
    assert phrase in " ".join(f"{p.text} {p.example}" for p in passages)


def other_values(toggle, house_rules):
    value = toggle.value(house_rules)
    if toggle.range:
        return [value + 1]
    if toggle.choices:
        return [choice for choice in toggle.choices if choice != value]
    return ["off" if value else "on"]


@pytest.mark.parametrize("key", TOGGLES)
def test_every_toggle_changes_the_reference_wherever_it_can_be_set(key):
    toggle, tried = TOGGLES[key], 0
    for base in [*(preset.rules for preset in PRESETS.values()), rules(ending="hands")]:
        for value in other_values(toggle, base):
            draft = edit(base, {key: str(value)})
            if toggles.matters(toggle, base) and not draft.errors and not draft.overruled:
                assert words(draft.rules) != words(base), (base.preset, value)
                tried += 1
    assert tried


@pytest.mark.parametrize(
    ("preset", "absent"),
    [
        ("classic", ["speed", "defen", "Downpour", "go down together"]),
        ("hanford", ["Downpour", "500", "swap hands", "guilty"]),
        ("h2o", ["speed", "defence", "taken off"]),
        ("flip", ["Draw Four", "Match the top"]),
    ],
)
def test_other_tables_rules_are_left_out(preset, absent):
    listed = (p for p in reference(rules(preset)).passages if not p.unlisted)
    text = str([(p.text, p.reading, p.example) for p in listed])
    assert [word for word in absent if word in text] == []


def test_a_changed_rule_is_no_longer_credited_to_its_source():
    changed = reference(rules(decks=3, speed="any-colour"))
    assert changed.passage("deal").source == changed.passage("speed").source == ()
    assert changed.passage("defence").source == ("H11",)


def test_our_own_decisions_are_marked_as_readings():
    challenge = reference(rules()).passage("challenge")
    assert (challenge.text, challenge.reading) == ("", "A Draw Four cannot be challenged.")


@pytest.mark.parametrize(
    ("toggle", "value", "rule"),
    [
        ("speed", "exact", "speed"),
        ("defence", "on", "defence"),
        ("seven_zero", "on", "seven-zero"),
        ("several_at_once", "on", "several"),
        ("stack_draw_two", "on", "draw-two"),
        ("stack_draw_four", "on", "draw-four"),
        ("may_name_first", "on", "naming-a-starter"),
    ],
)
def test_a_rule_that_is_switched_off_still_has_a_passage_that_says_so(toggle, value, rule):
    assert reference(rules("classic")).passage(rule).off
    assert not reference(rules("classic", **{toggle: value})).passage(rule).off


def test_one_pile_is_only_for_winner_collects():
    assert "counted together" in reference(rules("classic")).passage("one-pile").text
    assert reference(rules("hanford")).passage("one-pile").off


def test_what_differs_from_classic():
    assert all(passage.as_classic for passage in reference(rules("classic")).passages)
    changed = reference(rules("classic", seven_zero="on", uno_penalty=4))
    assert [p.id for p in changed.passages if not p.as_classic] == ["seven-zero", "uno"]


def test_card_values_are_grouped_by_price_and_side():
    prices = [(p.side, p.names, p.points) for p in reference(rules("flip")).prices]
    assert prices[:3] == [
        (None, "Numbers", None),
        (None, "Reverse and Flip", 20),
        (None, "Wild", 40),
    ]
    assert prices[-1] == ("dark", "Wild Draw Color", 60)
