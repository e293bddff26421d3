"""Adjustments, a chosen dealer, games begun offline, and what a table remembers of its ways."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "tables",
        sa.Column("counts_one_pile", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column("tables", sa.Column("import_choices", sa.Text()))
    op.add_column("games", sa.Column("adjustments", sa.Text(), nullable=False, server_default="[]"))
    op.add_column("hands", sa.Column("named_dealer", sa.Integer()))
    op.add_column("changes", sa.Column("started_game", sa.Integer()))
