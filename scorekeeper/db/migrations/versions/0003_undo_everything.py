"""Flags that let undo take back a new seat, a new game and a merge, without deleting a row."""

import sqlalchemy as sa
from alembic import op

from scorekeeper.db.migrations.tables import add_flag

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, flag in (("changes", "undone"), ("seats", "hidden"), ("hands", "confirmed")):
        add_flag(table, flag)
    op.add_column("players", sa.Column("merged_into", sa.Integer))
    op.add_column("games", sa.Column("removed", sa.Text))
    op.drop_index("ix_games_table_id_day_ended_at_import_id_revision", "games")
    op.create_index(
        None, "games", ["table_id", "day", "ended_at", "import_id", "revision", "removed"]
    )
