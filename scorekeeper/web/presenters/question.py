"""An open question in words, with its answers."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from scorekeeper.i18n import _
from scorekeeper.ledger.actions import newcomers, questions
from scorekeeper.ledger.actions.counting import Case
from scorekeeper.ledger.actions.questions import Question, Repeat
from scorekeeper.ledger.models import Game, Stamp, Table
from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.scoring import saves
from scorekeeper.rules.scoring.doubts import MovedOn, Namesake, TwoValues, WhichGame, WhichHand
from scorekeeper.rules.scoring.records import Kind, PlayerId, Result, entry_in_words
from scorekeeper.rules.scoring.saves import Place
from scorekeeper.rules.wording import dated, figure, time_of_day

Results = Mapping[PlayerId, Result | None]


class Answer(NamedTuple):
    value: str
    label: str
    detail: str = ""


@dataclass(frozen=True)
class QuestionView:
    key: int
    title: str
    facts: Sequence[str]
    answers: Sequence[Answer]


def question_view(question: Question) -> QuestionView:
    if isinstance(question, Repeat):
        words = _twice(question)
    elif isinstance(question.doubt, TwoValues):
        words = _two_values(question, question.doubt)
    elif isinstance(question.doubt, WhichHand | WhichGame):
        words = _where(question)
    elif isinstance(question.doubt, Namesake):
        words = _namesake(question, question.doubt)
    else:
        words = _moved_on(question)
    return QuestionView(questions.key_of(question), *words)


Words = tuple[str, list[str], list[Answer]]


def _two_values(case: Case, doubt: TwoValues) -> Words:
    game, hand = case.game, case.game.hand(case.place.hand)
    players = [each.player for each in doubt.differences]
    stored: dict[PlayerId, Result | None] = {**hand.record().results}
    sent = {claim.player: claim.result for claim in case.save.entries}
    values = {"number": hand.number, "name": players and _name(game, players[0])}
    if doubt.stored_side:
        title, players = _("Which side did hand %(number)s end on?", **values), [*stored, *sent]
    elif not game.rules.counts_wins and any(
        r and r.is_of_a_pile for d in doubt.differences for r in (d.stored, d.sent)
    ):
        # Translators: a pile is all the losers' cards, counted together
        title, players = _("The pile in hand %(number)s?", **values), [*stored, *sent]
    elif players[1:]:
        title = _("Who went out in hand %(number)s?", **values)
    else:
        title = _("%(name)s's cards in hand %(number)s?", **values)

    theirs, mine = ({p: each[p] for p in players if p in each} for each in (stored, sent))
    stamps = (hand.entries[player].stamp for player in theirs)
    facts = [_entered(game, next(stamps, None), theirs), _entered(game, case.rows[0].stamp, mine)]
    labels = [_briefly(game, theirs), _briefly(game, mine)]
    if doubt.stored_side:
        labels = [_("Light side"), _("Dark side")][:: 1 if doubt.stored_side is Side.LIGHT else -1]
    [other] = questions.places(case)
    # Translators: the entry belongs to a different hand of the game. About 14 letters.
    another = Answer(questions.place_as_choice(other), _("Another hand"), _hand(game, other).detail)
    return title, facts, [Answer("stored", labels[0]), Answer("sent", labels[1]), another]


def _where(case: Case) -> Words:
    game, stamp, places = case.game, case.rows[0].stamp, questions.places(case)
    # Translators: `when` is "at 20:15" or "on 2 March at 20:15"
    values = {"when": _when(stamp.at, game.table)}
    if isinstance(case.doubt, WhichHand):
        title, answers = _("Which hand is this from?"), [_hand(game, place) for place in places]
        why = _("That was %(when)s, out of sight of the table.", **values)
    else:
        title, answers = _("Which game is this from?"), [_game(case, place) for place in places]
        why = _("That was %(when)s, after its game had ended or gone.", **values)
    entered = _entered(game, stamp, {claim.player: claim.result for claim in case.save.entries})
    return title, [entered, why], [*answers, Answer("drop", _("Discard"))]


def _moved_on(case: Case) -> Words:
    """An action that others have played past, or a save that the table can no longer take."""
    game, stamp, action = case.game, case.rows[0].stamp, case.save.action
    if (fault := case.fault) or not action:
        entered = _entered(game, stamp, {claim.player: claim.result for claim in case.save.entries})
        title = _("This can't be counted in hand %(number)s.", number=case.place.hand)
        again, discard = Answer("do", _("Try again")), Answer("drop", _("Discard"))
        return title, [entered, fault or ""], [again, discard]
    values = {"by": _by(stamp), "when": _when(stamp.at, game.table), "number": case.place.hand}
    match action:
        case saves.Leave(player):
            title = _("Has %(name)s left for today?", name=_name(game, player))
        case saves.Return() if case.save.newcomers:
            title = _("Deal %(name)s in?", name=case.save.newcomers[0].name)
        case saves.Return(player):
            title = _("Is %(name)s back in?", name=_name(game, player))
        case saves.End():
            title = _("End the game?")
        case saves.Reopen():
            title = _("Reopen this game?")
        case saves.Void():
            title = _("Void hand %(number)s?", **values)
        case saves.Start():
            title = _("End this game, and start a new one?")
        case _:
            title = _("Take back a save?")
    # Translators: "that" is an action, such as ending the game. `when` is "at 20:15".
    facts = [_("%(by)s did that %(when)s, at hand %(number)s.", **values)]
    facts += [_("The table has moved on since.")] * isinstance(case.doubt, MovedOn)
    same_game = (
        _("Any later hands follow on in this game.")
        if isinstance(action, saves.End | saves.Start)
        else ""
    )
    return title, facts, [Answer("do", _("Do it")), Answer("drop", _("Drop it"), same_game)]


def _namesake(case: Case, doubt: Namesake) -> Words:
    table, stamp = case.game.table, case.rows[0].stamp
    name, spare = table.player(doubt.known).name, newcomers.spare_name(table, doubt)
    values = {"by": _by(stamp), "when": _when(stamp.at, table), "name": name}
    # Translators: `when` is "at 20:15" or "on 2 March at 20:15"
    fact = _("%(by)s added %(name)s %(when)s, with no connection.", **values)
    same = [Answer("same", _("Yes, the same %(name)s", name=name))]
    # Translators: "No, add Zoe 2"
    another = Answer("another", _("No, add %(name)s", name=spare))
    title = _("This table has a %(name)s. Is this that %(name)s?", name=name)
    return title, [fact], [*same * (doubt.known not in case.save.players), another]


def _twice(repeat: Repeat) -> Words:
    game, other, doubt = repeat.game, repeat.other, repeat.doubt
    hand = game.hand(doubt.suspect)
    values: dict[str, object] = {"suspect": doubt.suspect, "original": doubt.original}
    results: Results = hand.record().results
    if doubt.player:
        results, values["name"] = {doubt.player: results[doubt.player]}, _name(game, doubt.player)
        fact = _("%(name)s has the same points in hands %(suspect)s and %(original)s.", **values)
        once = _("Hand %(suspect)s then waits for %(name)s's cards.", **values)
    else:
        fact = _("Hands %(original)s and %(suspect)s are the same throughout.", **values)
        once = _("Hand %(suspect)s is then void.", **values)
    if other is not game:
        when, other_when = (_when(each.opened_at, game.table) for each in (game, other))
        fact = _(
            # Translators: `when` and `other_when` are like "at 20:15"
            "Hand %(suspect)s of the game begun %(when)s is the same as "
            "hand %(original)s of the one begun %(other_when)s.",
            **values | {"when": when, "other_when": other_when},
        )
    answers = [Answer("both", _("Both were played")), Answer("once", _("Only once"), once)]
    return _("Was this entered twice?"), [fact, f"{_in_full(game, results)}."], answers


def _hand(game: Game, place: Place) -> Answer:
    choice, number = questions.place_as_choice(place), place.hand
    if place.between:
        detail = _("Played before hand %(number)s, and not entered.", number=number)
        # Translators: an answer to "Which hand is this from?"
        return Answer(choice, _("A hand of its own"), detail)
    if number > len(game.hands) or not game.hand(number).played:
        detail = _("Hand %(number)s: nobody has entered it yet.", number=number)
        return Answer(choice, _("New hand"), detail)
    hand = game.hand(number)
    winner = hand.record().winner
    values = {"number": number, "when": _when(hand.played_at, game.table)}
    # Translators: `when` is "at 20:15" or "on 2 March at 20:15"
    detail = _("Hand %(number)s was begun %(when)s.", **values)
    if winner:
        detail = _("%(name)s won hand %(number)s %(when)s.", name=_name(game, winner), **values)
    return Answer(choice, _("Hand %(number)s", number=number), detail)


def _game(case: Case, place: Place) -> Answer:
    choice, game = questions.place_as_choice(place), case.game.table.game(place.game)
    if place.starts_a_game:
        return Answer(choice, _("A new game"), _("It starts with this hand."))
    values = {"when": _when(game.opened_at, game.table), "number": place.hand}
    # Translators: of a game. `when` is "at 20:15" or "on 2 March at 20:15".
    detail = _("Started %(when)s. This is its hand %(number)s.", **values)
    if game is not case.game or case.situation.stands_in:
        return Answer(choice, _("The new game"), detail)
    return Answer(choice, _("The finished game") if case.situation.over else game.title, detail)


def _entered(game: Game, stamp: Stamp | None, results: Results) -> str:
    # Translators: "Ann entered Cy: 59 (Wild, 9); Ben: went out."
    return _("%(by)s entered %(entries)s.", by=_by(stamp), entries=_in_full(game, results))


def _in_full(game: Game, results: Results) -> str:
    lines = [
        _("%(name)s: %(entry)s", name=_name(game, player), entry=_words(game, result))
        for player, result in results.items()
        if not (result and result.kind is Kind.IN_PILE)
    ]
    return textwrap.shorten("; ".join(lines) or entry_in_words(None), 400, placeholder="…")


def _briefly(game: Game, results: Results) -> str:
    """For a button: "59", "Ann went out" or "Pile of 27"."""
    given = {player: result for player, result in results.items() if result}
    winner = next((player for player, each in given.items() if each.kind is Kind.OUT), None)
    if not all(card in game.rules.in_play for each in given.values() for card in each.cards):
        return _in_full(game, results)
    if winner and given[winner].has_pile:
        return _("Pile of %(points)s", points=given[winner].pile(game.rules))
    counts = [each.held(game.rules) for each in given.values() if each.is_own_count]
    if counts and (not winner or len(given) > 2):
        return figure(sum(counts))
    if winner:
        return _("%(name)s went out", name=_name(game, winner))
    return _words(game, next(iter(given.values()), None))


def _words(game: Game, result: Result | None) -> str:
    if result and not all(card in game.rules.in_play for card in result.cards):
        return ", ".join(result.cards)  # the deck has changed since
    return entry_in_words(result.summary(game.rules) if result else None)


def _name(game: Game, player: PlayerId) -> str:
    return game.table.player(player).name if player > 0 else _("A player")


def _by(stamp: Stamp | None) -> str:
    return (stamp and stamp.name) or _("A scorekeeper")


def _when(moment: datetime, table: Table) -> str:
    local = moment.astimezone(table.zone)
    if local.date() == table.today:
        # Translators: within a sentence, as "Ended at 20:15."
        return _("at %(time)s", time=time_of_day(local))
    # Translators: within a sentence, as "Ended on 2 March at 20:15."
    return _(
        "on %(date)s at %(time)s", date=dated(local.date(), table.today), time=time_of_day(local)
    )
