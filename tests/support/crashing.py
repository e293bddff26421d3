"""Servers to kill. They are forked from a warm process, so a hundred cost little."""

import multiprocessing
from contextlib import contextmanager
from pathlib import Path

from scorekeeper.db import schema
from scorekeeper.server.listening import listen
from scorekeeper.server.run import Server
from scorekeeper.web.app import build_app
from scorekeeper.web.settings import Settings

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload([__name__, "tests.support.warm_up"])


@contextmanager
def doomed_server(folder, database, migrations=None):
    """Yields the process, and a pipe that gives its port once it is ready."""
    port, child_end = _context.Pipe()
    process = _context.Process(target=_serve, args=(folder, database, migrations, child_end))
    process.start()
    try:
        yield process, port
    finally:
        process.kill()
        process.join()


def _serve(folder, database, migrations, pipe):
    schema.MIGRATIONS = migrations or schema.MIGRATIONS
    app = build_app(Settings(data=Path(folder), database=database, host="127.0.0.1"))
    listening = listen("127.0.0.1", 0)
    pipe.send(listening.getsockname()[1])
    Server(app).serve_on(listening)
