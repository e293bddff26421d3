"""A game's result, or a season's standings, to paste into a group chat."""

from collections.abc import Sequence

from scorekeeper.ledger.models import Table
from scorekeeper.rules.seasons import Season
from scorekeeper.rules.statistics import Career
from scorekeeper.rules.wording import average, counted, listed
from scorekeeper.web.presenters.game import GameView


def result_text(view: GameView) -> str:
    game, hands = view.game, counted(len(view.sheet.hands), "hand")
    lines = [
        f"{game.table.name}, {game.day.day} {game.day:%B %Y}",
        f"{listed(view.leaders)} {view.victory} after {hands}.",
    ]
    for each in view.standings:
        place = f"{each.rank}." if each.rank else "–"
        members = f" ({listed(view.sheet.game.names(each.members))})" if each.team else ""
        missed = f" ({each.played} of {hands})" if each.played < len(view.sheet.hands) else ""
        lines.append(f"{place} {view.title(each)}{members}: {each.deciding_figure}{missed}")
    return "\n".join(filter(None, [*lines, game.note]))


def standings_text(table: Table, season: Season, careers: Sequence[Career]) -> str:
    lines = [f"{table.name}: {season.title(table.today)}"]
    for each in careers:
        won = f"won {each.games_won} of {each.games} ({each.percent_won}%)"
        name, per_hand = table.player(each.player).name, average(each.points, each.hands)
        lines.append(f"{each.rank}. {name}: {won}, {per_hand} a hand")
    return "\n".join(lines)
