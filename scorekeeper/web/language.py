"""Which language a phone gets: the one that it chose here, or else its browser's."""

from collections.abc import Iterable
from functools import cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from babel import Locale, negotiate_locale
from werkzeug.http import parse_accept_header, parse_cookie

from scorekeeper.i18n import ENGLISH, languages, speaking

COOKIE = "language"
_STAND_INS = {"pt": "pt_BR", "pt_pt": "pt_BR"}


def language_of(cookies: str, accepted: str) -> str:
    """From a request's Cookie and Accept-Language headers."""
    known = languages()
    if (chosen := parse_cookie(cookies).get(COOKIE, "")) in known:
        return chosen
    wanted = [tag.replace("-", "_") for tag, quality in parse_accept_header(accepted) if quality]
    best = negotiate_locale(wanted, known, aliases=_STAND_INS)
    return str(Locale.parse(best)) if best else ENGLISH


def in_each_phones_language(app: WSGIApplication) -> WSGIApplication:
    def answer(request: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        headers = request.get("HTTP_COOKIE", ""), request.get("HTTP_ACCEPT_LANGUAGE", "")
        with speaking(language_of(*headers)):
            return app(request, start_response)

    return answer


def html_tag(language: str) -> str:
    return language.replace("_", "-")


@cache
def own_name(language: str) -> str:
    """As its speakers would look for it in a list: “Deutsch”."""
    name = Locale.parse(language).get_display_name() or language
    return name[0].upper() + name[1:]
