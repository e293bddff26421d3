import pytest

from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.rules.referee.pile import read_card, read_pile
from scorekeeper.rules.referee.ruling import rule_on
from scorekeeper.rules.reference.answers import answers
from scorekeeper.rules.reference.reference import reference
from scorekeeper.web.pages.rules.rules_form import edit
from tests.support.notation import rules


def said(house_rules):
    return {question: each.says for question, each in answers(house_rules).by_question.items()}


def one_change_from_a_preset():
    for preset in PRESETS.values():
        for key, toggle in TOGGLES.items():
            for value in toggle.choices or toggle.range or ("on", "off"):
                yield edit(preset.rules, {key: str(value)}).rules


def test_hanfords_answers():
    assert said(rules()) == {
        "+2 on +2, +4 on +4?": "Yes",
        "+2 on +4, +4 on +2?": "No",
        "Skip or Reverse on a +2?": "Same colour",
        "Jump in with the same card?": "Yes: speed",
        "Can't play?": "Draw until you can",
        "Forgot to say UNO?": "Draw 2",
        "Go out on a wild?": "Yes",
        "Who goes first?": "Last hand's highest",
    }


@pytest.mark.parametrize(
    ("preset", "readings"),
    [
        ("hanford", ["+2 on +4, +4 on +2?", "Go out on a wild?"]),
        ("classic", []),
        ("dos", ["Forgot to say DOS?"]),
        ("party", ["The game ends?"]),
    ],
)
def test_an_answer_that_rests_on_a_reading_says_so(preset, readings):
    by_question = answers(rules(preset)).by_question
    assert [question for question, answer in by_question.items() if answer.reading] == readings


@pytest.mark.parametrize(
    ("house_rules", "says"),
    [
        (rules(), "−25"),
        (rules(going_out=0), "0"),
        (rules("classic"), "gets all"),
        (rules("classic", going_out=10), "all +10"),
        (rules("classic", method="hands-won"), "1 point"),
    ],
)
def test_the_going_out_score(house_rules, says):
    assert answers(house_rules).going_out.says == says


@pytest.mark.slow
def test_every_answer_opens_a_rule_and_agrees_with_the_referee():
    def allows(house_rules, top, card):
        pile = read_pile(top, house_rules, 4)
        return read_card(card, house_rules) in rule_on(house_rules, "ABCD", pile).position.may_play

    tables = set(one_change_from_a_preset())
    assert len(tables) > 200
    for table in tables:
        found = answers(table)
        ids = {passage.id for passage in reference(table).passages}
        assert {each.rule for each in (found.going_out, *found.by_question.values())} <= ids
        if table.classic_play:
            says = said(table)
            stacking, mixing = says["+2 on +2, +4 on +4?"], says.get("+2 on +4, +4 on +2?")
            defending = says["Skip or Reverse on a +2?"]
            assert allows(table, "red-draw2", "blue-draw2") == (
                stacking in ("Yes", "Only +2 on +2")
            )
            assert allows(table, "red-draw4", "draw4") == (stacking in ("Yes", "Only +4 on +4"))
            assert allows(table, "red-draw2", "draw4") == (mixing == "Only +4 on +2")
            assert allows(table, "red-draw2", "red-skip") == (defending == "Same colour")
