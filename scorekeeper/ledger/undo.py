"""Taking a change back, which is itself a change.

A change can be undone once, if none of the fields that it set has changed since, and if the table
would still make sense afterwards. Undoing the later changes first makes both true again.
"""

import re
from collections.abc import Sequence
from contextlib import ExitStack

from sqlalchemy import select
from sqlalchemy.orm.attributes import set_committed_value

from scorekeeper.db.session import Row, db
from scorekeeper.i18n import _
from scorekeeper.ledger import changes, consistency, handover
from scorekeeper.ledger.changes import DEAL, WHOLE, Change, Edit, game_of_row, with_entry
from scorekeeper.ledger.events import Event, Redid, SeveralChanges, Undid
from scorekeeper.ledger.models import Game, Hand, Import, Missing, Player, Removal
from scorekeeper.ledger.transfer import import_job
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.saves import TOKEN_PATTERN

_HABITS = ("import_choices", "counts_one_pile")  # what a table remembers for next time
_MOST_REHEARSED = 100  # the size of a change that the log still tries out
MOST_AT_ONCE = 300  # changes that "Undo back to here" takes back


def undo(change: Change, token: str) -> None:
    mistake = _in_the_log(change, token)
    _check_it_stands(mistake)
    _take_back(change, mistake)
    for event in _reversed(mistake.events):
        change.report(event)


def undo_or_forestall(change: Change, token: str) -> None:
    """Undoes a phone's save. If that has not arrived yet, it will be ignored when it does."""
    mistake = changes.by_token(change.table, token)
    if mistake is None:
        changes.begin_change(change.table, change.stamp, token)  # it will look like a retry
    elif mistake.events and not mistake.undone:
        undo(change, token)


def undo_back_to(change: Change, token: str) -> list[Change]:
    """Takes back that change and all after it. Returns those not undone before, newest first."""
    oldest = _in_the_log(change, token)
    since = select(Change).filter_by(table_id=change.table.id).where(Change.edits.any())
    since = since.where(Change.revision.between(oldest.revision, change.revision - 1))
    mistakes = db.session.scalars(since.order_by(Change.revision.desc()).limit(MOST_AT_ONCE + 1))
    standing: list[Change] = []
    for count, mistake in enumerate(mistakes.all()):
        if count == MOST_AT_ONCE:
            raise Refused(_("That is too far back to undo in one go. Choose a later change."))
        its_undo = [each for each in standing if each.events == (Undid(), *mistake.events)]
        if not mistake.undone:
            standing.append(mistake)
        elif its_undo:
            standing.remove(its_undo[-1])  # the two cancel out
        _take_back(change, mistake)
    change.report(Undid())
    change.report(SeveralChanges(len(standing)))
    return standing


def can_undo(mistake: Change) -> bool:
    """Writes nothing, so a page that only reads may ask.

    A big change is not rehearsed. Its undo is offered, and says why if it is refused.
    """
    try:
        _check_it_stands(mistake)
        if not (mistake.undoable and _is_big(mistake)):
            _rehearse(mistake)
    except Refused:
        return False
    return True


def _is_big(mistake: Change) -> bool:
    """One edit can stand for a whole import, or for all the games of a merge."""
    some = select(Edit).filter_by(change_id=mistake.id).limit(_MOST_REHEARSED + 1)
    size = 0
    for edit in db.session.scalars(some):
        size += 1
        if edit.subject == "imports":
            size += db.session.get_one(Import, edit.row_id).hands_in_all
        elif edit.field == "handed_over":
            size += len((edit.after or edit.before)["games"])
    return size > _MOST_REHEARSED


def _in_the_log(change: Change, token: str) -> Change:
    found = changes.by_token(change.table, token) if re.match(TOKEN_PATTERN, token) else None
    if found is None or found is change:
        raise Missing(_("That change is not in this table's log."))
    return found


def _check_it_stands(mistake: Change) -> None:
    if mistake.undone:
        raise Refused(_("That has been undone already."))


def _take_back(change: Change, mistake: Change) -> None:
    for edit in reversed(_rehearse(mistake)):
        change.take_back(edit)
        if edit.field == "handed_over":
            handover.take_back(change, edit)
    mistake.undone = True


def _reversed(events: Sequence[Event]) -> list[Event]:
    match events:
        case [Undid(), *original]:
            return [Redid(), *original]
        case [Redid(), *original]:
            return [Undid(), *original]
    return [Undid(), *events]


def _rehearse(mistake: Change) -> list[Edit]:
    """Tries the undo in memory, and refuses it or gives the edits to take back."""
    if not mistake.undoable:
        raise Refused(_("That can't be undone."))
    table, edits = mistake.table, _edits_to_take_back(mistake)
    rows = list(dict.fromkeys(edit.row() for edit in edits))
    _check_rules_can_go_back(mistake)
    for edit in (edit for edit in edits if edit.field == "handed_over"):
        handover.check_can_go_back(edit)
    players = dict.fromkeys([*table.players, *(row for row in rows if isinstance(row, Player))])
    games = dict.fromkeys([*table.board, *(row for row in rows if isinstance(row, Game))])
    with ExitStack() as rehearsal:

        def pretend(row: Row, field: str, value: object) -> None:
            """Until the rehearsal ends, and without marking the row as changed."""
            rehearsal.callback(set_committed_value, row, field, getattr(row, field))
            set_committed_value(row, field, value)

        for edit in reversed(edits):
            pretend(edit.row(), edit.field, _value_before(edit))
        pretend(table, "players", [player for player in players if not player.hidden])
        pretend(table, "board", [game for game in games if game.on_board])
        _check_all_it_touched(mistake, rows)
    return edits


