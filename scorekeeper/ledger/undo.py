"""Taking a change back, which is itself a change."""

import re
from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import aliased

from scorekeeper.db.session import db
from scorekeeper.ledger import consistency
from scorekeeper.ledger.changes import TOKEN_PATTERN, Change, Edit, game_of_row
from scorekeeper.ledger.events import Event, Redid, Undid
from scorekeeper.ledger.models import Game, Hand, Import, Missing, Player, Seat
from scorekeeper.ledger.transfer import import_job
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.refusal import Refused


def undo(change: Change, token: str) -> None:
    table = change.table
    named = select(Change).filter_by(table_id=table.id, token=token)
    mistake = db.session.scalar(named) if re.match(TOKEN_PATTERN, token) else None
    if mistake is None:
        raise Missing("That change is not in this table's log.")
    if not undoable_among([mistake]):
        raise Refused("That can't be undone now: it has been changed again since.")
    _check_rules_can_go_back(mistake)

    for edit in reversed(mistake.edits):
        change.take_back(edit)
    _check_all_it_touched(mistake)
    for event in _reversed(mistake.events):
        change.report(event)


def _reversed(events: Sequence[Event]) -> list[Event]:
    match events:
        case [Undid(), *original]:
            return [Redid(), *original]
        case [Redid(), *original]:
            return [Undid(), *original]
    return [Undid(), *events]


def undoable_among(changes: Sequence[Change]) -> set[int]:
    """The ids of those changes that are still the latest on all that they touched."""
    ids = {change.id for change in changes if change.undoable}
    later = aliased(Edit)
    overtaken = select(Edit.change_id).where(
        Edit.change_id.in_(ids),
        later.subject == Edit.subject,
        later.row_id == Edit.row_id,
        later.field == Edit.field,
        later.player == Edit.player,
        later.change_id > Edit.change_id,
    )
    return ids - set(db.session.scalars(overtaken.distinct()))


def _check_rules_can_go_back(mistake: Change) -> None:
    rows = [edit.row() for edit in mistake.edits if edit.target.shape is HouseRules]
    games = [row for row in rows if isinstance(row, Game)]
    if any(game.ended_at for game in games):
        raise Refused("That game is finished, and finished games keep their rules.")
    if rows and any(game not in games for game in mistake.table.open_games()):
        raise Refused("A game has started under those rules. Change them on the Rules page.")


def _check_all_it_touched(mistake: Change) -> None:
    for row in dict.fromkeys(edit.row() for edit in mistake.edits):
        if (game := game_of_row(row)) is not None:
            mistake.table.game(game.id)  # not if its import has been undone
        match row:
            case Player():
                consistency.check_name_is_free(row)
            case Import():
                import_job.check_shown_or_hidden(row, mistake.table)
            case Game():
                consistency.check_game(row)
            case Seat():
                consistency.check_game(row.game)
            case Hand():
                consistency.check_hand(row)
    consistency.check_seating(mistake.table)
