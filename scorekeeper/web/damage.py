"""Keeps watch on the SQLite file, so that the terminal, the host and /healthz hear of damage."""

import sqlite3
import threading
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from flask import Flask, current_app

from scorekeeper import clock
from scorekeeper.db import recovery
from scorekeeper.db.integrity import absence_of, damage_in
from scorekeeper.db.renumbering import renumber_if_restored
from scorekeeper.db.session import db
from scorekeeper.db.storage import database_file
from scorekeeper.i18n import ENGLISH, speaking
from scorekeeper.web.logs import log
from scorekeeper.web.security import cookies
from scorekeeper.web.settings import Settings, settings

ROUTINE = timedelta(hours=1)  # a check reads the whole file, and saves wait for it
ON_SUSPICION = timedelta(seconds=5)


class DamageWatch:
    def __init__(self, settings: Settings) -> None:
        self._diagnosis: recovery.Diagnosis | None = None  # as of the last check
        self._settings = settings
        self._file = database_file(settings.data, settings.database)
        self._checked_at, self._checked = clock.now(), ""
        self._was_thorough = False
        self._checking = threading.Lock()

    @property
    def advice(self) -> str | None:
        diagnosis = self._diagnosis
        return diagnosis.advice if diagnosis else None

    def look(self, *, suspicious: bool = False) -> str | None:
        """Checks again if that is due. Call it outside any transaction."""
        if self._file and self._is_due(self._file, suspicious) and self._checking.acquire(False):
            try:
                with suppress(sqlite3.Error):  # busy, say: the next look tries again
                    self._check(self._file, thorough=suspicious or bool(self._diagnosis))
            finally:
                self._checking.release()
        return self.advice

    def _is_due(self, file: Path, suspicious: bool) -> bool:
        if abs(clock.now() - self._checked_at) > (ON_SUSPICION if suspicious else ROUTINE):
            return True
        if suspicious and not self._was_thorough:
            return True
        may_have_turned = not self._checked or self._diagnosis or suspicious or absence_of(file)
        return bool(may_have_turned) and _signature(file) != self._checked

    def _check(self, file: Path, *, thorough: bool) -> None:
        signature, fault = _signature(file), damage_in(file, thorough=thorough)
        self._checked_at, self._checked, self._was_thorough = clock.now(), signature, thorough
        was, data, url = self._diagnosis, self._settings.data, self._settings.database
        self._diagnosis = recovery.diagnose(fault, file, data, url) if fault else None
        if self._diagnosis and self._diagnosis != was:
            with speaking(ENGLISH):
                log.error("%s", self.advice)
        elif was and not self._diagnosis:
            log.warning("The database is sound again.")
            db.engine.dispose()  # its connections may hold a file that has been replaced
            renumber_if_restored(db.engine)


def install(app: Flask) -> None:
    app.extensions[__name__] = DamageWatch(app.config["SETTINGS"])
    with app.app_context():
        damage_watch().look()


def damage_watch() -> DamageWatch:
    watch: DamageWatch = current_app.extensions[__name__]
    return watch


def advice_for_this_device() -> str | None:
    """The advice names the machine's paths, so only hosts get it, and not if anyone can be one."""
    server = settings()
    is_public = server.public_url or server.trusted_proxies
    anyone_can_host = is_public and not (server.new_table_password or server.tunnel_port)
    return damage_watch().advice if cookies.has_hosted() and not anyone_can_host else None


def _signature(file: Path) -> str:
    return absence_of(file) or f"{file.stat().st_size} {file.stat().st_mtime_ns}"
