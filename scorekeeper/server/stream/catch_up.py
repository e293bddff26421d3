"""Passes on what other processes have saved: another server, an import or a restore."""

import threading
from collections.abc import Collection

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.db import notify
from scorekeeper.db.session import db
from scorekeeper.ledger import tables
from scorekeeper.server.stream.hub import Hub
from scorekeeper.web.live import frames
from scorekeeper.web.logs import log

RETRY_SECONDS = 1.0


def catch_up(app: Flask, hub: Hub, slugs: Collection[str] | None = None) -> None:
    """Pushes a new frame to each table, or each of these, whose listeners are behind."""
    shown = {slug: rev for slug, rev in hub.revisions().items() if slugs is None or slug in slugs}
    if not shown:
        return
    with app.app_context():
        current = tables.revisions(shown)
    for slug in shown:
        if current.get(slug, -1) < shown[slug]:
            hub.close(slug)  # deleted, or restored: a new connection is told so
        elif current[slug] > shown[slug]:
            for language in hub.languages(slug):
                if frame := frames.draw_unasked(app, slug, language):
                    hub.push(frame)


def follow_other_processes(app: Flask, hub: Hub, stop: threading.Event) -> None:
    """Runs in a thread of its own, as async psycopg rejects uvicorn's loop on Windows."""
    with app.app_context():
        url = db.engine.url
    while notify.is_supported(url) and not stop.is_set():
        try:
            for slugs in notify.listen(url, stop):
                catch_up(app, hub, slugs)
        except (notify.Disconnected, SQLAlchemyError):
            log.warning("Lost the database; trying again.")
            stop.wait(RETRY_SECONDS)
        except Exception:
            log.exception("Could not pass on another process's change; trying again.")
            stop.wait(RETRY_SECONDS)
