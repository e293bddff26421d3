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
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    newest_first = [each.revision for each in ScriptDirectory.from_config(config).walk_revisions()]
    with exclusive_transaction(engine) as connection:
        version = MigrationContext.configure(connection).get_current_revision()
        if version == newest_first[0]:
            return
        if version and version not in newest_first:
            raise SetupError(
                "This database is from a newer Scorekeeper. Upgrade Scorekeeper to open it."
            )
        if version and (file := backup.sqlite_file(engine.url)):
            backup.keep_copy(file, f"before-upgrade-from-{version}")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
