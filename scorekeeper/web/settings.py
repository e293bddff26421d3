"""How this server was set up."""

import os
from dataclasses import dataclass
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit

from flask import current_app

from scorekeeper.db.errors import SetupError
from scorekeeper.db.storage import default_folder
from scorekeeper.web.security.proxies import Network

EVERY_INTERFACE = "0.0.0.0"


@dataclass(frozen=True, kw_only=True)
class Settings:
    data: Path
    database: str | None = None
    public_url: str | None = None
    host: str = EVERY_INTERFACE
    trusted_proxies: tuple[Network, ...] = ()
    tunnel_port: int | None = None  # with --share: only the tunnel connects to it
    tables_per_hour: int = 100
    new_table_password: str | None = None
    in_container: bool = False

    @classmethod
    def gather(cls, *, host: str = EVERY_INTERFACE, **given: str | Path | None) -> "Settings":
        """What is not given comes from its SCOREKEEPER_* variable, or is the default."""

        def setting(name: str) -> str | None:
            return str(given.get(name) or os.environ.get(f"SCOREKEEPER_{name.upper()}", "")) or None

        public_url, per_hour = setting("public_url"), setting("tables_per_hour")
        if per_hour and not (per_hour.isascii() and per_hour.isdigit()):
            raise SetupError("--tables-per-hour takes a whole number, or 0 for no limit.")
        return cls(
            data=Path(setting("data") or default_folder()).expanduser().resolve(),
            database=setting("database"),
            public_url=public_url and _origin(public_url),
            host=host,
            trusted_proxies=_networks(setting("trusted_proxy") or ""),
            tables_per_hour=int(per_hour or cls.tables_per_hour),
            new_table_password=setting("new_table_password"),
            in_container=setting("in_container") not in (None, "0"),
        )


def settings() -> Settings:
    current: Settings = current_app.config["SETTINGS"]
    return current


def _networks(listed: str) -> tuple[Network, ...]:
    try:
        return tuple(ip_network(each, strict=False) for each in listed.replace(",", " ").split())
    except ValueError as error:
        raise SetupError(
            "--trusted-proxy takes IP addresses or networks, such as 127.0.0.1."
        ) from error


def _origin(url: str) -> str:
    """The URL as a browser would name it in an Origin header."""
    trouble = SetupError("--public-url takes an address with no path, such as https://uno.example.")
    try:
        parts = urlsplit(url.strip().lower().rstrip("/"))
        usual_port = parts.port == {"http": 80, "https": 443}.get(parts.scheme)
    except ValueError as error:
        raise trouble from error
    has_extras = parts.path or parts.query or parts.fragment or parts.username
    if parts.scheme not in ("http", "https") or not parts.hostname or has_extras:
        raise trouble
    return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if usual_port else parts.netloc}"
