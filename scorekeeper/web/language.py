"""Which language a phone gets: the one that it chose here, or else its browser's."""

from collections.abc import Iterable
from functools import cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from babel import Locale
from werkzeug.http import parse_accept_header, parse_cookie

from scorekeeper.i18n import ENGLISH, languages, speaking

COOKIE = "language"


def language_of(cookies: str, accepted: str) -> str:
    """From a request's Cookie and Accept-Language headers. Portugal gets Brazil's Portuguese."""
    known = languages()
    if (chosen := parse_cookie(cookies).get(COOKIE, "")) in known:
        return chosen
    by_tag = {_without_region(each): each for each in known}
    by_tag |= {html_tag(each).lower(): each for each in known}
    for tag, quality in parse_accept_header(accepted):  # the most wanted first
        language = by_tag.get(tag.lower()) or by_tag.get(_without_region(tag))
        if language and quality:
            return language
    return ENGLISH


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


def _without_region(language: str) -> str:
    return html_tag(language).partition("-")[0].lower()
