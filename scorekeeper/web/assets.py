"""Serves static files, under addresses that change whenever they do, so phones can cache them."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, current_app

from scorekeeper.i18n import CATALOGUES, ENGLISH, catalogue, current_language

# Spelled out, as Windows takes these from a registry that often has .js wrong.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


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

    def catalogue_url(self) -> str | None:
        language = current_language.get()
        return None if language == ENGLISH else self.url(f"catalogues/{language}.js")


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
    language = Path(name).stem
    is_catalogue = language in CATALOGUES and name == f"catalogues/{language}.js"
    body = _catalogue(language) if is_catalogue else assets().files.get(name)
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
def _catalogue(language: str) -> bytes:
    """The scripts' messages in one language, for static/js/ui/i18n.js."""
    texts = {
        (f"{each.context}|" if each.context else "")
        + (each.id if isinstance(each.id, str) else each.id[0]): each.string
        for each in catalogue(language)
        if any(path.startswith("static/js/") for path, _line in each.locations)
    }
    script = f"self.catalogue={json.dumps(texts, ensure_ascii=False, separators=(',', ':'))}"
    return script.encode()
