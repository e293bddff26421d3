"""Brings each catalogue up to date with the source. Languages named as arguments are begun."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from bin import data_messages
from scorekeeper import i18n

ROOT = Path(__file__).parents[1]
EXTRACTORS: dict[str, Any] = {
    "scorekeeper/**/*.py": "python",
    "templates/**/*.html": "jinja2.ext:babel_extract",
    "static/js/**/*.js": "javascript",
    "scorekeeper/rules/data/**/*.toml": data_messages.extract,
}
OPTIONS = {"silent": "false", "trimmed": "true", "parse_template_string": True}


def main(new_languages: list[str]) -> None:
    messages = extracted()
    for language in (*i18n.CATALOGUES, *new_languages):
        path = i18n.FOLDER / f"{language}.po"
        catalogue = read(path) if path.exists() else _begin(language)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        write(catalogue, path)
        missing = sum(not is_translated(message.string) for message in catalogue if message.id)
        print(f"{path.name}: {missing} of {len(catalogue)} messages to translate")


def extracted() -> Catalog:
    catalogue = Catalog()
    for path, (_line, message, comments, context) in _found():
        place = (path.relative_to(ROOT).as_posix(), 0)
        catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def is_translated(forms: str | tuple[str, ...] | list[str] | None) -> bool:
    return all(forms) if isinstance(forms, tuple | list) else bool(forms)


def _found() -> Iterator[tuple[Path, Any]]:
    for pattern, method in EXTRACTORS.items():
        for path in sorted(ROOT.glob(pattern)):
            each = extract_from_file(
                method, path, DEFAULT_KEYWORDS, ["Translators:"], OPTIONS, strip_comment_tags=True
            )
            yield from ((path, message) for message in each)


def _begin(language: str) -> Catalog:
    return Catalog(language, header_comment="# Scorekeeper", project="Scorekeeper", fuzzy=False)


if __name__ == "__main__":
    main(sys.argv[1:])
