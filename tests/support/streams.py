"""The live stream and the entries route, over real sockets."""

import json
import zlib
from contextlib import closing, contextmanager
from http.client import HTTPConnection


def cookie_of(device):
    name = f"table-{device.slug}"
    return f"{name}={device.client.get_cookie(name).value}"


@contextmanager
def stream(server, device, query="", gzip=False):
    """The frames that one listener gets."""
    headers = {"Cookie": cookie_of(device), "Accept-Encoding": "gzip" if gzip else "identity"}
    headers["Accept-Language"] = device.client.environ_base.get("HTTP_ACCEPT_LANGUAGE", "")
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=10)) as connection:
        connection.request("GET", f"/t/{device.slug}/stream{query}", headers=headers)
        response = connection.getresponse()
        assert response.status == 200
        yield frames(response, zlib.decompressobj(31) if gzip else None)


def frames(response, unzipper):
    waiting = b""
    while chunk := response.read1():
        *events, waiting = (waiting + (unzipper.decompress(chunk) if unzipper else chunk)).split(
            b"\n\n"
        )
        for event in events:
            if event.startswith(b"event: frame"):
                yield json.loads(event.partition(b"data: ")[2])
    assert not unzipper or unzipper.eof


def deliver(port, device, delivery):
    """The status of the answer."""
    headers = {"Cookie": cookie_of(device), "Content-Type": "application/json"}
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("POST", f"/t/{device.slug}/entries", json.dumps(delivery), headers)
        return json.load(connection.getresponse()).get("status")
