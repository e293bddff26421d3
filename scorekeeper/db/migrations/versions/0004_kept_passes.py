"""Cookies that the server keeps for a device with too many, and those of deleted tables."""

import sqlalchemy as sa
from alembic import op

from scorekeeper.db.migrations.tables import create_table, required

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    create_table(
        "kept_passes",
        required("keyring", sa.String),
        required("slug", sa.String),
        required("cookie", sa.String),
        sa.UniqueConstraint("keyring", "slug"),
    )
    create_table("void_seals", required("seal", sa.String, unique=True))
    # Earlier backups were not marked as copies, so this may be one. Have db/renumbering.py run.
    connection = op.get_bind()
    if connection.dialect.name == "sqlite" and connection.scalar(sa.text("SELECT 1 FROM tables")):
        op.execute("PRAGMA user_version = 1")
