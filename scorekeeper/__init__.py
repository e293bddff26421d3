"""Keep score of a game of UNO from the phones at the table."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app(
    *, data: str | Path | None = None, database: str | None = None, public_url: str | None = None
) -> Flask:
    """The whole product as a WSGI app. What is not given comes from SCOREKEEPER_* variables."""
    # Imported here so that the rules can be used without loading Flask.
    from scorekeeper.server.jobs import keep_house_between_requests
    from scorekeeper.web.app import build_app
    from scorekeeper.web.settings import Settings

    app = build_app(Settings.gather(data=data, database=database, public_url=public_url))
    keep_house_between_requests(app)
    return app
