import re
import socket
import sqlite3
import ssl
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from tests.support.page import parse
from tests.support.phone import decode_qr
from tests.support.serving import command_serving, http_client
from tests.support.tls import issue

LOOPBACK = ("--host", "127.0.0.1")


def picture_of(terminal_output):
    halves = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), "\xa0": (0, 0)}
    lines = [line for line in terminal_output.splitlines() if "█" in line or "▀" in line]
    rows = [[halves[block][half] for block in line] for line in lines for half in (0, 1)]
    image = Image.frombytes("L", (len(rows[0]), len(rows)), bytes(v for row in rows for v in row))
    return image.resize((image.width * 8, image.height * 8), Image.Resampling.NEAREST)


@pytest.mark.process
def test_the_terminal_shows_the_address_and_a_qr_code_for_it(tmp_path):
    with command_serving("--data", tmp_path, "--public-url", "https://uno.example/") as server:
        assert "On phones: https://uno.example\n" in server.said
        assert decode_qr(picture_of(server.said)) == "https://uno.example"
        assert http_client(server)("/healthz") == "ok\n"


@pytest.mark.process
def test_it_serves_https_with_a_certificate_of_its_own(tmp_path):
    certificate = issue(tmp_path).certificate
    tls = ("--tls-cert", certificate.chain, "--tls-key", certificate.key)
    with command_serving("--data", tmp_path, *tls) as server:
        assert f"https://127.0.0.1:{server.port}" in server.said
        served = ssl.get_server_certificate(("127.0.0.1", server.port))
    assert served == Path(certificate.chain).read_text()


@pytest.mark.process
def test_the_demo_has_a_past_and_leaves_nothing_behind(tmp_path):
    real = {"SCOREKEEPER_DATA": str(tmp_path), "SCOREKEEPER_DATABASE": f"sqlite:///{tmp_path}/x.db"}
    with command_serving("demo", env=real) as server:
        fetch = http_client(server)
        who = parse(fetch(re.search(r"/j/\w+", server.said)[0]))
        table = who.one("form").attributes["action"].removesuffix("who")
        assert "Lunchroom Hanford · hand 4" in parse(fetch(table)).text
        assert "Older changes" in fetch(f"{table}log")
        folder = Path(re.search(r"Data: (.+)", server.said)[1])
        assert folder.exists()
    assert not folder.exists()
    assert list(tmp_path.iterdir()) == []


def test_a_port_in_use_gets_one_line(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = run(*LOOPBACK, "--port", port, "--data", tmp_path)
    assert outcome.exit_code == 1
    assert outcome.output == f"Error: Port {port} is in use. Choose another with --port.\n"


def unwritable(folder):
    (folder / "file").touch()
    return "--data", folder / "file" / "data"


def from_the_future(folder):
    with closing(sqlite3.connect(folder / "scorekeeper.db")) as connection, connection:
        connection.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    return ()


def not_a_database(folder):
    (folder / "scorekeeper.db").write_text("Dear diary, " * 100)
    return ()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (unwritable, "Can't write to"),
        (from_the_future, "newer Scorekeeper"),
        (lambda _: ("--database", "nonsense"), "--database takes a URL"),
        (lambda _: ("--public-url", "uno.example/x"), "--public-url takes an address"),
    ],
)
def test_a_bad_set_up_gets_one_line(run, tmp_path, spoil, words):
    outcome = run(*LOOPBACK, "--port", 0, "--data", tmp_path, *spoil(tmp_path))
    [line] = outcome.output.splitlines()
    assert outcome.exit_code == 1
    assert words in line


def test_a_file_that_is_no_database_gets_the_way_to_restore(run, tmp_path):
    outcome = run(*LOOPBACK, "--port", 0, "--data", tmp_path, *not_a_database(tmp_path))
    assert outcome.exit_code == 1
    assert "is damaged" in outcome.output
    assert "scorekeeper restore FILE" in outcome.output


@pytest.mark.sqlite_only
def test_tables_prints_every_tables_links_wherever_the_option_stands(run, host, tmp_path):
    elsewhere = {"SCOREKEEPER_DATA": str(tmp_path / "elsewhere")}
    outputs = {
        run("tables", "--data", tmp_path, *LOOPBACK).output,
        run("--data", tmp_path, *LOOPBACK, "tables", env=elsewhere).output,
        run("tables", *LOOPBACK, env={"SCOREKEEPER_DATA": str(tmp_path)}).output,
    }
    [output] = outputs
    assert output.startswith("Ann's table")
    for role in ("join", "watch", "host"):
        assert re.search(rf"{role} .* http://localhost:8000/j/{host.code(role)}\n", output)
