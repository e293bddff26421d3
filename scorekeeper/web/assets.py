"""Static files, kept small without a build step and cached for as long as they stay the same."""

import gzip
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from flask import Flask, Response, abort, current_app, request

# Spelled out, as Windows takes these from a registry that often has .js wrong.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
# Only comments that begin a line: no string or regular expression of ours does.
_COMMENT = re.compile(r"^[ \t]*(/\*.*?\*/|//[^\n]*)", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Asset:
    mimetype: str
    body: bytes
    gzipped: bytes | None


@dataclass(frozen=True)
class Assets:
    files: dict[str, Asset]
    release: str  # changes whenever a static file or a template does

    def url(self, name: str) -> str:
        return f"/static/{self.release}/{name}"


def install(app: Flask, folder: Path) -> None:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES)
    digest = hashlib.sha256()
    for path in (*paths, *sorted(Path(str(app.template_folder)).rglob("*.html"))):
        digest.update(path.read_bytes())
    files = {path.relative_to(folder).as_posix(): _load(path) for path in paths}
    app.extensions["assets"] = loaded = Assets(files, digest.hexdigest()[:8])
    app.jinja_env.globals.update(asset=loaded.url, release=loaded.release)
    app.add_url_rule("/static/<release>/<path:name>", "static", _serve)


def assets() -> Assets:
    loaded: Assets = current_app.extensions["assets"]
    return loaded


def _serve(release: str, name: str) -> Response:
    asset = assets().files.get(name) or abort(404)
    response = Response(asset.body, mimetype=asset.mimetype)
    if asset.gzipped:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.set_data(asset.gzipped)
            response.content_encoding = "gzip"
    if release == assets().release:
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response


def _load(path: Path) -> Asset:
    mimetype = _TYPES[path.suffix]
    if path.suffix == ".png":
        return Asset(mimetype, path.read_bytes(), None)
    body = path.read_bytes() if "vendor" in path.parts[-3:] else _trimmed(path).encode()
    return Asset(mimetype, body, gzip.compress(body, mtime=0))


def _trimmed(path: Path) -> str:
    """The file with its @imports in place, less comments and indentation."""
    text = _COMMENT.sub("", path.read_text(encoding="utf-8"))
    text = _IMPORT.sub(lambda found: _trimmed(path.parent / found[1]), text)
    return "\n".join(line.strip() for line in text.splitlines() if line.strip())
