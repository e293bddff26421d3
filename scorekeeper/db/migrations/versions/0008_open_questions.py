"""Saves that wait on a question, and where each save was counted."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "kept_saves",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column(
            "table_id",
            sa.Integer(),
            sa.ForeignKey("tables.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("save", sa.Text(), nullable=False),
        sa.Column("stamp", sa.Text(), nullable=False),
        sa.Column("place", sa.Text()),
        sa.Column("open", sa.Boolean(), nullable=False),
    )
    op.add_column(
        "tables",
        sa.Column("has_questions", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column("games", sa.Column("repeats", sa.Integer()))
    op.create_index("ix_games_repeats", "games", ["repeats"])
    op.alter_column("changes", "started_game", new_column_name="went_to_game")
    op.add_column("changes", sa.Column("went_hands_on", sa.Integer()))
    op.add_column("changes", sa.Column("went_between", sa.Boolean()))
