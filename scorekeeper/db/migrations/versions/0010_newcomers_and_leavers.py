"""The id that a phone with no server gave a newcomer, and when each player left a game."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("players", sa.Column("stand_in", sa.Integer()))
    op.add_column("seats", sa.Column("left_at", sa.DateTime()))
