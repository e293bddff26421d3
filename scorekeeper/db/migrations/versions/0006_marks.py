"""The colour and the emoji that a player is known by."""

import sqlalchemy as sa
from alembic import op

from scorekeeper.db.migrations.tables import required

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("players", sa.Column("emoji", sa.String))
    op.add_column("players", required("colour", sa.Integer, server_default="0"))
    players = sa.table("players", sa.column("colour"), sa.column("position", sa.Integer))
    op.execute(players.update().values(colour=(players.c.position - 1) % 10))
