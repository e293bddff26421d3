"""“Wild on a +2?”, put to the phone's search with what the page gives it."""

import json

import pytest

from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.rules.referee.pile import kinds
from tests.support.device import Device
from tests.support.node import call_each
from tests.support.page import parse

pytestmark = pytest.mark.node

SAME, CALLED = "Only in the same colour", "Only in the colour that was called"


def verdicts(app, preset, questions, language="en"):
    page = parse(Device(app).speaking(language).client.get(f"/rules?preset={preset}").text)
    request = {
        "rules": [
            {"id": "", "asked": rule.attributes["data-asked"], "text": rule.text, "smallPrint": ""}
            for rule in page.all("article")
        ],
        "language": json.loads(page.one("input", type="search").attributes["data-language"]),
        "pairs": json.loads(page.one(id="verdict").attributes["data-pairs"]),
    }
    found = call_each(
        "reference/search.js", "askReferee", [request | {"question": each} for each in questions]
    )
    cited = {rule for each in found if each for rule in each["rules"]}
    assert cited <= {rule.attributes["id"] for rule in page.all("article")}
    return found


@pytest.mark.parametrize("preset", ["hanford", "h2o", "classic"])
def test_for_every_pair_of_kinds_the_answer_is_the_referees(app, preset):
    cards = kinds(PRESETS[preset].rules)
    questions = [f"can I play a {card.name} on a {top.name}?" for top in cards for card in cards]
    found = iter(verdicts(app, preset, questions))
    for top in cards:
        address = f"/referee?preset={preset}&pile=red-{top.id}"
        ruling = app.test_client().get(address, headers={"Accept": "application/json"}).json
        for card, verdict in zip(cards, found, strict=False):
            if {card.id, f"blue-{card.id}"} & {*ruling["may_play"]}:
                expected = "Yes"
            elif f"red-{card.id}" in ruling["may_play"]:
                expected = CALLED if top.look == "wild" else SAME
            else:
                expected = "No"
            assert (verdict["card"], verdict["top"]) == (card.name, top.name)
            assert verdict["says"] == expected, verdict


def test_it_says_where_colour_or_a_penalty_makes_the_difference(app):
    drawn, defended = "Once the penalty has been drawn: ", "If it is passing a penalty on: "
    expected = {
        "wild on a +2?": ("No", f"{drawn}Yes.", "draw-two"),
        "can i play a number on a +2": ("No", f"{drawn}{SAME}.", "draw-two"),
        "+2 on a skip": (SAME, f"{defended}No.", "after-a-defence"),
        "revrse on top of a plus four": (CALLED, "", "draw-four"),
        "put one +2 on another +2": ("Yes", "", "draw-two"),
    }
    found = verdicts(app, "hanford", expected)
    assert [(v["says"], v["unless"], v["rules"][0]) for v in found] == [*expected.values()]


def test_other_questions_are_left_to_the_search(app):
    others = ["finish on a wild", "jump in with a 7 on a 7", "number on a 3", "+2", "on on"]
    assert verdicts(app, "classic", others) == [None] * len(others)
    assert verdicts(app, "flip", ["wild on a skip"]) == [None]


@pytest.mark.parametrize(
    ("language", "no", "questions"),
    [
        ("de", "Nein", ["Wunschkarte auf +2?", "darf ich eine Zahl auf eine +4 legen"]),
        ("es", "No", ["¿comodín encima de un +2?", "puedo tirar un número sobre un +4"]),
        ("fr", "Non", ["joker sur un +2 ?", "un chiffre sur un +4"]),
        ("pt_BR", "Não", ["coringa em cima do +2", "pode jogar número no +4?"]),
    ],
)
def test_it_is_asked_in_any_language(app, language, no, questions):
    assert [each["says"] for each in verdicts(app, "hanford", questions, language)] == [no, no]
