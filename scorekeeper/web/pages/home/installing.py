"""What makes this an app that can be installed, and opened with no network."""

import json

from flask import Blueprint, Response, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.i18n import ENGLISH, _, languages, speaking
from scorekeeper.web.assets import assets
from scorekeeper.web.language import html_tag
from scorekeeper.web.pages.home.home import own_tables
from scorekeeper.web.security import cookies

blueprint = Blueprint("installing", __name__)
_WORKER = "js/service-worker.js"


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    """A browser asks for it with no cookies, so the page's link names the language."""
    language = asked if (asked := request.args.get("language", "")) in languages() else ENGLISH
    with speaking(language):
        description = _("Keep score of a game of UNO from the phones at the table.")
    icons = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable")]
    response = jsonify(
        id="/",
        name="Scorekeeper",
        short_name="Scorekeeper",
        description=description,
        lang=html_tag(language),
        start_url=url_for("installing.launch"),
        scope="/",
        display="standalone",
        background_color="#f7f5ee",
        theme_color="#f7f5ee",
        icons=[
            {
                "src": assets().url(f"icons/{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in icons
        ],
    )
    response.mimetype = "application/manifest+json"
    response.headers["Cache-Control"] = "max-age=86400"
    return response


@blueprint.get("/service-worker.js")
def worker() -> Response:
    """At the root, to cover every page. Its text changes with each release, which updates it."""
    files = assets().files
    kept = [assets().url(name) for name in files if name != _WORKER and not name.endswith(".png")]
    kept += map(assets().words_url, ("first", "rest"))
    build = json.dumps({"release": assets().digest, "assets": kept})
    script = f"self.build = {build};\n{files[_WORKER].decode()}"
    return Response(script, mimetype="text/javascript")


@blueprint.get("/app")
def launch() -> ResponseReturnValue:
    """Where the installed app opens: the last board, or the home page with its code box."""
    slug = cookies.last_table()
    still_in = any(table.slug == slug for table in own_tables())
    return redirect(url_for("board.show", slug=slug) if still_in else url_for("home.show"), 303)


@blueprint.get("/offline")
def offline() -> str:
    return render_template("installing/offline.html")
