"""Numbers as people type them."""

import re
import unicodedata

from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import figure


def whole_number(text: str, least: int, most: int, label: str, field: str) -> int:
    digits = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", digits) or not least <= int(digits) <= most:
        raise Refused(
            f"{label} must be a whole number from {figure(least)} to {most:,}.", field=field
        )
    return int(digits)
