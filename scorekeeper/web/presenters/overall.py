"""A sitting's result, as the board, the TV and the history show it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from sqlalchemy import select

from scorekeeper import clock
from scorekeeper.db.session import db
from scorekeeper.i18n import _, ngettext
from scorekeeper.ledger import history
from scorekeeper.ledger.actions import questions
from scorekeeper.ledger.models import Player, Table
from scorekeeper.rules.history.sittings import FINAL, Sitting, is_side_by_side
from scorekeeper.rules.history.statistics import GameSummary
from scorekeeper.rules.house.house_rules import Method
from scorekeeper.rules.scoring.day import evening_of
from scorekeeper.rules.scoring.overall import Place, counted_overall, game_title, overall
from scorekeeper.rules.wording import average, dated, figure, listed
from scorekeeper.web.presenters.marks import Mark, marks_of


@dataclass(frozen=True)
class OverallView:
    table: Table
    games: Sitting
    names: Mapping[int, str]
    marks: Mapping[int, Mark]

    @cached_property
    def places(self) -> list[Place]:
        return overall(self.games)

    @property
    def day(self) -> date:
        return self.games[0].day

    @property
    def over(self) -> bool:
        """A game that was never begun holds the result up only for that evening."""
        return all(game.over or not (game.hands or self._is_tonight) for game in self.games)

    @property
    def is_fresh(self) -> bool:
        return self.over and self._is_tonight

    @property
    def _is_tonight(self) -> bool:
        return evening_of(clock.now(), self.table.zone) <= self.day

    @property
    def is_in_question(self) -> bool:
        return bool(questions.games_in_question(self.table) & {game.id for game in self.games})

    @property
    def winners(self) -> list[Place]:
        return [place for place in self.places if place.rank == 1]

    @property
    def leaders(self) -> list[str]:
        return [self.names[place.player] for place in self.winners]

    @property
    def games_played(self) -> str:
        return ngettext("%(num)s game", "%(num)s games", sum(g.hands > 0 for g in self.games))

    @property
    def rule(self) -> str:
        if any(place.in_final for place in self.places):
            return _("The final decides. Everyone else follows by points a hand.")
        if all(game.method is Method.OWN_CARDS for game in counted_overall(self.games)):
            return _("Points a hand, as games differ in length. The lowest wins.")
        return _("Points a hand, as games differ in length. The highest wins.")

    def average(self, place: Place) -> str:
        return average(place.points, place.hands) if place.hands else "–"

    def detail(self, place: Place) -> str:
        final = place.in_final
        parts = [f"{game_title(FINAL)} {figure(final.total)}"] if final else []
        if place.labels:
            games = ngettext("%(num)s game", "%(num)s games", len(place.labels))
            # Translators: points scored, as "162 in 6 hands"
            points = ngettext(
                "%(points)s in %(num)s hand",
                "%(points)s in %(num)s hands",
                place.hands,
                points=figure(place.points),
            )
            parts += [games if place.labels[1:] else game_title(*place.labels), points]
        return " · ".join(parts)

    @property
    def text(self) -> str:
        """To paste into a group chat."""
        victory = ngettext(
            "%(names)s wins overall",
            "%(names)s share the win overall",
            len(self.leaders),
            names=listed(self.leaders),
        )
        lines = [f"{self.table.shown_name}, {dated(self.day)}", f"{victory}. {self.rule}"]
        for place in self.places:
            rank, name = f"{place.rank}." if place.rank else "–", self.names[place.player]
            lines.append(f"{rank} {name}: {self.average(place)} ({self.detail(place)})")
        return "\n".join(lines + [_("An open question may change this.")] * self.is_in_question)


def _view_of(table: Table, games: Sitting, marks: Mapping[int, Mark]) -> OverallView:
    ids = {showing.player for game in games for showing in game.showings}
    # Not by table.player(): someone may have been merged into another since the games were read.
    players = db.session.scalars(select(Player).where(Player.id.in_(ids))).all()
    off_the_board = marks_of(player for player in players if player.id not in marks)
    names = {player.id: player.name for player in players}
    return OverallView(table, games, names, off_the_board | dict(marks))


def overall_beside(
    table: Table, board: Sequence[tuple[GameSummary, Mapping[int, Mark]]]
) -> OverallView | None:
    """For the board's latest sitting. Each game on the board comes with its players' marks."""
    sitting = history.latest_sitting(table, [summary for summary, _ in board])
    oldest_first = sorted(board, key=lambda each: each[0].id)
    marks = {player: mark for _, own in oldest_first for player, mark in own.items()}
    return _view_of(table, sitting, marks) if is_side_by_side(sitting) else None


def results_of(table: Table, day: date) -> list[OverallView]:
    """That day's sittings of games side by side that are over, newest first."""
    found = filter(is_side_by_side, history.sittings_on(table, day))
    views = (_view_of(table, sitting, {}) for sitting in found)
    return [view for view in views if view.over and view.places]
