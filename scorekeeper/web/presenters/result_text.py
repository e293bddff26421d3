"""A game's result, to paste into a group chat."""

from scorekeeper.rules.wording import counted, listed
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
