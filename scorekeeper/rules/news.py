"""A line or two about a finished game that are worth reading out."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from scorekeeper.rules.house_rules import Method
from scorekeeper.rules.records import PlayerId
from scorekeeper.rules.statistics import Career, GameSummary
from scorekeeper.rules.wording import counted, listed

_ENOUGH_GAMES = 4  # before that, everything is a record


def news(
    game: GameSummary, careers: Mapping[PlayerId, Career], name: Callable[[PlayerId], str]
) -> Iterator[str]:
    """The rarest first. `careers` run up to this game, and include it."""
    if not game.showings:
        return
    for career in (careers[each.player] for each in game.showings if each.won):
        if career.streak >= 2:
            yield f"{name(career.player)} has won {career.streak} games in a row."
        elif career.games_won == 1 and career.games >= _ENOUGH_GAMES:
            yield f"{name(career.player)} wins at last, after {career.games} games."

    top = max(game.showings, key=lambda each: each.highest.points)
    points, own = top.highest.points, careers[top.player]
    has_a_past = any(career.games >= _ENOUGH_GAMES for career in careers.values())
    others = (career for career in careers.values() if career is not own)
    is_unmatched = own.highest == top.highest and all(c.highest.points < points for c in others)
    if is_record := has_a_past and is_unmatched:
        yield f"{name(top.player)}'s {points} is the biggest hand that this table has seen."

    caught = max(game.showings, key=lambda each: each.wilds)
    if caught.wilds >= 2:
        yield f"{name(caught.player)} was caught with {caught.wilds} wilds."
    hot = max(game.showings, key=lambda each: each.hands_in_a_row)
    if hot.hands_in_a_row >= 2:
        yield f"{name(hot.player)} went out {hot.hands_in_a_row} times in a row."
    if not is_record and game.method is not Method.HANDS_WON:
        yield f"The biggest hand was {name(top.player)}'s {points}."


def news_of_the_month(
    before: Sequence[Career], now: Sequence[Career], month: str, name: Callable[[PlayerId], str]
) -> str:
    """What a result did to the month's standings."""
    led, leads = ([each.player for each in some if each.rank == 1] for some in (before, now))
    names, wins = listed(map(name, leads)), counted(now[0].games_won, "win")
    if leads[1:]:
        return f"{names} share the lead in {month}."
    if not led:
        return f"{names} leads {month}."
    return (
        f"{names} still leads {month}, with {wins}."
        if leads == led
        else f"{names} now leads {month}."
    )
