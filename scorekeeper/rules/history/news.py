"""A line or two about a finished game that are worth reading out."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from scorekeeper.i18n import _, ngettext
from scorekeeper.rules.history.statistics import Career, GameSummary
from scorekeeper.rules.house.house_rules import Method
from scorekeeper.rules.scoring.records import PlayerId
from scorekeeper.rules.wording import listed

_ENOUGH_GAMES = 4  # with fewer, almost any hand would be a record


def news(
    game: GameSummary, careers: Mapping[PlayerId, Career], name: Callable[[PlayerId], str]
) -> Iterator[str]:
    """Yields the rarest news first. `careers` run up to this game, and include it."""
    if not game.showings:
        return
    for career in (careers[each.player] for each in game.showings if each.won):
        if career.streak >= 2:
            yield ngettext(
                "%(name)s has won %(num)s game in a row.",
                "%(name)s has won %(num)s games in a row.",
                career.streak,
                name=name(career.player),
            )
        elif career.games_won == 1 and career.games >= _ENOUGH_GAMES:
            yield ngettext(
                "%(name)s wins at last, after %(num)s game.",
                "%(name)s wins at last, after %(num)s games.",
                career.games,
                name=name(career.player),
            )

    top = max(game.showings, key=lambda each: each.highest.points)
    points, own = top.highest.points, careers[top.player]
    has_a_past = any(career.games >= _ENOUGH_GAMES for career in careers.values())
    others = (career for career in careers.values() if career is not own)
    is_unmatched = own.highest == top.highest and all(c.highest.points < points for c in others)
    if is_record := has_a_past and is_unmatched:
        # Translators: the most points scored in one hand
        yield _(
            "%(name)s's %(points)s is the biggest hand that this table has seen.",
            name=name(top.player),
            points=points,
        )

    caught = max(game.showings, key=lambda each: each.wilds)
    if caught.wilds >= 2:
        # Translators: wild cards that they still held when hands ended
        yield ngettext(
            "%(name)s was caught with %(num)s wild.",
            "%(name)s was caught with %(num)s wilds.",
            caught.wilds,
            name=name(caught.player),
        )
    hot = max(game.showings, key=lambda each: each.hands_in_a_row)
    if hot.hands_in_a_row >= 2:
        yield ngettext(
            "%(name)s went out %(num)s time in a row.",
            "%(name)s went out %(num)s times in a row.",
            hot.hands_in_a_row,
            name=name(hot.player),
        )
    if not is_record and game.method is not Method.HANDS_WON:
        # Translators: the most points scored in one hand
        yield _("The biggest hand was %(name)s's %(points)s.", name=name(top.player), points=points)


def news_of_the_month(
    before: Sequence[Career], now: Sequence[Career], month: str, name: Callable[[PlayerId], str]
) -> str:
    """What a result did to the month's standings."""
    led, leads = ([each.player for each in some if each.rank == 1] for some in (before, now))
    names = listed(map(name, leads))
    if leads[1:]:
        # Translators: in the standings of a month, such as "March"
        return _("%(names)s share the lead in %(month)s.", names=names, month=month)
    if not led:
        # Translators: is first in the standings of a month, such as "March"
        return _("%(name)s leads %(month)s.", name=names, month=month)
    if leads != led:
        return _("%(name)s now leads %(month)s.", name=names, month=month)
    return ngettext(
        "%(name)s still leads %(month)s, with %(num)s win.",
        "%(name)s still leads %(month)s, with %(num)s wins.",
        now[0].games_won,
        name=names,
        month=month,
    )
