"""A table's secrets: 60 random bits each, in letters that are hard to mistype."""

import re
import secrets
from enum import StrEnum

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base32
LENGTH = 12
_LOOK_ALIKES = str.maketrans("OIL", "011")


class Role(StrEnum):
    """What a secret allows. Each role can do all that those before it can."""

    WATCH = "watch"
    JOIN = "join"
    HOST = "host"

    def covers(self, other: "Role") -> bool:
        return list(Role).index(self) >= list(Role).index(other)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """The code in what someone typed, in any case, or in a link that they pasted."""
    last_part = re.split(r"[?#]", typed.strip())[0].rstrip("/").rpartition("/")[2]
    code = re.sub(r"[\s\-‐‑–—−]", "", last_part).upper().translate(_LOOK_ALIKES)
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None


def dashed(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, LENGTH, 4))
