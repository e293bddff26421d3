"""A table's open questions, and their answers.

Only the facts are stored: the saves that are kept, and which games have a possible copy of a hand.
What to ask is worked out afresh each time, so a question never outlives its reason.
"""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from sqlalchemy import bindparam, select

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger import events
from scorekeeper.ledger.actions import counting, hands, newcomers, offline_games
from scorekeeper.ledger.actions.counting import Case
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Hand, KeptSave, Missing, Table
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring import doubts
from scorekeeper.rules.scoring.day import QUIET_SPELL
from scorekeeper.rules.scoring.doubts import Namesake, Twice, TwoValues, WhichGame, WhichHand
from scorekeeper.rules.scoring.saves import Claim, End, Place, Save, Start

MOST_GAMES_REVIEWED = 3  # a change to more, such as joining two names, enters nothing


@dataclass(frozen=True)
class Repeat:
    """A hand of `game` that may be a copy of one in `other`, which may be the same game."""

    game: Game
    other: Game
    doubt: Twice


Question = Case | Repeat


def open_questions(table: Table) -> list[Question]:
    """Oldest first."""
    if not table.has_questions:
        return []
    cases = [counting.examine(table, rows) for rows in first_in_line(table)]
    return [*cases, *(each for game in _with_repeats(table) for each in _known_repeats(game))]


def games_in_question(table: Table) -> set[int]:
    """Those whose results an answer may change."""
    asked = open_questions(table)
    could_be = (place for each in asked if isinstance(each, Case) for place in places(each))
    return {each.game.id for each in asked} | {place.game for place in could_be}


def first_in_line(table: Table) -> list[list[KeptSave]]:
    """The kept saves that wait behind no other, with those that followed them for the same hand."""
    kept = {row.save.id: row for row in table.kept_saves}
    lines: dict[str | None, list[KeptSave]] = {}  # by the id of each one's last save
    for row in kept.values():
        save, token = row.save, counting.follows(row.save)
        if token not in kept:
            lines[save.id] = [row]
        elif token in lines and _is_of_the_same_hand(kept[token].save, save):
            lines[save.id] = [*lines.pop(token), row]
    return sorted(lines.values(), key=lambda rows: rows[0].id)


def key_of(question: Question) -> int:
    """Names it in a form. It changes with the facts, so an answer cannot land on other ones."""
    about = question.rows[0].id if isinstance(question, Case) else question.game.id
    return zlib.crc32(f"{about} {question.doubt}".encode()) >> 1


def places(case: Case) -> list[Place]:
    """Where its entries could go, the likeliest first."""
    now, save, at = case.situation, case.save, case.made_at
    match case.doubt:
        case TwoValues():
            return [doubts.another_hand(now, save, at)]
        case WhichHand():
            return doubts.places(now, save, at)
        case WhichGame():
            following = case.game if now.stands_in else offline_games.next_for(case.game, save, at)
            if following is None or (now.stands_in and now.over):
                likely = Place(case.game.id, 1, starts_a_game=True)
            else:
                likely = doubts.places(counting.situation_of(following, stands_in=True), save, at)[
                    0
                ]
            return [likely] if now.stands_in else [likely, doubts.places(now, save, at)[0]]
    return []


def answer(change: Change, key: int, choice: str) -> bool:
    """False if the question is no longer open."""
    question = next((each for each in open_questions(change.table) if key_of(each) == key), None)
    if isinstance(question, Case):
        change.report(events.Answered(question.place.hand))
        _answer_for_saves(change, question, choice)
    elif question:
        hand, player = question.game.hand(question.doubt.suspect), question.doubt.player
        if choice == "both":
            hands.confirm(change, hand)
        elif choice != "once":
            raise _no_such_answer()
        elif player:
            hands.enter(change, hand, player, None, change.stamp)
        else:
            hands.set_void(change, hand, True)
    return question is not None


def place_as_choice(place: Place) -> str:
    return f"{place.game}-{place.hand}-{place.between:d}{place.starts_a_game:d}"


def review(*made: Change) -> None:
    """After any write: counts the kept saves that now fit, and looks for hands entered twice."""
    change, table = made[-1], made[-1].table
    while table.has_questions and any(_count_if_it_fits(change, r) for r in first_in_line(table)):
        pass
    edited = {edit.row_id for each in made for edit in each.edits if edit.subject == "hands"}
    touched: dict[Game, list[Hand]] = {}
    for hand in (db.session.get_one(Hand, hand_id) for hand_id in sorted(edited)):
        if not hand.game.removed:
            touched.setdefault(hand.game, []).append(hand)

    flagged = _with_repeats(table) if table.has_questions else []
    for game in flagged:
        if not any(_known_repeats(game)):
            game.repeats = _find_repeat(game, game.hands)
    for game, own in touched.items() if len(touched) <= MOST_GAMES_REVIEWED else ():
        game.repeats = game.repeats or _find_repeat(game, own)
    has_repeats = any(game.repeats for game in (*flagged, *touched))
    table.has_questions = has_repeats or (table.has_questions and bool(table.kept_saves))


def _is_of_the_same_hand(before: Save, save: Save) -> bool:
    is_next = (before.game, before.hand) == (save.game, save.hand)
    return is_next and bool(save.entries) and not before.action


def _count_if_it_fits(change: Change, rows: Sequence[KeptSave]) -> bool:
    case = counting.examine(change.table, rows)
    if not case.doubt:
        with suppress(Refused), db.session.begin_nested():
            _count(change, case)
            return True
    return False


