"""Questions as players type them, put to the phone's search over the page that the server draws."""

import json
import tomllib
from pathlib import Path

import pytest

from tests.support.device import Device
from tests.support.node import call_each
from tests.support.page import parse

pytestmark = [pytest.mark.node, pytest.mark.slow]

CASES = Path(__file__).parents[2] / "cases"
QUESTIONS, BY_LANGUAGE = (
    tomllib.loads((CASES / name).read_text(encoding="utf-8"))
    for name in ("questions.toml", "questions-by-language.toml")
)
UNTUNED = tomllib.loads((CASES / "questions-untuned.toml").read_text(encoding="utf-8"))["untuned"]


def words(elements):
    return " ".join(each.text for each in elements)


def searched(article):
    """What static/js/pages/reference.js reads of a rule."""
    folded = [line for fold in article.all("details") for line in fold.all("p")]
    shown = [line for line in article.all("p") if line not in folded]
    prices = [price for item in article.all("li") for price in item.all("b")]
    return {
        "id": article.attributes["id"],
        "asked": f"{words(article.all('h3'))},{article.attributes['data-asked']}",
        "text": words(shown + prices),
        "smallPrint": words(folded),
    }


def found(app, language, preset, questions):
    """The rules that each question finds, best first."""
    page = parse(Device(app).speaking(language).client.get(f"/rules?preset={preset}").text)
    articles = {article.attributes["id"]: article for article in page.all("article")}
    request = {
        "rules": list(map(searched, articles.values())),
        "language": json.loads(page.one("input", type="search").attributes["data-language"]),
    }
    requests = [request | {"question": question} for question in questions]
    rankings = call_each("reference/search.js", "search", requests)
    return [[articles[id] for id in ids or []] for ids in rankings]


@pytest.mark.parametrize(
    ("language", "cases"),
    [pytest.param("en", cases, id=written) for written, cases in QUESTIONS.items()]
    + [pytest.param(language, cases, id=language) for language, cases in BY_LANGUAGE.items()],
)
def test_a_questions_rule_is_among_the_first_two(app, language, cases):
    assert missed_of(app, language, cases) == {}


def test_the_documented_share_of_untuned_questions_is_found(app):
    assert len(UNTUNED) - len(missed_of(app, "en", UNTUNED)) >= 25


def missed_of(app, language, cases):
    missed = {}
    for preset in {preset for preset, *_ in cases}:
        right = {question: ids.split() for of, question, ids in cases if of == preset}
        for question, rules in zip(right, found(app, language, preset, right), strict=True):
            ids = [rule.attributes["id"] for rule in rules]
            if not set(ids[:2]) & set(right[question]):
                missed[question] = ids
    return missed


def test_a_rule_that_is_switched_off_answers_not_at_this_table(app):
    questions = ["speed", "7-0", "block a +2", "+2 on +2", "downpour"]
    for question, rules in zip(questions, found(app, "en", "classic", questions), strict=True):
        assert "Not at this table" in rules[0].text, question
