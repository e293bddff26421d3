"""A language changes what is said about a sheet, and nothing that is sent, stored or exported."""

import re
from gettext import NullTranslations

import pytest

from scorekeeper import i18n
from tests.support.notation import REFERENCE_HAND

SHEET = "League\nDate,Ann,Ben,Notes\n2026-02-26,-25,77,close\n,21,-25\n,-25,9\n,-29,62\n"


class Starred(NullTranslations):
    def gettext(self, message):
        return f"*{message}*"


@pytest.fixture
def translate(host, monkeypatch):
    """Turns the host's phone to a French that puts stars round every message."""
    catalogues = {"en": NullTranslations(), "fr": Starred()}
    monkeypatch.setitem(i18n.CATALOGUES, "fr", None)
    monkeypatch.setattr(i18n, "_translations", catalogues.get)
    return lambda: host.client.environ_base.update(HTTP_ACCEPT_LANGUAGE="fr")


def test_a_previews_words_are_translated_and_its_fields_are_not(host, translate):
    address = host.upload(SHEET)
    english = host.post(address).text
    translate()
    starred = host.post(address).text
    assert "*What is *row 6*, *“-29 62”*?*" in starred
    assert 'name="part-row 6"' in starred
    fields = r'<(?:input|select|option)[^>]*? ((?:name="[^"]*" ?|value="[^"]*" ?)+)'
    assert re.findall(fields, starred) == re.findall(fields, english)


def test_a_csv_export_is_the_same_in_every_language(host, translate):
    host.enter(**REFERENCE_HAND)
    host.import_sheet("Date,Hand,Ann,Ben\n2026-02-26,1,-25,77\n,Fine: late,5,\n,2,21,-25\n")
    translate()
    lines = host.client.get(f"/t/{host.slug}/export.csv").data.decode("utf-8-sig").splitlines()
    assert lines[0].startswith('"Date","Game","Hand","Ann","Ben"')
    assert lines[2].startswith("2026-02-26,1,Fine: late,5,")
