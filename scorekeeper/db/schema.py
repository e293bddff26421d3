"""Brings a database up to this release's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine

from scorekeeper.db import backup
from scorekeeper.db.errors import SetupError
from scorekeeper.db.session import exclusive_transaction

MIGRATIONS = Path(__file__).parent / "migrations"


def migrate(engine: Engine) -> None:
    """Runs in one transaction, after a backup, so an interrupted upgrade changes nothing."""
    config = _config()
    with exclusive_transaction(engine) as connection:
        version = MigrationContext.configure(connection).get_current_revision()
        if version == ScriptDirectory.from_config(config).get_current_head():
            return
        if version is not None:
            check_known(version)
            if file := backup.sqlite_file(engine.url):
                backup.keep_copy(file, f"before-upgrade-from-{version}")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def check_known(version: str) -> None:
    scripts = ScriptDirectory.from_config(_config()).walk_revisions()
    if version not in {script.revision for script in scripts}:
        raise SetupError(
            "This database is from a newer Scorekeeper. Upgrade Scorekeeper to open it."
        )


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
