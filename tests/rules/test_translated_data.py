"""The data files in a made-up language, which puts «» around whatever was extracted."""

from dataclasses import replace
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo

from bin import data_messages
from scorekeeper import i18n
from scorekeeper.rules.data_files import DATA
from scorekeeper.rules.house.cards import DECKS, Card, Look
from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.rules.reference import answers, reference
from scorekeeper.rules.reference.search_words import SEARCH_WORDS
from tests.support.notation import rules

LANGUAGE = "de_AT"  # has no catalogue, so no other test meets it in a cache


@cache
def made_up():
    catalogue = Catalog(LANGUAGE)
    for path in DATA.rglob("*.toml"):
        for _line, message, _comments, context in extract_from_file(data_messages.extract, path):
            marked = f"«{message}»" if isinstance(message, str) else [f"«{m}»" for m in message]
            catalogue.add(message, marked, context=context)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    return GNUTranslations(BytesIO(compiled.getvalue()))


@pytest.fixture(autouse=True)
def in_the_made_up_language(monkeypatch):
    real = i18n._translations
    monkeypatch.setattr(i18n, "_translations", lambda id: made_up() if id == LANGUAGE else real(id))
    with i18n.speaking(LANGUAGE):
        yield


@pytest.mark.parametrize("preset", PRESETS)
def test_the_words_are_translated_and_nothing_else_changes(preset):
    found = reference.reference(rules(preset))
    with i18n.speaking(i18n.ENGLISH):
        english = reference.reference(rules(preset))
    words = [section.name for section in found.sections]
    words += [text for p in found.passages for text in (p.title, p.text, p.reading, p.example)]
    for question, answer in answers.answers(rules(preset)).by_question.items():
        words += [question, answer.says]
    assert [text for text in words if text and not text.startswith("«")] == []
    assert "«" not in str(english)
    assert [(p.id, p.source, p.as_classic) for p in found.passages] == [
        (p.id, p.source, p.as_classic) for p in english.passages
    ]


def test_numbers_take_the_languages_plurals_and_grouping():
    found = reference.reference(rules("classic", cards_dealt=1, target=10000))
    assert found.passage("deal").text == "«Shuffle one deck and deal one card each.»"
    assert i18n.grouped(10000) != "10,000"
    assert i18n.grouped(10000) in found.passage("ending").text


def test_a_card_is_shown_by_its_id():
    classic, all_wild = ({c.id: c for c in DECKS[deck].cards} for deck in ("classic", "all-wild"))
    assert classic["draw4"].shown_name == "«Wild Draw Four»"
    assert all_wild["draw4"].shown_name == "«Draw Four»"
    assert (classic["7"].shown_name, classic["skip"].shown_face) == ("7", "⊘")
    old = replace(classic["wild"], name="Joker", face="J")
    assert (old.shown_name, old.shown_face) == ("«Wild»", "«Wild»")
    with i18n.speaking(i18n.ENGLISH):
        assert (old.shown_name, old.shown_face) == ("Joker", "J")


def test_a_tables_own_words_are_left_alone():
    card = Card("own-1", "Skip", "Wild", Look.OWN, 5)
    assert (card.shown_name, card.shown_face) == ("Skip", "Wild")
    own = replace(rules(), own_rules=("Play one card a turn.", "{target} 100%"))
    assert tuple(p.text for p in reference.reference(own).passages[:2]) == own.own_rules


def test_the_search_takes_its_words_from_the_catalogue():
    words = SEARCH_WORDS.language
    lists = (words["endings"][0], words["filler"], words["nicknames"][0], words["implied"][0])
    assert all(each.startswith("«") for each in (*lists, SEARCH_WORDS.ways_to_ask("speed")))
    assert SEARCH_WORDS.ways_to_ask("own-1") == ""
