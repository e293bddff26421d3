import tomllib
from pathlib import Path

import pytest

QUESTIONS = tomllib.loads((Path(__file__).parents[2] / "cases" / "questions.toml").read_text())


def shown(phone):
    return phone.page.get_by_role("article").evaluate_all("all => all.map(rule => rule.id)")


def ask(phone, question):
    phone.page.get_by_role("searchbox", name="Search the rules").fill(question)
    return shown(phone)


@pytest.fixture
def reader(server, new_phone):
    phone = new_phone()
    phone.page.goto(f"{server.url}/rules?preset=hanford")
    return phone


@pytest.mark.parametrize("written", QUESTIONS)
def test_the_right_rule_is_among_the_first_two(server, reader, written):
    missed = {}
    for preset, question, right in QUESTIONS[written]:
        if not reader.page.url.endswith(preset):
            reader.page.goto(f"{server.url}/rules?preset={preset}")
        found = ask(reader, question)
        print(found[0] in right.split() if found else None, question, found)
        if not set(found[:2]) & set(right.split()):
            missed[question] = found
    assert missed == {}
