"""Static files, compressed once and cached for as long as they stay the same."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path

from flask import Flask, Response, abort, current_app, request

from scorekeeper.web import packing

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
    inside_others = packing.parts_of_others(paths)
    files = {
        path.relative_to(folder).as_posix(): _load(path, folder)
        for path in paths
        if path not in inside_others
    }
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


def _load(path: Path, folder: Path) -> Asset:
    if path.suffix == ".png":
        return Asset(_TYPES[".png"], path.read_bytes(), None)
    is_ours = path.suffix != ".svg" and folder / "vendor" not in path.parents
    body = packing.pack(path).encode() if is_ours else path.read_bytes()
    return Asset(_TYPES[path.suffix], body, gzip.compress(body, mtime=0))
