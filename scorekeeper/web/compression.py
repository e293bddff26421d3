"""Compresses pages. Static files and the live stream are compressed once, elsewhere."""

import gzip

from flask import Flask, Response, request

_WORTH_COMPRESSING = 400  # bytes


def install(app: Flask) -> None:
    app.after_request(_compress)


def _compress(response: Response) -> Response:
    if request.endpoint == "static" or response.is_streamed:
        return response
    if (response.content_length or 0) >= _WORTH_COMPRESSING:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.set_data(gzip.compress(response.get_data(), compresslevel=6, mtime=0))
            response.content_encoding = "gzip"
    return response
