"""The headers that every answer carries."""

from flask import Flask, Response, request

from scorekeeper import clock

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def install(app: Flask) -> None:
    app.after_request(_protect)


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
