"""Compresses answers. The live stream is compressed by the server itself."""

import gzip
from functools import lru_cache, partial

from flask import Flask, Response, request

_WORTH_COMPRESSING = 400  # bytes
_gzip_page = partial(gzip.compress, compresslevel=6, mtime=0)
_gzip_static_file = lru_cache(256)(partial(gzip.compress, mtime=0))


def install(app: Flask) -> None:
    app.after_request(_compress)


def _compress(response: Response) -> Response:
    if response.is_streamed or response.mimetype == "image/png":
        return response
    if (response.content_length or 0) >= _WORTH_COMPRESSING:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            compress = _gzip_static_file if request.endpoint == "static" else _gzip_page
            response.set_data(compress(response.get_data()))
            response.content_encoding = "gzip"
    return response
