"""Flags that let undo take back a new seat, a new game and a merge, without deleting a row."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, flag in (("changes", "undone"), ("seats", "hidden"), ("hands", "confirmed")):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("players", sa.Column("merged_into", sa.Integer()))
    op.add_column("games", sa.Column("removed", sa.Text()))
    op.drop_index("ix_games_table_id_day_ended_at_import_id_revision", "games")
    op.create_index(
        "ix_games_table_id_day_ended_at_import_id_revision_removed",
        "games",
        ["table_id", "day", "ended_at", "import_id", "revision", "removed"],
    )
