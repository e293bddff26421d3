"""The real server in a process of its own, with one route added: the baseline."""

import itertools
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from flask import Flask
from sqlalchemy import text

from scorekeeper.db.session import FOR_WRITING, db
from scorekeeper.server.listening import listen
from scorekeeper.server.process import tune
from scorekeeper.server.run import Server
from scorekeeper.web.app import build_app
from scorekeeper.web.live import frames
from scorekeeper.web.live.server import Frame, live_server
from scorekeeper.web.settings import Settings


@dataclass
class Served:
    port: int
    process: subprocess.Popen[bytes]

    def interrupt(self) -> float:
        """The seconds from Ctrl-C until it has gone."""
        started = time.perf_counter()
        self.process.send_signal(signal.SIGINT)
        self.process.wait(60)
        return time.perf_counter() - started

    def peak_megabytes(self) -> float | None:
        """Only Linux tells."""
        status = Path(f"/proc/{self.process.pid}/status")
        peak = re.search(r"VmHWM:\s+(\d+)", status.read_text()) if status.exists() else None
        return int(peak[1]) / 1024 if peak else None


@contextmanager
def fresh_app(database: str | None = None) -> Iterator[Flask]:
    with tempfile.TemporaryDirectory(prefix="scorekeeper-bench-") as folder:
        yield build_app(Settings(data=Path(folder), database=database, host="127.0.0.1"))


@contextmanager
def served(app: Flask) -> Iterator[Served]:
    database = app.config["SETTINGS"].database or ""
    command = [sys.executable, "-m", "benchmarks.server", app.instance_path, database]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield Served(int(process.stdout.readline()), process)
        finally:
            process.terminate()


def _add_baseline(app: Flask) -> None:
    """Commits one row, as durably as a save, and pushes 4 KB to a table's listeners."""
    filler, serial = random.Random(0).randbytes(2048).hex(), itertools.count()
    drawn: dict[str, Frame | None] = {}
    with app.app_context(), db.engine.execution_options(**FOR_WRITING).begin() as connection:
        connection.execute(text("CREATE TABLE IF NOT EXISTS baseline (n INTEGER)"))

    @app.post("/baseline/<name>")
    def baseline(name: str) -> str:
        frame = drawn[name] = drawn.get(name) or frames.draw_unasked(app, name)
        assert frame
        db.session.rollback()
        number = next(serial)
        with db.engine.connect().execution_options(**FOR_WRITING) as connection:
            connection.execute(text("INSERT INTO baseline VALUES (:n)"), {"n": number})
            connection.commit()
        version = replace(frame.version, release=str(number))
        live_server().push(replace(frame, version=version, html=filler))
        return "ok"


if __name__ == "__main__":
    _, data, url = sys.argv
    served_app = build_app(Settings(data=Path(data), database=url or None, host="127.0.0.1"))
    _add_baseline(served_app)
    socket = listen("127.0.0.1", 0)
    print(socket.getsockname()[1], flush=True)
    tune()
    Server(served_app).serve_on(socket)
