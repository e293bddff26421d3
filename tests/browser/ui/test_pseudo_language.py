"""In a language with no Latin letters, any that are left did not come from the catalogue."""

import re

import pytest

from scorekeeper.i18n import languages
from scorekeeper.web.language import own_name
from tests.support.tour import tour

GREEK = ["Άννα", "Βίων", "Γαία", "Δάφνη", "Έλλη", "Φοίβη"]

# Hidden text too, and all that a screen reader says.
EVERY_TEXT = """() => {
    const texts = [], walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    while (walker.nextNode())
        if (!walker.currentNode.parentElement.closest("script, code, #time_zone, datalist"))
            texts.push(walker.currentNode.data);
    for (const each of document.querySelectorAll("*")) {
        for (const name of ["aria-label", "alt", "title", "placeholder", "data-confirm"])
            texts.push(each.getAttribute(name) ?? "");
        for (const part of ["::before", "::after"])
            texts.push(...getComputedStyle(each, part).content.match(/"[^"]*"/g) ?? []);
    }
    return texts;
}"""

NEVER_TRANSLATED = [
    *("Scorekeeper", "UNO", "UTC"),
    r"https?://\S+|table\.test\S*",
    r"\b[0-9A-Z]{4}-[0-9A-Z]{4}-[0-9A-Z]{4}\b",  # a table's code
    r"\b[A-Z][0-9]*\b",  # a team, a column, a laptop's key or a rule's number
    r"\b(?:Gus|Lunch|Date|Notes|close|Total)\b",  # typed on the tour
]


@pytest.mark.long
def test_no_screen_has_text_from_outside_the_catalogue(pseudo_language, new_phone, host, wifi):
    allowed = "|".join([*NEVER_TRANSLATED, *(re.escape(own_name(each)) for each in languages())])
    phone = new_phone(language=pseudo_language)
    host.speaking(pseudo_language)  # since it names the table

    first_seen = {}
    for screen in tour(phone, host, wifi, GREEK):
        texts = phone.page.evaluate(EVERY_TEXT)
        assert re.search("[а-я]", "".join(texts)), screen
        for text in texts:
            if re.search("[A-Za-z]", re.sub(allowed, "", text)):
                first_seen.setdefault(text.strip(), screen)
    assert not first_seen, "\n".join(f"{screen}: {text}" for text, screen in first_seen.items())
