"""Passes that a device has too many of to carry, and those of deleted tables."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "kept_passes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("keyring", sa.String(), nullable=False),
        sa.Column("slug", sa.String(), nullable=False),
        sa.Column("cookie", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_kept_passes"),
        sa.UniqueConstraint("keyring", "slug", name="uq_kept_passes_keyring_slug"),
    )
    op.create_table(
        "void_seals",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("seal", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_void_seals"),
        sa.UniqueConstraint("seal", name="uq_void_seals_seal"),
    )
    # Earlier backups have no mark, so this may be one. db/renumbering.py takes it for a copy.
    connection = op.get_bind()
    if connection.dialect.name == "sqlite" and connection.scalar(sa.text("SELECT 1 FROM tables")):
        op.execute("PRAGMA user_version = 1")
