"""Every failure ends as a plain sentence, in the form that the asker can use."""

from flask import (
    Flask,
    Response,
    g,
    get_template_attribute,
    jsonify,
    make_response,
    render_template,
    request,
)
from werkzeug.exceptions import Forbidden, HTTPException, RequestEntityTooLarge, TooManyRequests

from scorekeeper.db.errors import DATABASE_FAILURES, is_busy, reason_for
from scorekeeper.db.session import db
from scorekeeper.i18n import N_, _
from scorekeeper.ledger.actions.games import Crowded
from scorekeeper.ledger.models import Missing
from scorekeeper.rules.limits import REQUEST_BYTES
from scorekeeper.rules.refusal import Refused
from scorekeeper.web import forms
from scorekeeper.web.damage import advice_for_this_device, damage_watch
from scorekeeper.web.heavy_jobs import TooBusy
from scorekeeper.web.logs import log
from scorekeeper.web.presenters.game import GameView
from scorekeeper.web.security import cookies
from scorekeeper.web.security.access import Deleted, visit

_DISK_FAILURE = N_("The server's disk is full or failing. Ask the host to check it.")
_HEADINGS = {
    # Translators: Heads an error page: this device has not joined the table.
    403: N_("Join first"),
    404: N_("Nothing here"),
    500: N_("Something broke"),
    # Translators: Heads an error page: try again later.
    429: N_("Not just now"),
    503: N_("Can't save now"),
}
_PLAIN_WORDS = {
    404: N_("There is no such page."),
    405: N_("That address doesn't work that way."),
    500: N_("That went wrong on our side. Try again, and tell the host if it goes on."),
}


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(Crowded, _crowded)
    app.register_error_handler(forms.AskFirst, _question)
    for failure in DATABASE_FAILURES:
        app.register_error_handler(failure, _database_failure)
    app.register_error_handler(OSError, _file_failure)


def wants_json() -> bool:
    best = request.accept_mimetypes.best_match(["text/html", "application/json"])
    return request.is_json or best == "application/json"


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if status == 500 and (damage := _damage()):
        return damage
    heading = _heading(404) if isinstance(error, Deleted) else None
    response = _answer(_in_words(error), status, heading=heading)
    response.headers.extend(h for h in error.get_headers() if h[0] != "Content-Type")
    return response


def _in_words(error: HTTPException) -> str:
    """Never Werkzeug's own description, which is in English and for programmers."""
    match error:
        case Deleted():
            return _("This table has been deleted.")
        case TooBusy():
            return _("The server is busy with other big files. Try again in a minute.")
        case Forbidden() | TooManyRequests() if error.description != type(error).description:
            return str(error.description)  # only we give these two a description
        case RequestEntityTooLarge():
            limit = request.max_content_length or REQUEST_BYTES
            if limit >> 20:
                return _("That is too much to send: the limit is %(size)s MB.", size=limit >> 20)
            return _("That is too much to send: the limit is %(size)s KB.", size=limit >> 10)
    if error.code in _PLAIN_WORDS:
        return _(_PLAIN_WORDS[error.code])
    return _("The server can't use that request. Reload the page, and try again.")


def _heading(status: int) -> str:
    return _(_HEADINGS[status]) if status in _HEADINGS else _("That didn't work")


def _refused(refusal: Refused) -> Response:
    return _answer(refusal.message, 404 if isinstance(refusal, Missing) else 422)


def _crowded(crowded: Crowded) -> Response:
    db.session.rollback()
    view = crowded.game_id and GameView.of(visit().table.game(crowded.game_id))
    return forms.panel("games/_crowded.html", 409, crowded=crowded, view=view)


def _question(question: forms.AskFirst) -> Response:
    db.session.rollback()
    return forms.panel(question.template, 409, **question.context)


def _database_failure(error: Exception) -> Response:
    reason = reason_for(error)
    log.error("The database failed: %s", reason)
    if not is_busy(error) and (damage := _damage()):
        return damage
    if "full" in reason or "space" in reason or "I/O" in reason:
        return _answer(_(_DISK_FAILURE), 503)
    if "read-only" in reason or "readonly" in reason:
        return _answer(_("The server's database is read-only. Ask the host to check it."), 503)
    return _answer(_("The server's database is busy or out of reach. Try again in a moment."), 503)


def _damage() -> Response | None:
    db.session.rollback()
    if not damage_watch().look(suspicious=True):
        return None
    message = _("The server's database is damaged. Ask the host to restore a backup.")
    return _answer(message, 503, for_the_host=advice_for_this_device())


def _file_failure(error: OSError) -> Response:
    if error.errno is None:
        raise error  # not the system's: a missing template, say
    log.error("A file failed: %s", error.strerror)
    return _answer(_(_DISK_FAILURE), 503)


def _answer(
    message: str, status: int, *, heading: str | None = None, for_the_host: str | None = None
) -> Response:
    db.session.rollback()
    if forms.from_htmx():
        response = Response(message, status, {"HX-Reswap": "none"}, mimetype="text/plain")
        return forms.signal(response, "refused", text=message)
    if wants_json():
        body = {"error": message}
        if for_the_host:  # for static/js/pages/host-notices.js
            body["html"] = get_template_attribute("parts.html", "restore_advice")(for_the_host)
        return make_response(jsonify(body), status)
    heading = heading or _heading(status)
    # Drawn without the table, as the database may be what failed.
    page = render_template(
        "error.html", heading=heading, message=message, advice=for_the_host, way_back=_way_back()
    )
    return make_response(page, status)


def _way_back() -> str | None:
    """The table that the visitor was probably at, judged by the address and cookies alone."""
    if "slug" in g and "visit" not in g and request.url_rule:
        return None  # that table has just turned them away
    own = cookies.carried()
    came_from = f"{request.path} {request.referrer}"
    return next(
        (slug for slug in own if f"/t/{slug}/" in came_from),
        cookies.last_table() or next(iter(own), None),
    )
