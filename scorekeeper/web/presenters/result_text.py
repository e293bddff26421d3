"""A game's result, or a season's standings, to paste into a group chat."""

from collections.abc import Sequence

from scorekeeper.i18n import _, ngettext
from scorekeeper.ledger.models import Table
from scorekeeper.rules.history.seasons import Season
from scorekeeper.rules.history.statistics import Career
from scorekeeper.rules.wording import average, dated, listed, percentage
from scorekeeper.web.presenters.game import GameView


def result_text(view: GameView) -> str:
    game, hands = view.game, len(view.sheet.hands)
    verdict = (
        _("Split into games side by side") if view.was_split else _victory(view.leaders, hands)
    )
    lines = [f"{game.table.shown_name}, {dated(game.day)}", verdict]
    for each in view.standings:
        place = f"{each.rank}." if each.rank else "–"
        members = f" ({listed(view.sheet.game.names(each.members))})" if each.team else ""
        missed = f" ({view.share_of_hands(each.played)})" if each.played < hands else ""
        lines.append(f"{place} {view.title(each)}{members}: {each.deciding_figure}{missed}")
    caveat = _("An open question may change this.") if view.is_in_question else None
    return "\n".join(filter(None, [*lines, caveat, game.note]))


def standings_text(table: Table, season: Season, careers: Sequence[Career]) -> str:
    lines = [f"{table.shown_name}: {season.title(table.today)}"]
    for each in careers:
        # Translators: "Ann: won 3 of 4 (75%), 27.0 a hand". The 3 and the 4 are games.
        record = _(
            "%(name)s: won %(won)s of %(games)s (%(share)s), %(average)s a hand",
            name=table.player(each.player).name,
            won=each.games_won,
            games=each.games,
            share=percentage(each.percent_won),
            average=average(each.points, each.hands),
        )
        lines.append(f"{each.rank}. {record}")
    return "\n".join(lines)


def _victory(leaders: Sequence[str], hands: int) -> str:
    if leaders[1:]:
        return ngettext(
            "%(names)s share the win after %(num)s hand.",
            "%(names)s share the win after %(num)s hands.",
            hands,
            names=listed(leaders),
        )
    return ngettext(
        "%(name)s wins after %(num)s hand.",
        "%(name)s wins after %(num)s hands.",
        hands,
        name=listed(leaders),
    )
