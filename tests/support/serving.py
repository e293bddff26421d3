"""Real servers on loopback: in a thread of the test, or as the command."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from scorekeeper.server.listening import listen
from scorekeeper.server.run import Server

COMMAND = (sys.executable, "-m", "scorekeeper")


@dataclass
class Running:
    port: int
    process: subprocess.Popen | None = None
    said: str = ""
    uvicorn: Server | None = None

    @property
    def url(self):
        """A plain-HTTP name: browsers would treat 127.0.0.1 as secure."""
        return f"http://table.test:{self.port}"


@contextmanager
def serving(app, port=0, tls=None):
    server = Server(app, tls=tls)
    with listen("127.0.0.1", port) as listening:
        running = Running(listening.getsockname()[1], uvicorn=server)
        thread = threading.Thread(target=server.serve_on, args=[listening])
        thread.start()
        try:
            eventually(lambda: server.started)
            yield running
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def command_serving(*arguments, port=0, command=COMMAND, **options):
    process = subprocess.Popen(
        [*command, *map(str, arguments), "--host", "127.0.0.1", "--port", str(port)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1", **options.pop("env", {})},
        **options,
    )
    try:
        said = ""
        while "Ctrl-C" not in said:
            line = process.stdout.readline()
            assert line, said
            said += line
        yield Running(int(re.search(r"127\.0\.0\.1:(\d+)", said)[1]), process, said)
    finally:
        process.terminate()
        process.wait(10)
        process.stdout.close()


def http_client(server):
    """A function that fetches a path, or posts fields to it, keeping cookies as it goes."""
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def fetch(path, **fields):
        body = urlencode(fields).encode() if fields else None
        with opener.open(f"http://127.0.0.1:{server.port}{path}", body, timeout=10) as response:
            return response.read().decode(errors="replace")

    return fetch


def find_nginx():
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def eventually(condition, seconds=30, every=0.01):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(every)
    return outcome
