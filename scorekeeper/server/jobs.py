"""What a running server does by itself."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.db import backup
from scorekeeper.db.errors import reason_for
from scorekeeper.db.session import db
from scorekeeper.ledger.transfer import purge
from scorekeeper.web import uploads
from scorekeeper.web.logs import log


@dataclass
class Job:
    what: str
    do: Callable[[], object]
    every_seconds: float
    due_at: float = 0.0

    def run_if_due(self) -> None:
        if time.monotonic() < self.due_at:
            return
        try:
            self.do()
        except (OSError, sqlite3.Error, SQLAlchemyError) as error:
            log.error("Could not %s: %s", self.what, reason_for(error))
        self.due_at = time.monotonic() + self.every_seconds


def housekeeping(app: Flask) -> list[Job]:
    def back_up() -> None:
        with app.app_context():
            if file := backup.sqlite_file(db.engine.url):
                backup.keep_daily_copy(file)

    def sweep() -> None:
        uploads.discard_old(app.config["SETTINGS"].data)
        with app.app_context():
            purge.sweep()

    return [Job("take the daily backup", back_up, 600), Job("tidy up", sweep, 600)]
