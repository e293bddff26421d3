"""Serves static files, compressed once and cached for as long as they stay the same."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import zopfli.gzip
from flask import Flask, Response, abort, current_app, request

from scorekeeper.i18n import CATALOGUES, ENGLISH, catalogue, current_language
from scorekeeper.web.translated_scripts import translate_script

# Spelled out, as Windows takes these from a registry that often has .js wrong.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True)
class Asset:
    mimetype: str
    body: bytes


@dataclass(frozen=True)
class Assets:
    files: dict[str, Asset]
    digest: str  # changes whenever a static file, a template or a catalogue does

    @property
    def release(self) -> str:
        """Each language is a release of its own, so a phone that changes language starts afresh."""
        language = current_language.get()
        return self.digest if language == ENGLISH else f"{self.digest}.{language}"

    def url(self, name: str) -> str:
        return f"/static/{self.release}/{name}"


def install(app: Flask, folder: Path) -> None:
    def load() -> None:
        app.extensions["assets"] = _load_all(folder, Path(str(app.template_folder)))

    load()
    if app.debug:
        app.before_request(load)
    app.jinja_env.globals["asset"] = lambda name: assets().url(name)
    app.add_url_rule("/static/<release>/<path:name>", "static", _serve)


def assets() -> Assets:
    loaded: Assets = current_app.extensions["assets"]
    return loaded


def _serve(release: str, name: str) -> Response:
    """The language is in the address, since a copy is kept under that alone."""
    digest, _dot, language = release.partition(".")
    asset = assets().files.get(name) or abort(404)
    has_messages = language in CATALOGUES and name.startswith("js/")
    body = _translated(asset.body, language) if has_messages else asset.body
    response = Response(body, mimetype=asset.mimetype)
    if asset.mimetype != "image/png":
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.set_data(_gzipped(body))
            response.content_encoding = "gzip"
    if digest == assets().digest:
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response


def _load_all(static: Path, templates: Path) -> Assets:
    """A script or style sheet is asked for by its source's name, and sent as it was built."""
    files = {
        path.relative_to(static).as_posix().removeprefix("dist/"): Asset(
            _TYPES[path.suffix], path.read_bytes()
        )
        for folder in ("dist", "icons", "vendor")
        for path in sorted((static / folder).rglob("*"))
        if path.suffix in _TYPES
    }
    digest = hashlib.sha256(b"".join(asset.body for asset in files.values()))
    for path in (*sorted(templates.rglob("*.html")), *CATALOGUES.values()):
        digest.update(path.read_bytes())
    return Assets(files, digest.hexdigest()[:8])


@cache
def _translated(script: bytes, language: str) -> bytes:
    return translate_script(script.decode(), catalogue(language)).encode()


@cache
def _gzipped(body: bytes) -> bytes:
    """Zopfli is slow, but takes a kilobyte off the first load, and any browser can read it."""
    return bytes(zopfli.gzip.compress(body, numiterations=5))
