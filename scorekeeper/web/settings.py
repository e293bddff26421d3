"""How this server was set up."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from flask import current_app

from scorekeeper.ledger.storage import default_folder
from scorekeeper.ledger.trouble import Trouble

EVERY_INTERFACE = "0.0.0.0"


@dataclass(frozen=True, kw_only=True)
class Settings:
    data: Path
    database: str | None = None
    public_url: str | None = None
    host: str = EVERY_INTERFACE

    @classmethod
    def gather(
        cls,
        *,
        data: str | Path | None = None,
        database: str | None = None,
        public_url: str | None = None,
        host: str = EVERY_INTERFACE,
    ) -> "Settings":
        """What is not given comes from the environment, or is the default."""
        public_url = public_url or _variable("PUBLIC_URL")
        return cls(
            data=Path(data or _variable("DATA") or default_folder()).expanduser().resolve(),
            database=database or _variable("DATABASE"),
            public_url=public_url and _origin(public_url),
            host=host,
        )


def settings() -> Settings:
    current: Settings = current_app.config["SETTINGS"]
    return current


def _variable(name: str) -> str | None:
    return os.environ.get(f"SCOREKEEPER_{name}") or None


def _origin(url: str) -> str:
    """The URL as a browser would name it in an Origin header."""
    trouble = Trouble("--public-url takes an address with no path, such as https://uno.example.")
    try:
        parts = urlsplit(url.strip().lower().rstrip("/"))
        usual_port = parts.port == {"http": 80, "https": 443}.get(parts.scheme)
    except ValueError as error:
        raise trouble from error
    has_extras = parts.path or parts.query or parts.fragment or parts.username
    if parts.scheme not in ("http", "https") or not parts.hostname or has_extras:
        raise trouble
    return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if usual_port else parts.netloc}"
