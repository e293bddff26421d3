"""Numbers as people type them."""

import re
import unicodedata

from scorekeeper.i18n import _, grouped
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import figure


def whole_number(text: str, least: int, most: int, label: str, field: str) -> int:
    digits = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", digits) or not least <= int(digits) <= most:
        message = _(
            # Translators: The label names a box, such as "Points". You can put a colon after it.
            "%(label)s must be a whole number from %(least)s to %(most)s.",
            label=label,
            least=figure(least),
            most=grouped(most),
        )
        raise Refused(message, field=field)
    return int(digits)
