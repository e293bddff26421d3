"""A table's short answers to the common arguments (answers.toml)."""

from dataclasses import dataclass, field, replace

from scorekeeper.i18n import pgettext
from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.reference.facts import Sentence, When, check_entry, facts_of, holds, worded
from scorekeeper.rules.reference.reference import PASSAGE_IDS, reference


@dataclass(frozen=True)
class Answer:
    """answers.toml explains its fields."""

    says: Sentence
    rule: str
    when: When = field(default_factory=dict)
    allows: bool | None = None  # None where it is no plain yes or no
    reading: bool = False
    note: str = ""

    def __post_init__(self) -> None:
        check_entry(self.rule, self.when, self.says)
        if self.rule not in PASSAGE_IDS:
            raise ValueError(f"“{self.rule}” is not the id of a passage")


@dataclass(frozen=True)
class Answers:
    going_out: Answer
    by_question: dict[str, Answer]


def answers(rules: HouseRules) -> Answers:
    """Each as plain text, in the current language."""
    facts, in_full = facts_of(rules), reference(rules)

    def fitting(choices: tuple[Answer, ...]) -> list[Answer]:
        return [answer for answer in choices if holds(answer.when, facts)]

    def in_words(answer: Answer) -> Answer:
        reading = answer.reading or not in_full.passage(answer.rule).text
        return replace(answer, says=worded(answer.says, facts, "short answer"), reading=reading)

    by_question = {
        pgettext("short question", argument.question): in_words(found[0])
        for argument in _FILE.argument
        if holds(argument.when, facts) and (found := fitting(argument.answers))
    }
    return Answers(in_words(fitting(_FILE.going_out)[0]), by_question)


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
