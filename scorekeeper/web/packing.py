"""Sends many small source files as one, so that a first load fits in 40 KB with no build step.

The sources are plain CSS and native modules, and run as they are. Sent singly, their headers and
separate compression would add a quarter to that load. Two rules make joining them this simple:
top-level names are unique among the modules that main.js imports, and no template literal holds
another, which the minifier cannot read.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import rcssmin
import rjsmin

MAIN = "main.js"

_CSS_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_JS_IMPORT = re.compile(r'^(import \{[^}]*\} from )"\./(.+)";$', re.MULTILINE)


def pack(path: Path) -> str:
    if path.suffix == ".css":
        return rcssmin.cssmin(
            _CSS_IMPORT.sub(lambda found: pack(path.with_name(found[1])), _read(path))
        )
    if path.name == MAIN:
        return rjsmin.jsmin("\n".join(_JS_IMPORT.sub("", _read(each)) for each in modules_of(path)))

    # main.js exports all that is inside it, so a page's own script shares those modules' state.
    inside_main = {module.name for module in modules_of(path.with_name(MAIN))}

    def redirected(found: re.Match[str]) -> str:
        return f'{found[1]}"./{MAIN}";' if found[2] in inside_main else found[0]

    return rjsmin.jsmin(_JS_IMPORT.sub(redirected, _read(path)))


def parts_of_others(paths: Sequence[Path]) -> set[Path]:
    """The files that are only ever sent inside another."""
    styles = (path for path in paths if path.suffix == ".css")
    imported = {
        path.with_name(name) for path in styles for name in _CSS_IMPORT.findall(_read(path))
    }
    return imported | {
        part for path in paths if path.name == MAIN for part in modules_of(path)[:-1]
    }


def modules_of(entry: Path) -> list[Path]:
    """What a module imports and then the module itself: the order in which a browser runs them."""
    seen: set[Path] = set()

    def visit(path: Path) -> Iterator[Path]:
        if path not in seen:
            seen.add(path)
            for found in _JS_IMPORT.finditer(_read(path)):
                yield from visit(path.with_name(found[2]))
            yield path

    return list(visit(entry))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
