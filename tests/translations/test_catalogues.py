"""Each catalogue translates today's messages, all of them and no others, and keeps their values."""

import json
import re
from collections import Counter

import pytest
from babel.messages import Catalog

from bin.update_translations import ROOT, read
from scorekeeper import i18n
from tests.support.languages import PLACEHOLDER, TRANSLATED, forms, source_messages


def faults(catalogue, source):
    wanted = {(message.context, *forms(message.id)) for message in source if message.id}
    held = {(message.context, *forms(message.id)): message for message in catalogue if message.id}
    yield from (f"missing: {key}" for key in wanted - held.keys())
    yield from (f"stale: {key}" for key in held.keys() - wanted)
    for key, message in held.items():
        if fault := fault_in(message, catalogue.num_plurals):
            yield f"{fault}: {key}"


def fault_in(message, plurals):
    english, translated = forms(message.id), forms(message.string)
    if message.fuzzy or not all(translated):
        return "not translated"
    if message.pluralizable and len(translated) != plurals:
        return "wrong number of forms"
    values = [set(PLACEHOLDER.findall(form)) for form in english]
    for form in translated:
        # One form may say "a hand" where another says "%(num)s hands".
        if not set.intersection(*values) - {"%(num)s"} <= set(PLACEHOLDER.findall(form)):
            return "a value is lost"
        if not set(PLACEHOLDER.findall(form)) <= set.union(*values):
            return "a value is unknown"
        if markup(form) not in map(markup, english):
            return "the markup differs"
    if set(PLACEHOLDER.findall(translated[-1])) != values[-1]:
        return "a value is lost"
    return None


def markup(text):
    """Templates trust a message as HTML, and a stray % or brace would break its formatting."""
    return Counter(re.findall(r'</?\w+>|[<>"%{}]', PLACEHOLDER.sub("", text)))


def test_the_promised_languages_are_there():
    assert set(TRANSLATED) <= set(i18n.CATALOGUES)


@pytest.mark.parametrize("language", i18n.CATALOGUES)
def test_a_catalogue_is_whole_and_fresh(language):
    found = sorted(faults(read(i18n.CATALOGUES[language]), source_messages()))
    assert not found, "\n".join(["Run bin/translations, and translate what is new.", *found])


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        ("%(name)s won", "", "not translated"),
        ("%(name)s won", "Gewonnen", "a value is lost"),
        ("%(name)s won", "%(name)s %(wer)s", "a value is unknown"),
        ("Deal {cards}", "Gebt {Karten}", "a value is lost"),
        ("%(name)s won", "%(name)s gewinnt 100 %", "the markup differs"),
        ("<b>Won</b>", "<b>Gewonnen", "the markup differs"),
        ("Tap “Save”", 'Tippe "Speichern"', "the markup differs"),
        (("a hand", "%(num)s hands"), ("eine Runde", "Runden"), "a value is lost"),
    ],
)
def test_a_faulty_translation_is_caught(english, german, fault):
    source, catalogue = Catalog(), Catalog("de")
    source.add(english)
    catalogue.add(english, german)
    assert [each.partition(":")[0] for each in faults(catalogue, source)] == [fault]


def test_a_missing_and_a_stale_message_are_caught():
    source, catalogue = Catalog(), Catalog("de")
    source.add("Save")
    catalogue.add("Keep", "Behalten")
    assert list(faults(catalogue, source)) == ["missing: (None, 'Save')", "stale: (None, 'Keep')"]


def test_every_message_in_a_script_reaches_the_catalogues():
    """Babel passes over a call that is among another's arguments."""
    call = r'\b(?:_|ngettext|pgettext)\(\s*("(?:[^"\\]|\\.)*")'
    scripts = "".join(path.read_text("utf-8") for path in ROOT.glob("static/js/**/*.js"))
    called = set(map(json.loads, re.findall(call, scripts)))
    known = {text for each in source_messages() for text in (each.context, *forms(each.id))}
    assert len(called) > 100
    assert called - known == set()
