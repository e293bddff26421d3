"""A Babel extractor for rules/data/. Each message's context is the one that it is shown with."""

import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import msgspec

from scorekeeper.rules.data_files import DATA
from scorekeeper.rules.house.preset import DEFAULT_PRESET, PRESETS
from scorekeeper.rules.reference.facts import Sentence, facts_named, facts_of, forms_of
from scorekeeper.rules.reference.reference import ENTRIES, SECTIONS

Table = dict[str, Any]

PARTS_OF_A_PASSAGE = {
    "text": "The rule “{title}”.",
    "reading": "Our interpretation of the rule “{title}”.",
    "example": "An example of the rule “{title}”.",
}
SEARCH_LISTS = {
    "endings": (
        "Do not translate: list your language's endings of plurals, genders and verbs, with spaces "
        "between. The search takes the first that fits off each word, if three letters remain, so "
        "put longer ones first. In all of the search's lists, capitals, accents and doubled "
        "letters make no difference."
    ),
    "filler": (
        "Do not translate: list the words of a question that say nothing about which rule is "
        "meant, with spaces between. Write a word that joins the next with its apostrophe, as in "
        "l' d' qu'. Leave out any that is a word of the game once its accent or ending is gone, "
        "and the words for “not”, “who” and “how many”."
    ),
    "nicknames": (
        "Do not translate: list what players call things in your language, with as many lines as "
        "you need, each “name = other name, other name”. The others are replaced by the name, in "
        "the rules and in the question, from the top line down, so a line can use the names above "
        "it. Keep the lines for numbers, plus2 and plus4, and put your names of those cards in "
        "them, the longest first. Add irregular verbs, and English names that players use."
    ),
    "implied": (
        "Lines of “word = word, word”, in your language: a question with a word on the right is "
        "also about the word on the left. The names from your list of nicknames work here."
    ),
    "pairs": (
        "For a question about one card on another. Keep the three lines, in this order, and the "
        "words before “=”. List your words for: “on” between two cards; a number card; and "
        "subjects that make it another question, by their names in your list of nicknames."
    ),
}


class Message(NamedTuple):
    context: str | None
    sentence: Sentence
    comment: str


def extract(
    file: BinaryIO, *_keywords_and_tags: object, **_options: object
) -> Iterator[tuple[int, str, tuple[str, ...], list[str]]]:
    kind = Path(file.name).resolve().relative_to(DATA.resolve()).parts[0].removesuffix(".toml")
    for context, sentence, comment in READERS[kind](tomllib.load(file)):
        forms = forms_of(sentence)
        function = "gettext" if len(forms) == 1 else "ngettext"
        if context:
            function = function.replace("gettext", "pgettext")
        arguments = (context, *forms) if context else forms
        yield 0, function, arguments, [comment, *_examples_of_facts(forms[-1])]


def _deck(deck: Table) -> Iterator[Message]:
    yield Message(None, deck["name"], "An edition of UNO, by the name on its box.")
    for card in deck["cards"]:
        yield Message("card", card["name"], "A card, by the name that UNO's printed rules give it.")
        if any(map(str.isalpha, card["face"])):
            comment = f"On a small picture of “{card['name']}”. 5 letters fit well, and 8 at most."
            yield Message("card face", card["face"], comment)


def _preset(preset: Table) -> Iterator[Message]:
    name = preset["name"]
    yield Message(None, name, "A preset: a named set of rules. About 11 letters fit.")
    yield Message(None, preset["about"], f"Describes the preset “{name}”.")
    if "scoring" in preset:
        yield Message(None, preset["scoring"], f"How the preset “{name}” is scored.")


def _toggles(file: Table) -> Iterator[Message]:
    for group in file["group"]:
        yield Message("group of rules", group["name"], "A heading in the editor of the rules.")
        for toggle in group["toggle"]:
            yield from _toggle(toggle)


def _toggle(toggle: Table) -> Iterator[Message]:
    switch = toggle | {"label": toggle["switch"]} if "switch" in toggle else None
    for setting in filter(None, (toggle, switch, toggle.get("variant"))):
        yield Message(None, setting["label"], f"A setting of the rules: “{setting['help']}”")
        yield Message(None, setting["help"], f"Explains the setting “{setting['label']}”.")
    for choice in toggle.get("choices", {}).values():
        yield Message(toggle["key"], choice, f"A choice for the setting “{toggle['label']}”.")


def _reference(_file: Table) -> Iterator[Message]:
    for section in SECTIONS:
        yield Message("section of the rules", section.name, "A heading over several rules of UNO.")
    titles = set()
    for passage in ENTRIES:
        title = passage.title
        parts = {part: said for part in PARTS_OF_A_PASSAGE if (said := getattr(passage, part))}
        if title not in titles:
            titles.add(title)
            first = forms_of(next(iter(parts.values())))[-1]
            yield Message("title of a rule", title, f"Heads: “{first}”")
        for part, sentence in parts.items():
            comment = PARTS_OF_A_PASSAGE[part].format(title=title)
            yield Message("rule", sentence, _with_note(comment, vars(passage)))


def _answers(file: Table) -> Iterator[Message]:
    for answer in file["going_out"]:
        yield from _answer(answer, "What going out scores, under a small card. 9 letters fit.")
    for argument in file["argument"]:
        question = argument["question"]
        yield Message("short question", question, "Shares a line with its answer: 28 letters fit.")
        for answer in argument["answers"]:
            yield from _answer(answer, f"Answers “{question}” in about 20 letters.")


def _answer(answer: Table, comment: str) -> Iterator[Message]:
    sentence = _sentence(answer["says"])
    is_only_a_fact = any(sentence == f"{{{name}}}" for name in EXAMPLE_FACTS)
    if not is_only_a_fact:
        yield Message("short answer", sentence, _with_note(comment, answer))


def _search(file: Table) -> Iterator[Message]:
    for name, comment in SEARCH_LISTS.items():
        yield Message("search", file[name].strip(), comment)
    titles = {"values": ["What each card is worth"]}
    for passage in ENTRIES:
        titles.setdefault(passage.id, []).append(passage.title)
    for passage_id, phrases in file["asked"].items():
        title = " / ".join(dict.fromkeys(titles[passage_id]))
        comment = (
            f"Never shown. The key words of your own ways to ask about “{title}”, "
            "with commas between the ways. Their number and word order are free."
        )
        yield Message("search", phrases, comment)


def _sentence(written: object) -> Sentence:
    sentence: Sentence = msgspec.convert(written, Sentence)
    return sentence


def _with_note(comment: str, entry: Table) -> str:
    return f"{comment} {entry.get('note', '')}".strip()


def _examples_of_facts(text: str) -> list[str]:
    return [f"{{{name}}} is, for example, “{EXAMPLE_FACTS[name]}”." for name in facts_named(text)]


EXAMPLE_FACTS = facts_of(PRESETS[DEFAULT_PRESET].rules) | {
    "deck_name": "Flip",
    "going_out_signed": "+10",
    "own_rule_count": 3,
}
READERS: dict[str, Callable[[Table], Iterator[Message]]] = {
    "answers": _answers,
    "decks": _deck,
    "presets": _preset,
    "reference": _reference,
    "search": _search,
    "toggles": _toggles,
}
