"""A table's short answers to the common arguments (answers.toml)."""

from dataclasses import dataclass, field
from functools import lru_cache

from scorekeeper.i18n import current_language, pgettext
from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.reference.facts import Sentence, When, check_entry, facts_of, holds, worded
from scorekeeper.rules.reference.reference import PASSAGE_IDS, reference


@dataclass(frozen=True)
class Answer:
    says: str
    rule: str  # the id of the passage that gives it in full
    allows: bool | None  # None where it is no plain yes or no
    reading: bool


@dataclass(frozen=True)
class Answers:
    going_out: Answer
    by_question: dict[str, Answer]


def answers(rules: HouseRules) -> Answers:
    return _answers(rules, current_language.get())


@lru_cache(maxsize=128)
def _answers(rules: HouseRules, _language: str) -> Answers:
    facts = facts_of(rules)

    def fitting(choices: tuple[_Entry, ...]) -> list[_Entry]:
        return [entry for entry in choices if holds(entry.when, facts)]

    def answer(entry: _Entry) -> Answer:
        reading = entry.reading or not reference(rules).passage(entry.rule).text
        return Answer(worded(entry.says, facts, "short answer"), entry.rule, entry.allows, reading)

    by_question = {
        pgettext("short question", argument.question): answer(found[0])
        for argument in _FILE.argument
        if holds(argument.when, facts) and (found := fitting(argument.answers))
    }
    return Answers(answer(fitting(_FILE.going_out)[0]), by_question)


@dataclass(frozen=True)
class _Entry:
    """An answer as answers.toml has it."""

    says: Sentence
    rule: str
    when: When = field(default_factory=dict)
    allows: bool | None = None
    reading: bool = False
    note: str = ""

    def __post_init__(self) -> None:
        check_entry(self.rule, self.when, self.says)
        if self.rule not in PASSAGE_IDS:
            raise ValueError(f"“{self.rule}” is not the id of a passage")


@dataclass(frozen=True)
class _Argument:
    question: str
    answers: tuple[_Entry, ...]
    when: When = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_entry(self.question, self.when)


@dataclass(frozen=True)
class _AnswersFile:
    going_out: tuple[_Entry, ...]
    argument: tuple[_Argument, ...]


_FILE = read_file("answers.toml", _AnswersFile)
