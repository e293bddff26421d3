"""The one way in for a phone's saves: each is stored once, and counted or kept for a question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from scorekeeper.db.session import begin_writing
from scorekeeper.i18n import _, ngettext
from scorekeeper.ledger import changes, events, tables
from scorekeeper.ledger.actions import counting, questions
from scorekeeper.ledger.changes import Change, begin_change
from scorekeeper.ledger.models import KeptSave, Stamp, Table
from scorekeeper.rules.limits import KEPT_SAVES, OPEN_QUESTIONS
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.doubts import TwoValues
from scorekeeper.rules.scoring.saves import Delivery, Save

LONGEST_WAIT_MS = 366 * 24 * 3600 * 1000


@dataclass(frozen=True)
class Receipt:
    status: str  # "saved"; or "clash" or "kept", for one that waits on a question
    game: int | None  # where it was counted


def receive(table: Table, delivery: Delivery, stamp: Stamp) -> Receipt:
    sent = {s.id: replace(s, game=delivery.game, hand=delivery.hand) for s in delivery.changes}
    _check_shape([*sent.values()])
    # Before any judging: a repeat must hear the same, whatever has happened since.
    done = changes.already_made(table, [*sent])
    if rows := [_as_made(table, save, stamp) for save in sent.values() if save.id not in done]:
        return _take(table, rows)
    _amend(table, sent, stamp)
    return _receipt(table, delivery.changes[-1].id)


def _take(table: Table, rows: Sequence[KeptSave]) -> Receipt:
    changes.note_games_that_ran_out(table)
    first, case = rows[0].save, counting.examine(table, rows)
    if first.seen is None and case.doubt and (fault := case.fault_for_a_script):
        raise Refused(fault)  # it is there to hear, as a sleeping phone is not
    waits = table.has_questions and counting.follows(first) in [r.save.id for r in table.kept_saves]
    if not waits and not case.doubt:
        try:
            made_by = _begin(table, rows)
            game = counting.count(case, made_by)
            questions.review(*made_by)
            return Receipt("saved", game.id)
        except Refused:
            if first.seen is None:
                raise
        begin_writing()  # afresh: it turned out not to fit, so it is kept instead
        tables.by_slug(table.slug, to_write=True)
    _keep(table, rows)
    return _receipt(table, rows[-1].save.id)


def _keep(table: Table, rows: Sequence[KeptSave]) -> None:
    for before, row, change in zip([None, *rows], rows, _begin(table, rows), strict=False):
        row.save = replace(row.save, after=before.save.id) if before else row.save
        change.set(row, open=True)
        change.report(events.Kept(row.save.hand))
    if len(table.kept_saves) > KEPT_SAVES or len(questions.first_in_line(table)) > OPEN_QUESTIONS:
        raise Refused(
            ngettext(
                "Too much is waiting on %(num)s open question. Answer it on the board first.",
                "Too much is waiting on %(num)s open questions. Answer some on the board first.",
                min(len(questions.first_in_line(table)), OPEN_QUESTIONS),
            )
        )


def _amend(table: Table, sent: dict[str, Save], stamp: Stamp) -> None:
    """After a clash, a script may send the same id again, now saying what it replaces."""
    for row in list(table.kept_saves) if table.has_questions else ():
        again = sent.get(row.save.id)
        if again and again.seen is None and again.entries != row.save.entries:
            change = begin_change(table, stamp)
            change.set(row, save=replace(again, after=row.save.after))
            questions.review(change)


def _receipt(table: Table, token: str) -> Receipt:
    if not table.has_questions or all(row.save.id != token for row in table.kept_saves):
        made = changes.by_token(table, token)
        return Receipt("saved", made.went_to_game if made else None)
    own = (rows for rows in questions.first_in_line(table) if token in (r.save.id for r in rows))
    clashes = any(isinstance(counting.examine(table, rows).doubt, TwoValues) for rows in own)
    return Receipt("clash" if clashes else "kept", None)


def _begin(table: Table, rows: Sequence[KeptSave]) -> list[Change]:
    return [begin_change(table, row.stamp, row.save.id) for row in rows]


def _as_made(table: Table, save: Save, stamp: Stamp) -> KeptSave:
    """Its row is stored only if it has to be kept."""
    age = timedelta(milliseconds=min(max(save.waited_ms, 0), LONGEST_WAIT_MS))
    return KeptSave(
        table_id=table.id, save=save, stamp=replace(stamp, at=stamp.at - age), open=False
    )


def _check_shape(sent: Sequence[Save]) -> None:
    if not all(save.entries for save in sent[:-1]) or any(save.action for save in sent[:-1]):
        raise Refused(_("Only the last save of a request can hold an action."))
    if not (sent[-1].entries or sent[-1].action):
        raise Refused(_("A save needs at least one entry."))
    for token, result in ((save.id, claim.result) for save in sent for claim in save.entries):
        if fault := result and result.fault_in_any_game():
            raise Refused(fault, field=token)
