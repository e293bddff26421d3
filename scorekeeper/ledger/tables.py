"""Making, finding and naming tables."""

import hmac
from collections.abc import Collection
from functools import cache
from zoneinfo import available_timezones

from sqlalchemy import bindparam, or_, select

from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.codes import Role, new_code
from scorekeeper.ledger.database import db
from scorekeeper.ledger.models import Table
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import NAME_LENGTH
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.refusal import Refused

# Built once: every request runs one of them.
_BY_SLUG = select(Table).where(Table.slug == bindparam("slug"), ~Table.hidden)
_BY_SLUG_TO_WRITE = _BY_SLUG.with_for_update()


def create(first_player: str, time_zone: str, rules: HouseRules) -> Table:
    """An empty table. A device that names no zone we know gets UTC, to be changed later."""
    suffix = "'s table"
    table = Table(
        slug=new_code().lower()[:10],
        name=first_player[: NAME_LENGTH - len(suffix)] + suffix,
        time_zone=time_zone if time_zone in time_zones() else "UTC",
        rules=rules,
        players=[],
    )
    db.session.add(table)
    db.session.flush()
    return table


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


def describe(change: Change, name: str, time_zone: str) -> None:
    name = tidy_name(name, field="table_name")
    if time_zone not in time_zones():
        raise Refused("Choose a time zone from the list.", field="time_zone")
    if change.set(change.table, name=name):
        change.say(f"The table is now called {name}.")
    if change.set(change.table, time_zone=time_zone):
        change.say(f"The time zone is now {time_zone}.")


def replace_code(change: Change, role: Role) -> None:
    # Set directly: an edit would keep the secrets in the log.
    setattr(change.table, f"{role}_code", new_code())
    change.say(f"The {role} code was replaced.", undoable=False)


def condemn(change: Change, typed_name: str) -> None:
    """Shuts everyone out at once. purging.py then removes the rows, a few at a time."""
    table = change.table
    if name_key(typed_name) != name_key(table.name):
        raise Refused(f"To delete it, type its name: {table.name}", field="confirm")
    for role in Role:
        replace_code(change, role)
    table.hidden = True


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})
