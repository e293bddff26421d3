"""The commands that serve."""

import tempfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from flask import Flask

from scorekeeper.cli.options import serving_options
from scorekeeper.db.errors import SetupError
from scorekeeper.ledger.demo import play_some_weeks
from scorekeeper.server import process
from scorekeeper.server.announcer import Announcer
from scorekeeper.server.funnel import Funnel, funnel_to
from scorekeeper.server.jobs import Job, housekeeping
from scorekeeper.server.listening import Certificate, listen
from scorekeeper.server.run import Server
from scorekeeper.web.app import build_app
from scorekeeper.web.settings import Settings


def serve(
    *,
    port: int,
    share: bool,
    tls_cert: str | None,
    tls_key: str | None,
    is_demo: bool = False,
    **options: Any,
) -> None:
    tls, settings = Certificate.checked(tls_cert, tls_key), Settings.gather(**options)
    if share and (tls or settings.public_url):
        raise SetupError("--share has its own address. Leave out --public-url and --tls-cert.")
    process.stop_as_for_ctrl_c()
    with ExitStack() as stack:
        sockets, funnel = [stack.enter_context(listen(settings.host, port))], None
        if share:
            sockets.append(stack.enter_context(listen("127.0.0.1", 0)))
            funnel = stack.enter_context(funnel_to(tunnel_port := sockets[1].getsockname()[1]))
            settings = replace(settings, public_url=funnel.url, tunnel_port=tunnel_port)
        app = build_app(settings)
        with app.app_context():
            path = f"/j/{play_some_weeks().join_code}" if is_demo else ""
        announcer = Announcer(
            settings, sockets[0].getsockname()[1], "https" if tls else "http", path
        )
        announcer.greet()
        process.tune()
        jobs = [Job("check the address", announcer.look_again, 10), *housekeeping(app)]
        if funnel:
            jobs.append(Job("watch the funnel", lambda: _watch(funnel, app, announcer), 0))
        Server(app, jobs, tls).serve_on(*sockets)
        process.exit_soon()


@click.command()
@serving_options
def demo(**options: Any) -> None:
    """Serve a throwaway table with some weeks of generated games."""
    with tempfile.TemporaryDirectory(prefix="scorekeeper-", ignore_cleanup_errors=True) as folder:
        database = f"sqlite:///{Path(folder) / 'demo.db'}"  # never SCOREKEEPER_DATABASE
        serve(data=folder, database=database, is_demo=True, **options)


def _watch(funnel: Funnel, app: Flask, announcer: Announcer) -> None:
    """Once it has stopped, the terminal and Invite go back to the local address."""
    if funnel.has_stopped and announcer.settings.public_url:
        announcer.stop_sharing(funnel.last_words)
        app.config["SETTINGS"] = announcer.settings
