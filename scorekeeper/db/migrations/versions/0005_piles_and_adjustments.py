"""Adjustments, a chosen dealer, games begun offline, and the choices that a table remembers."""

import sqlalchemy as sa
from alembic import op

from scorekeeper.db.migrations.tables import add_flag, required

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    add_flag("tables", "counts_one_pile")
    op.add_column("tables", sa.Column("import_choices", sa.Text))
    op.add_column("games", required("adjustments", sa.Text, server_default="[]"))
    op.add_column("hands", sa.Column("named_dealer", sa.Integer))
    op.add_column("changes", sa.Column("started_game", sa.Integer))
