"""Passes on what other processes have saved: another server, an import or a restore."""

import threading
from collections.abc import Collection

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.ledger import notices, tables
from scorekeeper.ledger.database import db
from scorekeeper.server.hub import Hub
from scorekeeper.web import frames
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
        if slug not in current:
            hub.close(slug)
        elif current[slug] > shown[slug] and (frame := frames.draw_unasked(app, slug)):
            hub.push(frame)


def follow_notices(app: Flask, hub: Hub, stop: threading.Event) -> None:
    """Runs in a thread of its own, as async psycopg rejects uvicorn's loop on Windows."""
    with app.app_context():
        url = db.engine.url
    while notices.are_sent(url) and not stop.is_set():
        try:
            for slugs in notices.listen(url, stop):
                catch_up(app, hub, slugs)
        except (notices.Disconnected, SQLAlchemyError):
            log.warning("Lost the database; trying again.")
            stop.wait(RETRY_SECONDS)
