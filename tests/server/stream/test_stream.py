import socket
from contextlib import ExitStack

import pytest

from tests.support.notation import REFERENCE_HAND
from tests.support.streams import stream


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
    monkeypatch.setattr("scorekeeper.server.stream.connection.HEARTBEAT_SECONDS", 0.02)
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
    monkeypatch.setattr("scorekeeper.server.bodies.BODY_SECONDS", 0.05)
    assert ask(server, START + b"Content-Length: 10\r\n\r\n").startswith(b"HTTP/1.1 408")


def test_a_stream_hears_of_what_another_process_saved(server, host, make_app):
    with stream(server, host) as heard:
        next(heard)
        host.client.application = make_app()  # which pushes to nobody
        host.enter(**REFERENCE_HAND)
        assert "99 in the last hand" in next(heard)["html"]
        host.do("delete", confirm="Ann's table")
        assert list(heard) == []
