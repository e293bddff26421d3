"""What a sheet said of each imported game, and which games a merge handed over whole."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("games", sa.Column("origin", sa.Text))
    op.add_column("players", sa.Column("handed_over", sa.Text))
