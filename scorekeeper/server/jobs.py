"""What a running server does by itself."""

import sqlite3
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from flask import Flask, Response
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.db import backup, backup_folder
from scorekeeper.db.errors import reason_for
from scorekeeper.db.session import db
from scorekeeper.ledger.transfer import purge
from scorekeeper.web import uploads
from scorekeeper.web.damage import damage_watch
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
        except Exception:  # every job shares one thread
            log.exception("Could not %s", self.what)
        self.due_at = time.monotonic() + self.every_seconds


def keep_house_between_requests(app: Flask) -> None:
    """For a WSGI host, which may allow no threads: jobs run once an answer has been sent."""
    jobs, running = housekeeping(app), threading.Lock()

    def run_those_due() -> None:
        if running.acquire(blocking=False):
            for job in jobs:
                job.run_if_due()
            running.release()

    @app.after_request
    def run_them_next(response: Response) -> Response:
        response.call_on_close(run_those_due)
        return response


def housekeeping(app: Flask) -> list[Job]:
    def look_for_damage() -> None:
        with app.app_context():
            damage_watch().look()

    def back_up() -> None:
        with app.app_context():
            file = backup.sqlite_file(db.engine.url)
            if not file or backup_folder.has_todays_copy(file) or damage_watch().advice:
                return
            try:
                backup.checked_copy(file, backup_folder.new_name(file, "daily"))
            except backup.Damaged:
                log.error("Today's backup came out damaged, and was not kept.")
                damage_watch().look(suspicious=True)
            else:
                backup_folder.thin_out(file)

    def sweep() -> None:
        uploads.discard_old(app.config["SETTINGS"].data)
        with app.app_context():
            if not damage_watch().advice:
                purge.sweep()

    return [
        Job("look for damage", look_for_damage, 5),
        Job("take the daily backup", back_up, 600),
        Job("tidy up", sweep, 600),
    ]
