"""Sets one phone's saves for one hand against the table, and counts those that fit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from scorekeeper import clock
from scorekeeper.i18n import _
from scorekeeper.ledger import changes, consistency, events, undo
from scorekeeper.ledger.actions import games, hand_order, hands, newcomers, offline_games, seating
from scorekeeper.ledger.changes import Change
from scorekeeper.ledger.models import Game, Hand, KeptSave, Stamp, Table
from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring import doubts, saves
from scorekeeper.rules.scoring.doubts import Doubt, Situation
from scorekeeper.rules.scoring.records import IN_PILE, SAT_OUT, WENT_OUT, PlayerId, Result
from scorekeeper.rules.scoring.saves import Claim, Place, Save

STARTED_BY = "new-"  # with a save's id, it stands in for the game that the save started
_LONG_AGO = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Case:
    """One phone's saves for one hand, and what doubts.py makes of them."""

    rows: Sequence[KeptSave]
    save: Save  # all of them as one, in the table's present numbering
    game: Game
    situation: Situation
    place: Place
    doubt: Doubt | None

    @property
    def made_at(self) -> datetime:
        return self.rows[0].stamp.at

    @property
    def fault(self) -> str | None:
        """Why its entries can be counted nowhere in that game."""
        faults = (fault_in(self.game, claim, self.save.side) for claim in self.save.entries)
        return next(filter(None, faults), self.fault_of_a_merge)

    @property
    def fault_of_a_merge(self) -> str | None:
        """Otherwise one player's entry would pass for a correction of the other's."""
        as_sent = (claim for row in self.rows for claim in row.save.entries)
        pairs = zip(as_sent, self.save.entries, strict=True)
        known_as = {sent.player: c.player for sent, c in pairs if c.player and not sent.replaces}
        is_merged = len({*known_as.values()}) < len(known_as)
        # Translators: "its" is of a hand. Two names have been merged since it was entered.
        return _("Two of its players are now one.") if is_merged else None

    @property
    def fault_for_a_script(self) -> str | None:
        """The same, or why they cannot be counted in the very hand that they name."""
        number = self.place.hand
        if self.situation.stands_in and self.save.entries:
            return _("That game is not at this table.")
        if any(hand.void and hand.number == number for hand in self.game.hands):
            return _("Hand %(hand)s is void.", hand=number)
        return self.fault


def examine(table: Table, rows: Sequence[KeptSave]) -> Case:
    first, at = rows[0], rows[0].stamp.at
    save = _as_one([row.save for row in rows]).renumbered(table.now_known_as)
    before = (token := follows(save)) and changes.by_token(table, token)
    if first.place:
        save = replace(save, game=first.place.game, hand=first.place.hand, sure=True)
    elif before and before.went_to_game:
        save = _moved(save, before.went_to_game, before.went_hands_on or 0)
    game, stands_in = _game_of(table, save, at)
    starts_a_game = bool(first.place and first.place.starts_a_game) or "@" in str(save.game)
    if starts_a_game and (started := offline_games.find(game, at)):
        game, stands_in, starts_a_game = started, False, False

    situation = situation_of(game, stands_in=stands_in)
    if starts_a_game or (first.place and first.place.between and not stands_in):
        return Case(
            rows, save, game, situation, first.place or Place(game.id, 1, False, True), None
        )
    is_between = bool(before and before.went_between)
    judged = replace(save, sure=False) if stands_in else save
    place, doubt = doubts.judge(situation, judged, at, follows_one_between=is_between)
    ends_it = isinstance(save.action, saves.End | saves.Start) and not situation.over
    if ends_it and before and before.went_to_game != _id_of(table, first.save.game):
        doubt = doubt or doubts.MovedOn()  # it meant another game than its hands have gone to
    return Case(rows, save, game, situation, place, newcomers.namesake(table, save) or doubt)


def follows(save: Save) -> str | None:
    """The id of the save that says where this one goes."""
    named = str(save.game)
    return save.after or (named.removeprefix(STARTED_BY) if named.startswith(STARTED_BY) else None)


def situation_of(game: Game, *, stands_in: bool = False) -> Situation:
    away = {seat.player_id for seat in game.seats if seat.away}
    elsewhere = away and away & seating.seated_elsewhere(game)
    record, over = game.record(timed=True), game.is_over()
    # An ending that lies ahead was stored before the clock went back, so it came first.
    ended_at = _LONG_AGO if game.ended_at and game.ended_at > clock.now() else game.ended_at
    return Situation(game.id, record, over, ended_at, game.on_board, stands_in, elsewhere)


def count(case: Case, made_by: Sequence[Change]) -> Game:
    """Each save goes into its own change in `made_by`. Returns the game that they lead to."""
    game, place, table = case.game, case.place, case.game.table
    if case.situation.stands_in and not (case.save.action or place.starts_a_game):
        raise Refused(_("That game is not at this table."))
    if place.starts_a_game:
        game = offline_games.start_after(made_by[0], game, case.made_at)
    if case.save.entries:
        _enter(replace(case, game=game), made_by)
    hands_on = place.hand - case.rows[0].save.hand
    if action := case.save.action and newcomers.enrol(made_by[-1], case.rows[-1].save).action:
        game = _act(made_by[-1], game, place.hand, action, case.rows[-1].stamp)
        consistency.check_seating(table)
    for row, change in zip(case.rows, made_by, strict=True):
        starts = isinstance(row.save.action, saves.Start)
        note_where_it_went(change, row, game, 0 if starts else hands_on, between=place.between)
    return game