def _count(change: Change, case: Case) -> None:
    counting.count(case, [change] * len(case.rows))
    _close(change, case.rows)


def _close(change: Change, rows: Sequence[KeptSave]) -> None:
    for row in rows:
        change.set(row, open=False)


def _answer_for_saves(change: Change, case: Case, choice: str) -> None:
    """An answer adds to the facts, and review() then counts whatever fits."""
    first, last, doubt = case.rows[0], case.rows[-1], case.doubt
    if place := next((each for each in places(case) if place_as_choice(each) == choice), None):
        change.set(first, place=place)
    elif choice in ("stored", "sent") and isinstance(doubt, TwoValues):
        change.set(first, place=case.place)
        for row in case.rows:
            save = row.save.renumbered(change.table.now_known_as)
            change.set(row, save=(_insisting if choice == "sent" else _giving_way)(save, doubt))
    elif choice == "same" and isinstance(doubt, Namesake) and doubt.known not in case.save.players:
        newcomers.take_for_the_same(change, doubt)
    elif choice == "another" and isinstance(doubt, Namesake):
        newcomers.tell_apart(change, last, doubt)
    elif isinstance(doubt, Namesake):
        raise _no_such_answer()
    elif choice == "do" and not isinstance(doubt, TwoValues | WhichHand | WhichGame):
        _count(change, case)
    elif choice == "drop" and isinstance(doubt, doubts.MovedOn) and case.save.entries:
        change.set(last, save=replace(last.save, action=None))
    elif choice == "drop":
        _drop(change, case)
    else:
        raise _no_such_answer()


def _drop(change: Change, case: Case) -> None:
    """A start goes with the ending before it, and its hands then follow on in the same game."""
    rows, action = list(case.rows), case.save.action
    if isinstance(action, End):
        following = (row for row in change.table.kept_saves if row.save.after == rows[0].save.id)
        rows += [row for row in following if isinstance(row.save.action, Start)]
    _close(change, rows)
    for row in rows if action else ():
        newcomers.enrol(change, row.save)
        counted_from = 1 if isinstance(row.save.action, Start) else row.save.hand
        counting.note_where_it_went(change, row, case.game, case.save.hand - counted_from)


def _insisting(save: Save, doubt: TwoValues) -> Save:
    """Its entries replace the stored ones, and another winner is cleared."""
    stored = {each.player: each.stored for each in doubt.differences}
    cleared = [Claim(each.player, None, each.stored) for each in doubt.differences if not each.sent]
    claims = [replace(c, replaces=stored.get(c.player, c.replaces)) for c in save.entries]
    side = doubt.stored_side or save.replaces_side
    return replace(save, entries=(*cleared, *claims), replaces_side=side)


def _giving_way(save: Save, doubt: TwoValues) -> Save:
    players = {each.player for each in doubt.differences}
    kept = tuple(
        claim
        for claim in save.entries
        if claim.player not in players
        if not (doubt.stored_side and claim.result and claim.result.cards)
    )
    # A pile holds everyone's cards, so it is made or taken apart whole, or not at all.
    results = (result for claim in save.entries for result in (claim.result, claim.replaces))
    if kept != save.entries and any(result and result.is_of_a_pile for result in results):
        kept = ()
    return replace(save, entries=kept, side=None if doubt.stored_side else save.side)


def _no_such_answer() -> Refused:
    return Refused(_("That is no longer one of the answers. Look at the question again."))


def _with_repeats(table: Table) -> Sequence[Game]:
    db.session.flush()
    query = select(Game).where(table.owns_game(), Game.repeats.is_not(None)).order_by(Game.id)
    return db.session.scalars(query).all()


def _known_repeats(game: Game) -> Iterator[Repeat]:
    record = game.record(timed=True)
    if game.repeats == game.id:
        found = doubts.entered_twice(record, range(1, len(record.hands) + 1))
        yield from (Repeat(game, game, doubt) for doubt in dict.fromkeys(found))
        return
    with suppress(Missing):
        other = game.table.game(game.repeats)
        originals = other.record().hands
        for hand in record.hands:
            if copied := [each for each in originals if doubts.is_a_copy(hand, each, game.rules)]:
                yield Repeat(game, other, Twice(hand.number, copied[0].number))


# Other games' hands with the same players, at about the same time. Built once: each hand runs it.
_OTHER_GAMES = select(Game.id).where(
    Game.table_id == bindparam("table"), Game.day >= bindparam("day"), Game.id != bindparam("game")
)
_ALIKE = select(Hand).where(
    Hand.game_id.in_(_OTHER_GAMES),
    Hand.dealt == bindparam("dealt"),
    Hand.played_at.between(bindparam("from"), bindparam("to")),
    ~Hand.confirmed,
)


def _find_repeat(game: Game, among: Sequence[Hand]) -> int | None:
    """The id of a game that has what one of these hands may be a copy of."""
    record = game.record(timed=True)
    if any(doubts.entered_twice(record, [hand.number for hand in among])):
        return game.id
    for hand in (each for each in among if record.hands[each.number - 1].counts):
        about = {"table": game.table_id, "game": game.id, "day": game.day - timedelta(days=1)}
        near = {"from": hand.played_at - QUIET_SPELL, "to": hand.played_at + QUIET_SPELL}
        for other in db.session.scalars(_ALIKE, {**about, **near, "dealt": hand.dealt}):
            is_a_copy = doubts.is_a_copy(record.hands[hand.number - 1], other.record(), game.rules)
            if is_a_copy and not other.game.removed and other.game.repeats != game.id:
                return other.game_id
    return None
