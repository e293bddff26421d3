import itertools
import random
import signal
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from http.client import HTTPConnection, HTTPException

import pytest

from tests.support.crashing import doomed_server
from tests.support.serving import command_serving, eventually
from tests.support.streams import cookie_of, deliver, stream
from tests.support.uploading import import_request


@pytest.mark.process
@pytest.mark.long
def test_a_hundred_kills_during_saves_lose_and_double_nothing(host, database, tmp_path):
    """One phone sends hand after hand, again after any failure, as the outbox does."""
    host.start("Ann, Ben").do("rules", ending="when-told")
    chance, game = random.Random(9), host.board.id
    hands = ({"Ann": "out", "Ben": number} for number in itertools.count(1))
    deliveries = (
        {"game": game, "hand": hand["Ben"], "changes": [host.change(hand)]} for hand in hands
    )
    waiting, acknowledged = next(deliveries), 0

    for _ in range(100):
        with doomed_server(tmp_path, database) as (process, pipe):
            port = pipe.recv()
            assert deliver(port, host, waiting) == "saved"
            threading.Timer(chance.uniform(0, 0.04), process.kill).start()
            try:
                while True:
                    acknowledged, waiting = waiting["hand"], next(deliveries)
                    assert deliver(port, host, waiting) == "saved"
            except (OSError, HTTPException, ValueError):
                pass
        assert len(host.hands(game)) in (acknowledged, acknowledged + 1)

    assert host.hands(game)[:acknowledged] == [
        {"Ann": "out", "Ben": n} for n in range(1, acknowledged + 1)
    ]
    logged = [text for _, _, text in host.get("export.json").json["log"] if "went out" in text]
    assert len(logged) == len(set(logged)) == len(host.hands(game))


def test_twenty_writers_on_one_hand_leave_one_consistent_result(server, host):
    names, game = ["Ann", "Ben", "Cy", "Dee", "Eli"], host.board.id
    versions = [dict.fromkeys(names, writer) | {names[writer % 5]: "out"} for writer in range(20)]
    deliveries = [{"game": game, "hand": 1, "changes": [host.change(each)]} for each in versions]
    together = threading.Barrier(20)

    def write(delivery):
        together.wait()
        return deliver(server.port, host, delivery)

    with ThreadPoolExecutor(20) as writers:
        answers = list(writers.map(write, deliveries))
    assert sorted(answers) == ["clash"] * 19 + ["saved"]
    assert host.hands() == [versions[answers.index("saved")]]


def test_twenty_writers_of_one_entry_each_are_all_kept(server, host):
    names = [f"P{number}" for number in range(20)]
    game = host.start(",".join(names), arrangement="together").board.id
    hand = {name: number or "out" for number, name in enumerate(names)}
    deliveries = [
        {"game": game, "hand": 1, "changes": [host.change({name: hand[name]})]} for name in names
    ]
    with ThreadPoolExecutor(20) as writers:
        assert set(writers.map(lambda each: deliver(server.port, host, each), deliveries)) == {
            "saved"
        }
    assert host.hands() == [hand]


@pytest.mark.sqlite_only
@pytest.mark.process
def test_ctrl_c_ends_open_streams_and_exits_quietly(host, tmp_path):
    with command_serving("--data", tmp_path) as server, stream(server, host) as heard:
        next(heard)
        server.process.send_signal(signal.SIGINT)
        assert list(heard) == []
        assert (server.process.wait(20), server.process.stdout.read()) == (0, "")


@pytest.mark.sqlite_only
@pytest.mark.process
@pytest.mark.long
def test_ctrl_c_does_not_wait_for_an_import_and_leaves_none_of_it(host, tmp_path):
    days = (date(2020, 1, 1) + timedelta(days=hand // 30) for hand in range(20_000))
    preview = host.upload("Date,Ann,Ben\n" + "".join(f"{day},-25,7\n" for day in days))
    progress = f"/progress/{preview.rpartition('/')[2]}"
    address, page = f"/t/{host.slug}/{preview}", host.get(preview).text
    path, headers, body = import_request(address, cookie_of(host), page)
    with (
        command_serving("--data", tmp_path) as server,
        closing(HTTPConnection("127.0.0.1", server.port)) as importer,
        socket.create_connection(("127.0.0.1", server.port)) as stalled,
    ):
        importer.request("POST", path, body, headers)
        stalled.sendall(b"POST /import HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n")
        eventually(lambda: host.client.get(progress).json["stored"], seconds=120)
        with closing(sqlite3.connect(tmp_path / "scorekeeper.db", timeout=30)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")  # so that it cannot finish meanwhile
            server.process.send_signal(signal.SIGINT)
            assert (server.process.wait(20), server.process.stdout.read()) == (0, "")
    assert host.history() == []