def note_where_it_went(
    change: Change, row: KeptSave, game: Game, hands_on: int, *, between: bool = False
) -> None:
    own = change if change.token == row.save.id else changes.by_token(change.table, row.save.id)
    if own:
        own.went_to_game, own.went_hands_on, own.went_between = game.id, hands_on, between


def fault_in(game: Game, claim: Claim, side: Side | None) -> str | None:
    if game.seat_of(claim.player) is None:
        return (
            None
            if claim.player and claim.result == SAT_OUT
            else _("That player is not in this game.")
        )
    return claim.result.fault(game.rules, side) if claim.result else None


def _id_of(table: Table, named: int | str) -> int | None:
    start = isinstance(named, str) and changes.by_token(table, named.removeprefix(STARTED_BY))
    return start.went_to_game if start else named if isinstance(named, int) else None


def _as_one(own: Sequence[Save]) -> Save:
    return replace(
        own[0],
        entries=tuple(claim for save in own for claim in save.entries),
        action=own[-1].action,
        newcomers=own[-1].newcomers,
        side=next((save.side for save in reversed(own) if save.side), None),
        replaces_side=next((save.replaces_side for save in own if save.replaces_side), None),
    )


def _moved(save: Save, game_id: int, hands_on: int) -> Save:
    seen = None if save.seen is None else max(save.seen + hands_on, 0)
    return replace(save, game=game_id, hand=max(save.hand + hands_on, 1), seen=seen)


def _game_of(table: Table, save: Save, at: datetime) -> tuple[Game, bool]:
    """Its game; or, with True, the likeliest in place of one that is gone."""
    number = str(save.game).partition("@")[0]
    game = table.game_even_if_removed(int(number)) if number.isdigit() else None
    if game and not game.removed:
        return game, False
    successor = game and offline_games.successor(game, save, at)
    return successor or offline_games.most_theirs(table, save.players), True


def _enter(case: Case, made_by: Sequence[Change]) -> None:
    game, number = case.game, case.place.hand
    if fault := case.fault_of_a_merge:
        raise Refused(fault)
    if case.place.between:
        hand_order.make_room(made_by[0], game, number, case.made_at)
        made_by[0].report(events.HandInserted(number))
    hand = hands.existing_or_next(game, number, case.made_at)
    if hand.void:
        raise Refused(_("Hand %(hand)s is void.", hand=number))
    accepted, _differences = doubts.merge(hand.record().results, case.save.entries, game.rules)
    if case.rows[0].save.game != game.id:  # this may be another game than its phone had in mind
        played = {claim.player for claim in accepted if claim.result not in (None, SAT_OUT)}
        for player in (each for each in played if each and not game.seat_of(each)):
            seating.add_seat(made_by[0], game, game.table.player(player))
    for row, change in zip(case.rows, made_by, strict=True):
        save = _fitted(row.save, game).renumbered(game.table.now_known_as)
        if fault := next(filter(None, (fault_in(game, c, save.side) for c in save.entries)), None):
            raise Refused(fault, field=save.id)
        if claims := [c for c in save.entries if c in accepted and game.seat_of(c.player)]:
            _apply(change, hand, claims, save.side, row.stamp)
    consistency.check_hand(hand)


def _fitted(save: Save, game: Game) -> Save:
    """A bare win, from a phone that thought only wins were counted, leaves its hand unfinished."""
    is_a_bare_win = any(c.result == WENT_OUT and c.replaces is None for c in save.entries)
    if game.rules.counts_wins or save.seen is None or not is_a_bare_win:
        return save
    return replace(save, entries=tuple(c for c in save.entries if c.result != IN_PILE))


def _apply(
    change: Change, hand: Hand, claims: Sequence[Claim], side: Side | None, stamp: Stamp
) -> None:
    game, before = hand.game, hand.record().results
    results: dict[PlayerId, Result | None] = {}
    if side and side in game.rules.sides and change.set(hand, side=side):
        change.report(events.SideChosen(hand.number, side))
        results = {player: None for player, old in before.items() if not old.fits(game.rules, side)}
    sent = [claim.result for claim in claims if claim.result]
    is_apart, is_piled = any(r.is_own_count for r in sent), any(r.is_of_a_pile for r in sent)
    if is_apart and not game.rules.counts_wins:
        piled = (player for player, old in before.items() if old.is_of_a_pile)
        results |= {player: WENT_OUT if before[player].has_pile else None for player in piled}
    for player, result in (results | {claim.player: claim.result for claim in claims}).items():
        hands.enter(change, hand, player, result, stamp)
    if game.rules.counts_wins:
        for player in record.missing if (record := hand.record()).winner else ():
            hands.set_result(change, hand, player, IN_PILE, stamp)
        return

    is_latest = game.on_board and not any(each.played for each in game.hands[hand.number :])
    if is_latest and (is_apart or is_piled) and not game.rules.lowest_wins:
        change.set(game.table, counts_one_pile=is_piled)


def _act(change: Change, game: Game, number: int, action: saves.Action, stamp: Stamp) -> Game:
    """Done as at the time when the phone did it."""
    table, own_stamp = change.table, change.stamp
    change.stamp = stamp
    match action:
        case saves.Leave(player):
            seating.leave(change, table.player(player), game)
        case saves.Return(player):
            seating.come_back(change, game, table.player(player))
        case saves.End():
            games.finish(change, game)
        case saves.Reopen():
            games.reopen(change, game)
        case saves.Void():
            hands.set_void(change, game.hand(number), True)
        case saves.Undo(token):
            undo.undo_or_forestall(change, token)
        case saves.Start():
            game = offline_games.join_or_start(change, game, action)
    change.stamp = own_stamp
    return game
