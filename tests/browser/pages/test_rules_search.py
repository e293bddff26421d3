import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

CASES = Path(__file__).parents[2] / "cases"
QUESTIONS, BY_LANGUAGE = (
    tomllib.loads((CASES / name).read_text(encoding="utf-8"))
    for name in ("questions.toml", "questions-by-language.toml")
)


def shown(phone):
    return phone.page.get_by_role("article").evaluate_all("all => all.map(rule => rule.id)")


def ask(phone, question):
    phone.page.get_by_role("searchbox", name=phone.named("Search the rules")).fill(question)
    return shown(phone)


@pytest.fixture
def reader(server, new_phone):
    phone = new_phone()
    phone.page.goto(f"{server.url}/rules?preset=hanford")
    return phone


def missed_by(reader, server, questions):
    """Those whose right rule is not among the first two found."""
    missed = {}
    for preset, question, right in questions:
        if not reader.page.url.endswith(preset):
            reader.page.goto(f"{server.url}/rules?preset={preset}")
        found = ask(reader, question)
        if not set(found[:2]) & set(right.split()):
            missed[question] = found
    return missed


@pytest.mark.parametrize("written", QUESTIONS)
def test_a_question_finds_its_rule(server, reader, written):
    assert missed_by(reader, server, QUESTIONS[written]) == {}


@pytest.mark.parametrize("language", BY_LANGUAGE)
def test_a_question_in_another_language_finds_its_rule(server, new_phone, language):
    assert missed_by(new_phone(language=language), server, BY_LANGUAGE[language]) == {}


def test_a_rule_is_found_by_its_number_and_while_it_is_being_typed(reader):
    assert ask(reader, "h12")[0] == "defending-a-defence"
    assert ask(reader, "resh")[0] == "reshuffle"
    assert ask(reader, "poker") == []
    reader.sees("No rule here mentions that")
    ask(reader, "can I")
    reader.sees("Forgot to say UNO?")


def test_a_rule_that_is_switched_off_answers_not_at_this_table(server, reader):
    reader.page.goto(f"{server.url}/rules?preset=classic")
    for question in ("speed", "7-0", "block a +2", "+2 on +2", "downpour"):
        ask(reader, question)
        expect(reader.page.get_by_role("article").first).to_contain_text("Not at this table")


def test_clearing_the_search_puts_the_rules_back_in_order(reader):
    listed = shown(reader)
    assert "seven-zero" not in listed
    ask(reader, "skip on a +2 or 7")
    assert ask(reader, "") == listed


def test_a_search_outlasts_a_redraw_and_follows_the_new_rules(host, scorer):
    scorer.follow("Rules")
    listed = shown(scorer)
    assert ask(scorer, "jump in")[0] == "speed"
    host.do("rules", speed="any-colour")
    expect(scorer.page.get_by_role("article").first).to_contain_text("in any colour")
    assert shown(scorer)[0] == "speed"
    assert ask(scorer, "") == listed


def test_what_differs_from_classic(server, reader):
    reader.tap("What differs from Classic")
    assert {"speed", "challenge"} <= set(shown(reader))
    assert not {"wild", "seven-zero"} & set(shown(reader))
    reader.page.goto(f"{server.url}/rules?preset=classic")
    reader.tap("What differs from Classic")
    reader.sees("These are the Classic rules")
