"""The switch that sets one phone's language."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.i18n import languages
from scorekeeper.web.language import COOKIE
from scorekeeper.web.security import cookies

blueprint = Blueprint("language", __name__)


@blueprint.post("/language")
def choose() -> ResponseReturnValue:
    """Goes back to the table that the form names, or else to the home page."""
    if (language := request.form.get("language")) not in languages():
        abort(400)
    cookies.set_cookie(COOKIE, str(language))
    if (slug := request.form.get("table")) in cookies.carried():
        return redirect(url_for("players.show", slug=slug), 303)
    return redirect(url_for("home.show"), 303)
