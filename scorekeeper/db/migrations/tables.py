"""Shorthand for migrations. Released ones use it, so what it builds must never change."""

from typing import Any

import sqlalchemy as sa
from alembic import op


def create_table(name: str, *contents: Any, **options: Any) -> None:
    """With an `id`, which every table has."""
    op.create_table(name, sa.Column("id", sa.Integer, primary_key=True), *contents, **options)


def required(name: str, *kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *kind, nullable=False, **options)


def owner(name: str, table: str, **options: Any) -> sa.Column[Any]:
    """A foreign key. The row is deleted with its owner."""
    return required(name, sa.Integer, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def add_flag(table: str, name: str) -> None:
    op.add_column(table, required(name, sa.Boolean, server_default=sa.false()))
