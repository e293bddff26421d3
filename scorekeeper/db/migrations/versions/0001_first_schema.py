"""The first schema."""

import sqlalchemy as sa
from alembic import op

from scorekeeper.db.migrations.tables import create_table, owner, required

revision = "0001"
down_revision = None


def upgrade() -> None:
    create_table("shared_key", required("key", sa.String))
    create_table(
        "tables",
        required("slug", sa.String, unique=True),
        required("name", sa.String),
        required("time_zone", sa.String),
        required("rules", sa.Text),
        required("missed_hand_chosen", sa.Boolean),
        required("revision", sa.Integer),
        required("hidden", sa.Boolean),
        required("watch_code", sa.String, unique=True),
        required("join_code", sa.String, unique=True),
        required("host_code", sa.String, unique=True),
    )
    create_table(
        "changes",
        owner("table_id", "tables"),
        required("token", sa.String),
        required("revision", sa.Integer),
        required("stamp", sa.Text),
        required("text", sa.String),
        required("undoable", sa.Boolean),
        sa.UniqueConstraint("token", "table_id"),
    )
    op.create_index(None, "changes", ["table_id", "revision"])
    create_table(
        "imports",
        owner("table_id", "tables", index=True),
        required("ticket", sa.String, unique=True),
        required("hands_stored", sa.Integer),
        required("hands_in_all", sa.Integer),
        sa.Column("busy_at", sa.DateTime),
        required("shown", sa.Boolean),
    )
    create_table(
        "players",
        owner("table_id", "tables"),
        required("name", sa.String),
        required("name_key", sa.String),
        required("position", sa.Integer),
        required("retired", sa.Boolean),
        required("hidden", sa.Boolean),
        sa.UniqueConstraint("table_id", "name_key"),
        sqlite_autoincrement=True,
    )
    create_table(
        "edits",
        owner("change_id", "changes", index=True),
        required("subject", sa.String),
        required("row_id", sa.Integer),
        required("field", sa.String),
        required("player", sa.Integer),
        sa.Column("before", sa.Text),
        sa.Column("after", sa.Text),
    )
    op.create_index(None, "edits", ["subject", "row_id", "field"])
    create_table(
        "games",
        owner("table_id", "tables"),
        required("lot", sa.Integer),
        required("day", sa.Date),
        required("opened_at", sa.DateTime),
        sa.Column("ended_at", sa.DateTime),
        required("play_on", sa.Boolean),
        required("on_board", sa.Boolean),
        required("note", sa.String),
        required("revision", sa.Integer),
        sa.Column("import_id", sa.Integer, sa.ForeignKey("imports.id", ondelete="CASCADE")),
        sa.Column("fingerprint", sa.String),
        required("rules", sa.Text),
        sqlite_autoincrement=True,
    )
    op.create_index(None, "games", ["import_id"])
    op.create_index(None, "games", ["table_id", "day", "ended_at", "import_id", "revision"])
    op.create_index(None, "games", ["table_id", "on_board"])
    create_table(
        "hands",
        owner("game_id", "games"),
        required("number", sa.Integer),
        required("dealt", sa.Text),
        sa.Column("dealer", sa.Integer),
        sa.Column("named_first", sa.Integer),
        sa.Column("side", sa.Text),
        required("played_at", sa.DateTime),
        required("void", sa.Boolean),
        required("entries", sa.Text),
        sa.UniqueConstraint("game_id", "number"),
    )
    create_table(
        "seats",
        owner("game_id", "games"),
        owner("player_id", "players", index=True),
        required("position", sa.Integer),
        sa.Column("team", sa.Text),
        required("away", sa.Boolean),
        sa.Column("arrived_at", sa.DateTime),
        sa.UniqueConstraint("game_id", "player_id"),
    )
