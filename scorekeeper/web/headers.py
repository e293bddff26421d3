"""What every request is checked for, and what every answer carries."""

import gzip
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

from scorekeeper.ledger import clock
from scorekeeper.web.settings import settings

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_WORTH_COMPRESSING = 400  # bytes


def install(app: Flask) -> None:
    app.before_request(_refuse_writes_from_other_sites)
    app.after_request(_protect)
    app.after_request(_compress)


def is_write() -> bool:
    return request.method not in ("GET", "HEAD", "OPTIONS")


def _refuse_writes_from_other_sites() -> None:
    """Browsers name their Origin on every write. A form token would expire on a waiting entry."""
    origin = request.headers.get("Origin")
    if not is_write() or origin is None or origin == settings().public_url:
        return
    if origin.lower().partition("://")[2] != urlsplit(request.host_url).netloc.lower():
        abort(403, "That came from another site, so nothing was changed.")


def _protect(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "private, no-cache")
    if request.endpoint == "static":
        return response
    response.headers["X-Content-Type-Options"] = "nosniff"
    # Tells a page's scripts that this is no captive portal or proxy speaking, and the time.
    response.headers["Scorekeeper"] = str(clock.milliseconds(clock.now()))
    if response.status_code == 303:
        response.set_data(b"")  # nobody reads it, and a first load has two
    elif response.mimetype == "text/html" and response.status_code != 204:
        response.headers["Content-Security-Policy"] = POLICY
        response.headers["Referrer-Policy"] = "same-origin"
    return response


def _compress(response: Response) -> Response:
    if request.endpoint == "static" or response.is_streamed:
        return response
    if (response.content_length or 0) >= _WORTH_COMPRESSING:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.set_data(gzip.compress(response.get_data(), compresslevel=6, mtime=0))
            response.content_encoding = "gzip"
    return response
