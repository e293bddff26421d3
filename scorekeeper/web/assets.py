"""Serves static files, under addresses that change whenever they do, so phones can cache them."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from flask import Flask, Response, abort, current_app

from scorekeeper.i18n import CATALOGUES, ENGLISH, catalogue, current_language, languages, speaking

# Spelled out, as Windows takes these from a registry that often has .js wrong.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_FETCHED_LATER = ("static/js/offline/", "static/js/pages/", "static/js/reference/")
_as_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))


@dataclass(frozen=True)
class Assets:
    files: dict[str, bytes]
    digest: str  # changes whenever a static file, a template or a catalogue does

    @property
    def release(self) -> str:
        """Ends a frame's tag. An open board reloads when its scripts or its language change."""
        return f"{self.digest}.{current_language.get()}"

    def url(self, name: str) -> str:
        return f"/static/{self.digest}/{name}"

    def words_url(self, part: str) -> str:
        """The scripts' words in this language: the "first" that a board needs, or the "rest"."""
        return self.url(f"{part}/{current_language.get()}.js")


def install(app: Flask, folder: Path) -> None:
    def load() -> None:
        app.extensions["assets"] = _load_all(folder, Path(str(app.template_folder)))

    load()
    if app.debug:
        app.before_request(load)
    app.jinja_env.globals.update(asset=lambda name: assets().url(name), assets=assets)
    app.add_url_rule("/static/<release>/<path:name>", "static", _serve)


def assets() -> Assets:
    loaded: Assets = current_app.extensions["assets"]
    return loaded


def _serve(release: str, name: str) -> Response:
    part, _, language = name.removesuffix(".js").partition("/")
    is_words = part in ("first", "rest") and language in languages() and name.endswith(".js")
    body = _words(part, language, assets().digest) if is_words else assets().files.get(name)
    if body is None:
        abort(404)
    response = Response(body, mimetype=_TYPES[Path(name).suffix])
    if release == assets().digest:
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response


def _load_all(static: Path, templates: Path) -> Assets:
    """A script or style sheet is asked for by its source's name, and sent as it was built."""
    files = {
        path.relative_to(static).as_posix().removeprefix("dist/"): path.read_bytes()
        for folder in ("dist", "icons", "vendor")
        for path in sorted((static / folder).rglob("*"))
        if path.suffix in _TYPES
    }
    digest = hashlib.sha256(b"".join(files.values()))
    for path in (*sorted(templates.rglob("*.html")), *CATALOGUES.values()):
        digest.update(path.read_bytes())
    return Assets(files, digest.hexdigest()[:8])


@cache
def _words(part: str, language: str, _release: str) -> bytes:
    """Messages for static/js/ui/i18n.js, and with the rest, the markup of an offline board."""
    texts = {
        (f"{each.context}|" if each.context else "")
        + (each.id if isinstance(each.id, str) else each.id[0]): each.string
        for each in (catalogue(language) if language != ENGLISH else ())
        if _part_with([path for path, _line in each.locations]) == part
    }
    script = f"self.catalogue=Object.assign(self.catalogue||{{}},{_as_json(texts)});"
    if part == "rest":
        with speaking(language):
            markup = current_app.jinja_env.get_template("board/_templates.html").render()
        script += f'document.body.insertAdjacentHTML("beforeend",{_as_json(markup)})'
    return script.encode()


def _part_with(sources: list[str]) -> str | None:
    scripts = [path for path in sources if path.startswith("static/js/")]
    is_first = not all(path.startswith(_FETCHED_LATER) for path in scripts)
    return "first" if is_first else "rest" if scripts else None
