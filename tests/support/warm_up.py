"""Importing this takes one save, so that processes forked afterwards have little to compile."""

import gc
import tempfile
from pathlib import Path

import pytest

from scorekeeper.db.session import db
from scorekeeper.server.run import Server
from scorekeeper.web.app import build_app
from scorekeeper.web.settings import Settings
from tests.support.compiling import share_what_apps_compile
from tests.support.device import Device

share_what_apps_compile(pytest.MonkeyPatch())
with tempfile.TemporaryDirectory() as folder:
    app = build_app(Settings(data=Path(folder), host="127.0.0.1"))
    Device(app).start("Ann, Ben").enter(Ann="out", Ben=1)
    Server(app).config.load()
    with app.app_context():
        db.engine.dispose()
gc.freeze()
