"""Finding tables."""

import hmac
from collections.abc import Collection

from sqlalchemy import bindparam, or_, select

from scorekeeper.db.session import db
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.models import Table

# Built once: every request runs one of them.
_BY_SLUG = select(Table).where(Table.slug == bindparam("slug"), ~Table.hidden)
_BY_SLUG_TO_WRITE = _BY_SLUG.with_for_update()


def by_slug(slug: str, *, to_write: bool = False) -> Table | None:
    return db.session.scalar(_BY_SLUG_TO_WRITE if to_write else _BY_SLUG, {"slug": slug})


def by_slugs(slugs: Collection[str]) -> list[Table]:
    return list(
        db.session.scalars(
            select(Table).where(Table.slug.in_(slugs), ~Table.hidden).order_by(Table.name)
        )
    )


def by_code(code: str) -> tuple[Table, Role] | None:
    columns = (Table.watch_code, Table.join_code, Table.host_code)
    table = db.session.scalar(
        select(Table).where(~Table.hidden, or_(*(column == code for column in columns)))
    )
    if table is None:
        return None
    return table, next(role for role in Role if hmac.compare_digest(table.code(role), code))


def made_by(token: str, device: str) -> Table | None:
    """The table that this device's Start has already made, if its answer was lost."""
    firsts = db.session.scalars(select(Change).filter_by(token=token, revision=1))
    return next((first.table for first in firsts if first.stamp.device == device), None)


def revisions(slugs: Collection[str]) -> dict[str, int]:
    query = select(Table.slug, Table.revision).where(Table.slug.in_(list(slugs)), ~Table.hidden)
    return dict(db.session.execute(query).all())


def every_table() -> list[Table]:
    return list(db.session.scalars(select(Table).filter_by(hidden=False).order_by(Table.id)))
