"""Saves that wait on a question, and where each save was counted."""

import sqlalchemy as sa
from alembic import op

from scorekeeper.db.migrations.tables import add_flag, create_table, owner, required

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    create_table(
        "kept_saves",
        owner("table_id", "tables", index=True),
        required("save", sa.Text),
        required("stamp", sa.Text),
        sa.Column("place", sa.Text),
        required("open", sa.Boolean),
    )
    add_flag("tables", "has_questions")
    op.add_column("games", sa.Column("repeats", sa.Integer))
    op.create_index(None, "games", ["repeats"])
    op.alter_column("changes", "started_game", new_column_name="went_to_game")
    op.add_column("changes", sa.Column("went_hands_on", sa.Integer))
    op.add_column("changes", sa.Column("went_between", sa.Boolean))
