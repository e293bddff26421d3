"""The commands that serve."""

import signal
import socket
import tempfile
from pathlib import Path
from typing import Any

import click
from flask import Flask

from scorekeeper.cli.options import serving_options
from scorekeeper.ledger.demo import play_some_weeks
from scorekeeper.server import process
from scorekeeper.server.announcer import Announcer
from scorekeeper.server.jobs import Job, housekeeping
from scorekeeper.server.listening import Certificate, listen
from scorekeeper.server.run import Server
from scorekeeper.web.app import build_app
from scorekeeper.web.settings import Settings


def serve(*, port: int, tls_cert: str | None, tls_key: str | None, **options: Any) -> None:
    tls = Certificate.checked(tls_cert, tls_key)
    settings = Settings.gather(**options)
    with listen(settings.host, port) as listening:
        _run(build_app(settings), listening, tls)


@click.command()
@serving_options
def demo(*, port: int, tls_cert: str | None, tls_key: str | None, **options: Any) -> None:
    """Serve a throwaway table with some weeks of generated games."""
    tls = Certificate.checked(tls_cert, tls_key)
    with (
        listen(options["host"], port) as listening,
        tempfile.TemporaryDirectory(prefix="scorekeeper-", ignore_cleanup_errors=True) as folder,
    ):
        database = f"sqlite:///{Path(folder) / 'demo.db'}"  # never SCOREKEEPER_DATABASE
        app = build_app(Settings.gather(data=folder, database=database, **options))
        with app.app_context():
            join_code = play_some_weeks().join_code
        _run(app, listening, tls, path=f"/j/{join_code}")


def _run(app: Flask, listening: socket.socket, tls: Certificate | None, path: str = "") -> None:
    scheme = "https" if tls else "http"
    announcer = Announcer(app.config["SETTINGS"], listening.getsockname()[1], scheme, path)
    # Stop as for Ctrl-C, so that the demo's folder is removed either way.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    announcer.greet()
    process.tune()
    jobs = [Job("check the address", announcer.look_again, 10), *housekeeping(app)]
    Server(app, jobs, tls).serve_on(listening)
    process.exit_soon()
