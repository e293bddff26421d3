"""Phones that go quiet halfway, and the limits that they would otherwise use up."""

import errno
import io
import socket
from contextlib import ExitStack, contextmanager, suppress

import pytest
from flask import Response

from tests.support.device import Device
from tests.support.serving import command_serving, eventually, serving
from tests.support.streams import cookie_of, deliver, stream
from tests.support.uploading import upload_sheet

SHEET = b"Ann,Ben\n" + b"-25,7\n" * 100_000


@contextmanager
def stalled(server, request):
    """A connection that sends this much, and then neither sends nor reads."""
    with socket.socket() as connection:
        connection.settimeout(20)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        connection.connect(("127.0.0.1", server.port))
        connection.sendall(request.encode())
        yield connection


def ann_goes_out(host, number=1):
    return {"game": host.board.id, "hand": number, "changes": [host.change({"Ann": "out"})]}


def upload(server, host):
    response, page = upload_sheet(server.port, host.slug, cookie_of(host), SHEET)
    return response.status, page


def test_stalled_uploads_and_readers_starve_nobody(server, host):
    cookie, table = f"Host: x\r\nCookie: {cookie_of(host)}\r\n", f"/t/{host.slug}"
    stalls = [
        f"POST {table}/entries HTTP/1.1\r\n{cookie}Content-Length: 500\r\n\r\n{{",
        f"POST {table}/import HTTP/1.1\r\n{cookie}Content-Length: 5000000\r\n\r\n--",
        f"GET {table}/stream HTTP/1.1\r\n{cookie}\r\n",
        "GET /rules HTTP/1.1\r\nHost: x\r\n\r\n" * 4,
        "GET /heal",
    ]
    with ExitStack() as connections:
        for request in stalls * 12:
            connections.enter_context(stalled(server, request))
        with stream(server, host) as heard:
            next(heard)
            for number in range(1, 6):
                assert deliver(server.port, host, ann_goes_out(host, number)) == "saved"
                assert f">hand {number}<" in next(heard)["html"]
        assert upload(server, host)[0] == 303


@pytest.mark.sqlite_only
@pytest.mark.process
def test_an_endless_request_and_an_unread_answer_are_dropped_but_a_quiet_stream_is_not(
    app, monkeypatch
):
    monkeypatch.setattr("scorekeeper.server.stalls.PATIENCE_SECONDS", 0.3)
    monkeypatch.setattr("scorekeeper.server.run.TICKS_BETWEEN_STALL_CHECKS", 1)
    app.add_url_rule("/big", view_func=lambda: Response(bytes(30_000_000)))
    host = Device(app).start("Ann, Ben")
    endless = ["", "GET /heal", "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\nGET /heal"]
    with serving(app) as server, stream(server, host) as heard, ExitStack() as stack:
        next(heard)
        unread = stack.enter_context(stalled(server, "GET /big HTTP/1.1\r\nHost: x\r\n\r\n"))
        assert unread.recv(12) == b"HTTP/1.1 200"
        for connection in [stack.enter_context(stalled(server, sent)) for sent in endless]:
            with suppress(ConnectionResetError):
                while connection.recv(4096):
                    pass
        eventually(lambda: len(server.uvicorn.server_state.connections) == 1)
        assert deliver(server.port, host, ann_goes_out(host)) == "saved"
        assert "Waiting for" in next(heard)["html"]


@pytest.mark.sqlite_only
@pytest.mark.process
def test_a_shells_low_limit_on_open_files_turns_no_phone_away(host, tmp_path):
    resource = pytest.importorskip("resource")
    host.do("rules", ending="when-told")

    def lower_the_limit():
        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, hard))

    with (
        command_serving("--data", tmp_path, preexec_fn=lower_the_limit) as server,
        ExitStack() as streams,
    ):
        listeners = [streams.enter_context(stream(server, host)) for _ in range(80)]
        assert all("drawn by lot" in next(heard)["html"] for heard in listeners)
        assert deliver(server.port, host, ann_goes_out(host)) == "saved"
        assert all("Waiting for" in next(heard)["html"] for heard in listeners)


@pytest.mark.sqlite_only
def test_a_file_that_stops_halfway_gives_way_to_one_that_needs_its_room(server, host, monkeypatch):
    monkeypatch.setattr("scorekeeper.server.bodies.MOST_HELD", 1_000_000)
    head = "POST /import HTTP/1.1\r\nHost: x\r\nContent-Length: 999999\r\n\r\n"
    with stalled(server, head + "x" * 999_998) as connection:
        uploads = server.uvicorn.gateway._bodies._uploads
        eventually(lambda: [each.length for each in uploads.copy()] == [999_998])
        assert deliver(server.port, host, ann_goes_out(host)) == "saved"
        assert upload(server, host)[0] == 303
        connection.sendall(b"x")
        assert connection.recv(12) == b"HTTP/1.1 429"


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "first_to_fail",
    [
        "scorekeeper.server.bodies.SpooledTemporaryFile",
        "werkzeug.formparser.SpooledTemporaryFile",
        "pathlib.Path.write_bytes",
    ],
)
def test_a_file_that_meets_a_full_disk_is_told_so(server, host, monkeypatch, first_to_fail):
    class FullDisk(io.BytesIO):
        def write(self, _data):
            raise OSError(errno.ENOSPC, "No space left on device")

    def fail(*arguments, **_options):
        return FullDisk().write(b"") if arguments else FullDisk()

    with monkeypatch.context() as patch:
        patch.setattr(first_to_fail, fail)
        status, page = upload(server, host)
    assert (status, "disk is full" in page) == (503, True)
    assert upload(server, host)[0] == 303
