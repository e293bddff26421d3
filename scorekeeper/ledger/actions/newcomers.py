"""People who were added on a phone with no server, and so arrive with its saves."""

from dataclasses import replace
from itertools import count

from sqlalchemy import select

from scorekeeper.db.session import db
from scorekeeper.ledger.actions import roster
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import KeptSave, Player, Table
from scorekeeper.rules.limits import NAME_LENGTH
from scorekeeper.rules.scoring.doubts import Namesake
from scorekeeper.rules.scoring.saves import Return, Save, Start


def namesake(table: Table, save: Save) -> Namesake | None:
    found = ((each, roster.find(table, each.name)) for each in save.newcomers)
    return next((Namesake(each, known.id) for each, known in found if known), None)


def enrol(change: Change, save: Save) -> Save:
    """Adds them, and anyone it seats who has been deleted since. Returns it with their real ids."""
    table, action = change.table, save.action
    if isinstance(action, Start | Return):
        seated = save.players if isinstance(action, Start) else [action.player]
        deleted = select(Player).filter_by(table_id=table.id, hidden=True, merged_into=None)
        for gone in [each for each in db.session.scalars(deleted) if each.id in seated]:
            change.set(gone, merged_into=roster.add(change, gone.name).id)
    for each in save.renumbered(table.now_known_as).newcomers:
        roster.add(change, each.name).stand_in = each.player
        db.session.flush()
    return save.renumbered(table.now_known_as)


def take_for_the_same(change: Change, doubt: Namesake) -> None:
    """The phone's id for them then leads to the known player, as it would after a merge."""
    known = roster.add(change, change.table.player(doubt.known).name)
    alias = Player(name=known.name, name_key=roster.unused_key(), position=known.position)
    alias.table_id, alias.stand_in, alias.hidden = known.table_id, doubt.newcomer.player, True
    db.session.add(alias)
    change.set(alias, merged_into=known.id)
    db.session.flush()


def tell_apart(change: Change, row: KeptSave, doubt: Namesake) -> None:
    renamed = replace(doubt.newcomer, name=spare_name(change.table, doubt))
    newcomers = (renamed if each == doubt.newcomer else each for each in row.save.newcomers)
    change.set(row, save=replace(row.save, newcomers=tuple(newcomers)))


def spare_name(table: Table, doubt: Namesake) -> str:
    """Such as "Zoe 2"."""
    names = (f"{doubt.newcomer.name[: NAME_LENGTH - 4]} {number}" for number in count(2))
    return next(name for name in names if not roster.find(table, name))
