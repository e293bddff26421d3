"""Labels and rounds for games side by side."""

from collections import Counter

import sqlalchemy as sa
from alembic import op

from scorekeeper.db.migrations.tables import required

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("games", required("label", sa.Integer, server_default="1"))
    op.add_column("games", required("round", sa.Integer, server_default="1"))
    op.add_column("tables", required("layout_revision", sa.Integer, server_default="0"))
    _label_games()


def _label_games() -> None:
    """As the board numbered them: those on it now, and those that were started together."""
    columns = ("id", "table_id", "opened_at", "on_board", "fingerprint", "label")
    games, connection = sa.table("games", *map(sa.column, columns)), op.get_bind()
    seen: Counter[object] = Counter()
    played_here = sa.select(games).where(games.c.fingerprint.is_(None)).order_by(games.c.id)
    for game in connection.execute(played_here).all():
        beside = game.table_id, None if game.on_board else game.opened_at
        seen[beside] += 1
        if seen[beside] > 1:
            connection.execute(
                games.update().where(games.c.id == game.id).values(label=seen[beside])
            )
