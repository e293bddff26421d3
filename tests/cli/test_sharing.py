"""`--share`, with a stand-in for Tailscale. See also browser/sync/test_shared.py."""

import os
import re
import signal

import pytest

from tests.support.postgres import free_port
from tests.support.serving import command_serving, eventually, http_client
from tests.support.tailscale import ENABLE_LINK, LOGIN_LINK, StandIn
from tests.support.tls import issue

pytestmark = pytest.mark.skipif(os.name != "posix", reason="The stand-in is a shell script.")


@pytest.fixture
def tailscale(tmp_path):
    issue(tmp_path)
    return StandIn(tmp_path, free_port())


@pytest.fixture
def share(run, tmp_path):
    def refused(*more, env):
        outcome = run("--host=127.0.0.1", "--port=0", "--data", tmp_path, "--share", *more, env=env)
        assert (outcome.exit_code, outcome.output.count("Error:")) == (1, 1)
        return outcome.output

    return refused


@pytest.mark.parametrize(
    ("mood", "advice"),
    [
        ("logged out", ["Run `tailscale up`", LOGIN_LINK]),
        ("stopped", ["Run `tailscale up`", "doesn't appear to be running"]),
        ("not enabled", ["did not open a funnel", ENABLE_LINK]),
        ("denied", ["did not open a funnel", "tailscale set --operator"]),
    ],
)
def test_an_unwilling_tailscale_gets_one_message_with_its_link(share, tmp_path, mood, advice):
    tailscale = StandIn(tmp_path, free_port(), mood)
    said = share(env=tailscale.env)
    assert [words for words in advice if words not in said] == []
    assert not tailscale.is_running


def test_so_does_a_missing_one_or_a_second_address(share, tailscale, tmp_path):
    assert "tailscale.com/download" in share(env={"PATH": str(tmp_path)})
    assert "Leave out --public-url" in share("--public-url=https://uno.example", env=tailscale.env)
    assert tailscale.pid is None


@pytest.mark.process
def test_nothing_is_shared_unasked(tailscale, tmp_path):
    with command_serving("--data", tmp_path, env=tailscale.env | {"SCOREKEEPER_SHARE": "0"}):
        assert tailscale.pid is None


@pytest.mark.process
@pytest.mark.parametrize("stop", ["SIGINT", "SIGHUP"])
def test_stopping_closes_the_funnel_and_keeps_the_local_address(tailscale, tmp_path, request, stop):
    was = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # in case the tests run under nohup
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, was))
    with command_serving("--data", tmp_path, env=tailscale.env | {"SCOREKEEPER_SHARE": "1"}) as up:
        assert f"On phones: {tailscale.url}\n" in up.said
        assert "That address is public" in up.said
        assert http_client(up)("/healthz") == "ok\n"
        assert tailscale.is_running
        up.process.send_signal(signal.Signals[stop])
        assert (up.process.wait(10), up.process.stdout.read()) == (0, "")
    assert not tailscale.is_running
    assert not (tmp_path / "address.json").exists()


@pytest.mark.process
def test_if_the_funnel_dies_the_terminal_says_so_and_the_local_address_goes_on(tailscale, tmp_path):
    with command_serving("--data", tmp_path, "--share", env=tailscale.env) as server:
        fetch = http_client(server)
        table = re.search(r"/t/\w+/", fetch("/tables", players="Ann, Ben"))[0]
        for page in ("invite", "print"):
            assert tailscale.url.removeprefix("https://") in fetch(table + page)
        os.kill(tailscale.pid, signal.SIGKILL)
        assert "Tailscale has stopped" in server.process.stdout.readline()
        eventually(lambda: tailscale.url not in fetch(table + "invite"))
