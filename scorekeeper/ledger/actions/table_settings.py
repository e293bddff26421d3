"""Making, naming and deleting a table, and replacing its codes."""

from functools import cache
from zoneinfo import available_timezones

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger import events
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.codes import Role, new_code
from scorekeeper.ledger.models import AUTOMATIC_NAME, Table
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.limits import NAME_LENGTH
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.refusal import Refused


def create(first_player: str, time_zone: str, rules: HouseRules) -> Table:
    """An empty table. A device that names no zone we know gets UTC, to be changed later."""
    table = Table(
        slug=new_code().lower()[:10],
        name=first_player[: NAME_LENGTH - len(AUTOMATIC_NAME)] + AUTOMATIC_NAME,
        time_zone=time_zone if time_zone in time_zones() else "UTC",
        rules=rules,
        players=[],
    )
    db.session.add(table)
    db.session.flush()
    return table


def describe(change: Change, name: str, time_zone: str) -> None:
    table = change.table
    name = table.name if name == table.shown_name else tidy_name(name, field="table_name")
    if time_zone not in time_zones():
        raise Refused(_("Choose a time zone from the list."), field="time_zone")
    if change.set(table, name=name):
        change.report(events.TableRenamed(name))
    if change.set(table, time_zone=time_zone):
        change.report(events.TimeZoneChanged(time_zone))


def replace_code(change: Change, role: Role) -> None:
    # Set directly: an edit would keep the secrets in the log.
    setattr(change.table, f"{role}_code", new_code())
    change.report(events.CodeReplaced(role), undoable=False)


def mark_deleted(change: Change, typed_name: str) -> None:
    """Shuts everyone out at once. transfer/purge.py then removes the rows, a few at a time."""
    table = change.table
    if name_key(typed_name) not in (name_key(table.name), name_key(table.shown_name)):
        # Translators: "It" is the table.
        raise Refused(
            _("To delete it, type its name: %(table)s", table=table.shown_name), field="confirm"
        )
    for role in Role:
        replace_code(change, role)
    table.hidden = True


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})
