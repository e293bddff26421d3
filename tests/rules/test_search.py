"""The phone's search, with the real words and a few rules of its own."""

import pytest

from scorekeeper.rules.reference.search_words import SEARCH_WORDS
from tests.support.node import call_each

pytestmark = pytest.mark.node

RULES = [
    {"id": "two", "asked": "+2, +2 +2", "text": "Draw Twos stack.", "smallPrint": ""},
    {"id": "mixed", "asked": "+2 +4", "text": "They do not mix.", "smallPrint": ""},
    {"id": "reverse", "asked": "Reverse", "text": "Play turns.", "smallPrint": "Even a challenge."},
    {"id": "challenge", "asked": "Challenge", "text": "Show your hand.", "smallPrint": ""},
    {"id": "finish", "asked": "finish action", "text": "Any card.", "smallPrint": ""},
    {"id": "own", "asked": "", "text": "The loser buys café crème.", "smallPrint": ""},
]


def found(*questions, rules=RULES, language=SEARCH_WORDS.language):
    requests = [{"question": each, "rules": rules, "language": language} for each in questions]
    return call_each("reference/search.js", "search", requests)


def best(*questions, **options):
    return [ids[0] if ids else None for ids in found(*questions, **options)]


def test_a_card_is_known_by_any_of_its_names():
    twos = ["+2", "+ 2", "plus two", "Draw 2s", "pick up two", "d2", "drawtwo", "＋２"]
    assert best(*(f"{two} on {two}" for two in twos)) == ["two"] * len(twos)
    assert best(*(f"{two} on a wild draw four" for two in twos)) == ["mixed"] * len(twos)


def test_any_one_slip_after_the_first_letter_is_forgiven():
    word = "challenge"
    slips = [
        word[:at] + slip + " it"
        for at in range(1, len(word) - 1)
        for slip in (
            word[at + 1 :],
            "x" + word[at:],
            "x" + word[at + 1 :],
            word[at + 1] + word[at] + word[at + 2 :],
        )
    ]
    assert best(*slips) == ["challenge"] * 28


def test_a_title_beats_the_small_print():
    assert found("challenging")[0][0] == "challenge"


def test_a_word_brings_along_what_it_implies():
    assert best("go out with a wild", "end on a skip") == ["finish"] * 2


def test_a_tables_own_words_are_found_without_their_accents():
    assert best("who buys CAFE", "creme") == ["own"] * 2


def test_filler_asks_nothing_and_nonsense_finds_nothing():
    assert found("", "?!", "can I", "xylophone", "(a+)* \\", "李雷") == [
        None,
        None,
        None,
        [],
        [],
        [],
    ]


def test_the_language_is_all_in_the_data():
    german = {
        "endings": ["n"],
        "filler": "darf ich",
        "nicknames": ["reverse, retoure"],
        "implied": [],
    }
    assert best("darf ich Retouren", language=german) == ["reverse"]
    assert found("darf ich", language=german) == [None]


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        ("L’adversaire pioche.", ["adversaire", "l'adversaire", "ladversaire", "d´adversaire"]),
        ("Jusqu'à épuisement.", ["epuisement", "qu'est-ce qu'épuisement ?"]),
        ("Le cœur.", ["coeur", "CŒUR"]),
        ("Maß für Züge.", ["mass", "MASS", "zuge", "zuege"]),
        ("El desafío del compañero.", ["¿desafio?", "¡companero!"]),
        ("As ações acumuladas.", ["acoes", "ação", "acao"]),
    ],
)
def test_other_languages_are_found_however_they_are_typed(text, questions):
    language = {
        "endings": ["ões", "ão"],
        "filler": "l' d' qu' jusqu' est ce",
        "nicknames": ["acao, acoes, ", " "],
        "implied": [],
    }
    rules = [*RULES, {"id": "it", "asked": "", "text": text, "smallPrint": ""}]
    assert best(*questions, rules=rules, language=language) == ["it"] * len(questions)
