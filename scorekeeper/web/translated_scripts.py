"""Writes the current language into a built script, so that a phone loads no other.

static/js/ui/i18n.js has the methods whose calls are rewritten here.
"""

import json
import re

from babel.messages import Catalog

_STRING = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`)"""
_CALL = re.compile(
    rf"\.gettext\((?P<message>{_STRING})"
    rf"|\.pgettext\((?P<context>{_STRING}),(?P<in_context>{_STRING})"
    rf"|\.ngettext\((?P<singular>{_STRING}),{_STRING}"
)


def translate_script(script: str, catalogue: Catalog) -> str:
    def translate_call(call: re.Match[str]) -> str:
        english = _unquoted(call["message"] or call["in_context"] or call["singular"])
        message = catalogue.get(english, call["context"] and _unquoted(call["context"]))
        if message is None or not message.string or not all(message.string):
            return call[0]
        text = json.dumps(message.string, ensure_ascii=False, separators=(",", ":"))
        if call["singular"]:
            # A catalogue's rule for plurals is an expression in C, which is JavaScript too.
            return f".plural(n=>{text}[+({catalogue.plural_expr})]"
        return f".gettext({text}"

    return _CALL.sub(translate_call, script)


def _unquoted(string: str) -> str:
    """JavaScript's escapes are Python's."""
    return string[1:-1].encode("latin-1", "backslashreplace").decode("unicode_escape")
