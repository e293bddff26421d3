"""Refuses a write that another site's page has sent."""

from urllib.parse import urlsplit

from flask import Flask, abort, request

from scorekeeper.i18n import _
from scorekeeper.web.settings import settings


def install(app: Flask) -> None:
    app.before_request(_refuse_writes_from_other_sites)


def is_write() -> bool:
    return request.method not in ("GET", "HEAD", "OPTIONS")


def _refuse_writes_from_other_sites() -> None:
    """Browsers name their Origin on every write. A form token would expire on a waiting entry."""
    origin = request.headers.get("Origin")
    if not is_write() or origin is None or origin == settings().public_url:
        return
    if origin.lower().partition("://")[2] != urlsplit(request.host_url).netloc.lower():
        abort(403, _("That came from another site, so nothing was changed."))
