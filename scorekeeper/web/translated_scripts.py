"""Writes the current language into a built script, so that a phone loads no other.

static/js/ui/i18n.js has the methods whose calls are rewritten here.
"""

import json
import re

from babel.messages import Catalog
from babel.messages.jslexer import unquote_string

_STRING = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`)"""
_CALL = re.compile(
    rf"\.gettext\((?P<message>{_STRING})"
    rf"|\.pgettext\((?P<context>{_STRING}),(?P<in_context>{_STRING})"
    rf"|\.ngettext\((?P<singular>{_STRING}),{_STRING}"
)


def translate_script(script: str, catalogue: Catalog) -> str:
    def translate_call(call: re.Match[str]) -> str:
        english = unquote_string(call["message"] or call["in_context"] or call["singular"])
        message = catalogue.get(english, call["context"] and unquote_string(call["context"]))
        if message is None or not message.string or not all(message.string):
            return call[0]
        text = json.dumps(message.string, ensure_ascii=False, separators=(",", ":"))
        if call["singular"]:
            # A catalogue's rule for plurals is an expression in C, which is JavaScript too.
            return f".plural(n=>{text}[+({catalogue.plural_expr})]"
        return f".gettext({text}"

    return _CALL.sub(translate_call, script)
