"""Puts one player in another's seat in many past games at once, and back again.

Edits of each hand would take seconds on a long history, and under SQLite every table would wait.
So a merge notes only which games it handed over, and a few statements rewrite them.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Text, case, func, select, type_coerce, update

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger.changes import Change, Edit
from scorekeeper.ledger.models import Game, Hand, Handover, Seat
from scorekeeper.rules.refusal import Refused


def possible_in(games: ColumnElement[bool], giver: int, taker: int) -> tuple[int, ...]:
    """The past games in which `giver` has a seat, and `taker` has never had one."""
    own = select(Seat.game_id).where(Seat.player_id == giver, ~Seat.hidden)
    theirs = select(Seat.game_id).where(Seat.player_id == taker)
    past = select(Game.id).where(games, ~Game.on_board)
    return tuple(db.session.scalars(past.where(Game.id.in_(own), Game.id.not_in(theirs))))


def check_can_go_back(edit: Edit) -> None:
    """Refuses to undo an edit of `Player.handed_over` if either player's seats have changed."""
    games, giver, taker = _way_back(edit)
    if not {*games} <= {*possible_in(Game.id.in_(games), giver, taker)}:
        raise Refused(_("That can't be undone now: it has been changed again since."))


def take_back(change: Change, edit: Edit) -> None:
    hand_over(change, *_way_back(edit))


def _way_back(edit: Edit) -> tuple[Sequence[int], int, int]:
    done: Handover = edit.typed(edit.after or edit.before)
    return (done.games, done.to, edit.row_id) if edit.after else (done.games, edit.row_id, done.to)


def hand_over(change: Change, games: Sequence[int], giver: int, taker: int) -> None:
    def renamed(column: Any) -> ColumnElement[int]:
        return case((column == giver, taker), else_=column)

    def rewritten(column: Any, *spellings: str) -> ColumnElement[str]:
        """Replaces the id within JSON. Text that people typed has escaped quotes, so is safe."""
        text: ColumnElement[str] = type_coerce(column, Text)
        for each in spellings:
            text = func.replace(text, each % giver, each % taker)
        return text

    db.session.flush()
    seats = update(Seat).where(Seat.game_id.in_(games), Seat.player_id == giver)
    hands = update(Hand).where(Hand.game_id.in_(games))
    for statement in (
        seats.values(player_id=taker),
        hands.values(
            entries=rewritten(Hand.entries, '"%d":{'),
            dealt=rewritten(Hand.dealt, "[%d]", "[%d,", ",%d,", ",%d]"),
            dealer=renamed(Hand.dealer),
            named_first=renamed(Hand.named_first),
            named_dealer=renamed(Hand.named_dealer),
        ),
        update(Game)
        .where(Game.id.in_(games))
        .values(
            lot=renamed(Game.lot),
            adjustments=rewritten(Game.adjustments, '"player":%d,'),
            revision=change.revision,
        ),
    ):
        db.session.execute(statement, execution_options={"synchronize_session": False})
    db.session.expire_all()
