"""A table's short answers to the common arguments (answers.toml)."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.facts import When, check_entry, facts_of, holds
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.reference import PASSAGE_IDS, reference


@dataclass(frozen=True)
class Answer:
    says: str
    rule: str  # the id of the passage that gives it in full
    when: When = field(default_factory=dict)
    allows: bool | None = None  # None where it is no plain yes or no
    reading: bool = False

    def __post_init__(self) -> None:
        check_entry(self.says, self.when, self.says)
        if self.rule not in PASSAGE_IDS:
            raise ValueError(f"“{self.rule}” is not the id of a passage")


@dataclass(frozen=True)
class Answers:
    going_out: Answer
    by_question: dict[str, Answer]


@lru_cache(maxsize=64)
def answers(rules: HouseRules) -> Answers:
    facts = facts_of(rules)

    def fitting(choices: tuple[Answer, ...]) -> list[Answer]:
        return [answer for answer in choices if holds(answer.when, facts)]

    def worded(answer: Answer) -> Answer:
        reading = answer.reading or not reference(rules).passage(answer.rule).text
        return replace(answer, says=answer.says.format_map(facts), reading=reading)

    by_question = {
        argument.question: worded(found[0])
        for argument in _FILE.argument
        if holds(argument.when, facts) and (found := fitting(argument.answers))
    }
    return Answers(worded(fitting(_FILE.going_out)[0]), by_question)


@dataclass(frozen=True)
class _Argument:
    question: str
    answers: tuple[Answer, ...]
    when: When = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_entry(self.question, self.when)


@dataclass(frozen=True)
class _AnswersFile:
    going_out: tuple[Answer, ...]
    argument: tuple[_Argument, ...]


_FILE = read_file("answers.toml", _AnswersFile)
