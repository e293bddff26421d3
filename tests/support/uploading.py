"""A sheet sent over a real socket."""

import re
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart


def post(port, path, headers, body=b"", seconds=20):
    """The response, and its text."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=seconds)) as connection:
        connection.request("POST", path, body, headers)
        response = connection.getresponse()
        return response, response.read().decode()


def upload_sheet(port, slug, cookie, sheet, seconds=20):
    boundary, form = encode_multipart({"file": FileStorage(BytesIO(sheet), "sheet.csv")})
    headers = {"Cookie": cookie, "Content-Type": f"multipart/form-data; boundary={boundary}"}
    return post(port, f"/t/{slug}/import", headers, form, seconds)


def import_request(preview, cookie, page):
    """The path, headers and body with which a preview's page imports what it shows."""
    [shown] = re.findall(r'name="shown" value="(\w+)"', page)
    headers = {"Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded"}
    return f"{preview}/games", headers, f"shown={shown}".encode()