def _edits_to_take_back(mistake: Change) -> list[Edit]:
    """Less those of an import's players who have played since, and of overwritten _HABITS."""
    jobs = (edit.row() for edit in mistake.edits if edit.subject == "imports")
    staying = {
        player
        for job in jobs
        if isinstance(job, Import) and job.shown
        for player in import_job.players_in_other_games(job, mistake.table)
    }
    return [
        edit
        for edit in mistake.edits
        if edit.subject != "players" or edit.row_id not in staying
        if edit.field not in _HABITS or edit.after == getattr(mistake.table, edit.field)
    ]


def _value_before(edit: Edit) -> object:
    """Of its whole field. Refuses if that has been changed again."""
    row, field, before = edit.row(), edit.field, edit.typed(edit.before)
    now, left_as = getattr(row, field), edit.typed(edit.after)
    if isinstance(row, Hand) and edit.player != WHOLE:
        now, before = row.entries.get(edit.player), with_entry(row, edit.player, before)
    if now != left_as and not _moved_by_itself(row, field, left_as):
        raise Refused(_("That can't be undone now: it has been changed again since."))
    return before


def _moved_by_itself(row: Row, field: str, left_as: object) -> bool:
    """Two things change with no edit: a forgotten game's end, and an unplayed hand's deal."""
    if isinstance(row, Game):
        return field == "ended_at" and left_as is None and _ran_out(row)
    return isinstance(row, Hand) and field in DEAL and not row.played


def _ran_out(game: Game) -> bool:
    """Whether the clock ended it, which no undo can take back.

    A person's ending first appears as an edit's `after`. The clock's is in no edit, or else first
    appears as the `before` of a reopening.
    """
    endings = select(Edit).filter_by(subject="games", row_id=game.id, field="ended_at")
    for each in db.session.scalars(endings.order_by(Edit.id)):
        if game.ended_at in (before := each.typed(each.before), each.typed(each.after)):
            return bool(before == game.ended_at)
    return True


def _check_rules_can_go_back(mistake: Change) -> None:
    rows = [edit.row() for edit in mistake.edits if edit.field == "rules"]
    games = [row for row in rows if isinstance(row, Game)]
    if any(game.ended_at and not _ran_out(game) for game in games):
        raise Refused(_("That game is finished, and finished games keep their rules."))
    if mistake.table in rows and any(
        game not in games and game.opened_at > mistake.stamp.at
        for game in mistake.table.open_games()
    ):
        raise Refused(_("A game has started under those rules. Change them on the Rules page."))


def _check_all_it_touched(mistake: Change, rows: Sequence[Row]) -> None:
    table, touched = mistake.table, set(rows)
    comes_or_goes = {edit.row() for edit in mistake.edits if edit.field == "removed"}
    for game in filter(None, dict.fromkeys(map(game_of_row, rows))):
        if game not in comes_or_goes and game.removed is not Removal.UNSTARTED:
            table.game(game.id)  # not if it has been deleted, or its import undone
        if game.removed or not touched.isdisjoint([game, *game.seat_rows]):
            consistency.check_game(game)
    if back := [
        g.id for g in comes_or_goes if isinstance(g, Game) and g.fingerprint and not g.removed
    ]:
        import_job.check_not_imported_since(Game.id.in_(back), mistake)
    goes_with_an_import = any(isinstance(row, Import) for row in rows)
    for row in rows:
        match row:
            case Player() if not (row.hidden and goes_with_an_import):
                consistency.check_player(row, table)
            case Import():
                import_job.check_shown_or_hidden(row, table)
                if row.shown:
                    import_job.check_not_imported_since(Game.import_id == row.id, mistake)
                _check_nothing_else_goes_with_it(row, mistake)
            case Hand():
                consistency.check_hand(row)
    if any(edit.field == "position" for edit in mistake.edits):
        consistency.check_seats_follow_the_roster(table)
    consistency.check_seating(table)


def _check_nothing_else_goes_with_it(job: Import, mistake: Change) -> None:
    """Refuses to undo an import while a hand has been moved into or out of one of its games."""
    changed = select(Game.id).where(Game.import_id == job.id, Game.revision > mistake.revision)
    if job.shown or not db.session.scalar(changed.limit(1)):
        return
    hands = select(Hand.id).where(Hand.game_id.in_(changed))
    touching = Change.edits.any((Edit.subject == "hands") & Edit.row_id.in_(hands))
    for later in db.session.scalars(select(Change).where(touching, ~Change.undone)):
        games = (game_of_row(edit.row()) for edit in later.edits)
        if not later.is_an_undo and any(not game or game.import_id != job.id for game in games):
            # Translators: The change is a line of the log, in whole sentences.
            raise Refused(_("Undo this first: %(change)s", change=later.words))
