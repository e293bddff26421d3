import json
import socket
import zlib
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import pytest

from tests.support.notation import REFERENCE_HAND


def cookie_of(device):
    name = f"table-{device.slug}"
    return f"{name}={device.client.get_cookie(name).value}"


@contextmanager
def stream(server, device, query="", gzip=False):
    """The frames that one listener gets."""
    headers = {"Cookie": cookie_of(device), "Accept-Encoding": "gzip" if gzip else "identity"}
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


@pytest.mark.parametrize("gzip", [False, True])
def test_a_listener_gets_the_whole_board_and_then_every_save(server, host, gzip):
    with stream(server, host.invite(role="watch"), gzip=gzip) as heard:
        assert "drawn by lot" in next(heard)["html"]
        host.enter(**REFERENCE_HAND)
        assert "99 in the last hand" in next(heard)["html"]
        host.do("codes", role="watch")
        assert list(heard) == []


def test_a_board_that_is_already_shown_is_not_sent_again(server, host):
    with stream(server, host, f"?shown={host.get('frame').json['tag']}") as heard:
        host.enter(Ann="out")
        assert "Waiting for" in next(heard)["html"]


def test_a_stream_ends_when_the_clock_alone_has_changed_the_board(server, host, clock, monkeypatch):
    monkeypatch.setattr("scorekeeper.server.stream.HEARTBEAT_SECONDS", 0.02)
    with stream(server, host) as heard:
        next(heard)
        clock.advance(days=1)
        assert list(heard) == []


def test_open_streams_hold_no_thread(server, host):
    with ExitStack() as open_streams:
        listeners = [open_streams.enter_context(stream(server, host)) for _ in range(40)]
        assert all("drawn by lot" in next(heard)["html"] for heard in listeners)
        assert ask(server, b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n").startswith(b"HTTP/1.1 200")


def ask(server, raw_request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection:
        connection.sendall(raw_request)
        return connection.recv(4096)


START = b"POST /tables HTTP/1.1\r\nHost: x\r\nContent-Type: application/x-www-form-urlencoded\r\n"


def test_a_stranger_gets_no_stream(server, host):
    request = f"GET /t/{host.slug}/stream HTTP/1.1\r\nHost: x\r\n\r\n".encode()
    assert ask(server, request).startswith(b"HTTP/1.1 403")


def test_a_chunked_body_arrives_whole(server):
    body = b"Transfer-Encoding: chunked\r\n\r\n8\r\nplayers=\r\n7\r\nAnn,Ben\r\n0\r\n\r\n"
    assert ask(server, START + body).startswith(b"HTTP/1.1 303")


def test_a_body_past_the_limit_is_refused_before_it_is_sent(server):
    assert ask(server, START + b"Content-Length: 999999999\r\n\r\n").startswith(b"HTTP/1.1 413")


def test_a_body_that_never_comes_is_given_up_on(server, monkeypatch):
    monkeypatch.setattr("scorekeeper.server.gateway.BODY_SECONDS", 0.05)
    assert ask(server, START + b"Content-Length: 10\r\n\r\n").startswith(b"HTTP/1.1 408")
