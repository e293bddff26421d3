from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.error import HTTPError

import pytest

from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND
from tests.support.serving import command_serving, http_client, serving
from tests.support.streams import deliver, stream

pytestmark = pytest.mark.postgres


def reference_hand(host, number):
    return {"game": host.board.id, "hand": number, "changes": [host.change(REFERENCE_HAND)]}


@pytest.mark.process
def test_two_servers_start_at_once_on_an_empty_database_and_share_a_table(
    postgres, make_app, tmp_path
):
    url = postgres.emptied()
    with ExitStack() as running, ThreadPoolExecutor() as starting:
        commands = [command_serving("--database", url, "--data", tmp_path / name) for name in "ab"]
        one, other = starting.map(running.enter_context, commands)
        host = Device(make_app(database=url)).start("Ann, Ben, Cy, Dee, Eli")
        host.do("rules", ending="when-told")
        with stream(other, host) as heard:
            next(heard)
            assert deliver(one.port, host, reference_hand(host, 1)) == "saved"
            assert "99 in the last hand" in next(heard)["html"]


@pytest.mark.process
def test_a_save_travels_by_notify_also_after_the_database_restarts(
    postgres, make_app, tmp_path, monkeypatch
):
    monkeypatch.setattr("scorekeeper.server.run.CATCH_UP_SECONDS", 3600)  # so only NOTIFY can tell
    url = postgres.emptied()
    app = make_app(database=url)
    host = Device(app).start("Ann, Ben, Cy, Dee, Eli")
    host.do("rules", ending="when-told")
    hands = [reference_hand(host, number) for number in (1, 2, 3, 4)]
    with (
        command_serving("--database", url, "--data", tmp_path) as writer,
        serving(app) as reader,
        stream(reader, host) as heard,
    ):
        next(heard)
        for hand in hands[:2]:
            assert deliver(writer.port, host, hand) == "saved"
            assert f">hand {hand['hand'] + 1}<" in next(heard)["html"]

        postgres.stop()
        try:
            assert deliver(writer.port, host, hands[2]) is None
            with pytest.raises(HTTPError, match="503"):
                http_client(writer)("/healthz")
        finally:
            postgres.start()
        for hand in hands[2:]:
            assert deliver(writer.port, host, hand) == "saved"
            assert f">hand {hand['hand'] + 1}<" in next(heard)["html"]
