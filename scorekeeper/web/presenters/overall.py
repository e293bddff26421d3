"""A day's one ranking, as the board, the TV and the history show it."""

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
from scorekeeper.rules.history.statistics import GameSummary
from scorekeeper.rules.house.house_rules import Method
from scorekeeper.rules.scoring.day import evening_of
from scorekeeper.rules.scoring.overall import (
    FINAL,
    Place,
    counted_overall,
    game_title,
    overall,
    were_side_by_side,
)
from scorekeeper.rules.wording import average, dated, figure, listed
from scorekeeper.web.presenters.marks import Mark, marks_of


@dataclass(frozen=True)
class OverallView:
    table: Table
    day: date
    games: Sequence[GameSummary]
    over: bool
    names: Mapping[int, str]
    marks: Mapping[int, Mark]

    @cached_property
    def places(self) -> list[Place]:
        return overall(self.games)

    @property
    def is_fresh(self) -> bool:
        return self.over and evening_of(clock.now(), self.table.zone) <= self.day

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
    def won_the_final(self) -> list[str]:
        finals = [game for game in self.games if game.label == FINAL and self.over]
        return [
            self.names[each.player] for game in finals[-1:] for each in game.showings if each.won
        ]

    @property
    def rule(self) -> str:
        latest = counted_overall(self.games)[-1:]
        if not latest or latest[0].method is Method.OWN_CARDS:
            return _("Points a hand, as games differ in length. The lowest wins.")
        return _("Points a hand, as games differ in length. The highest wins.")

    def detail(self, place: Place) -> str:
        if place.labels[1:]:
            games = ngettext("%(num)s game", "%(num)s games", len(place.labels))
        else:
            games = game_title(*place.labels)
        # Translators: points scored, as "162 in 6 hands"
        points = ngettext(
            "%(points)s in %(num)s hand",
            "%(points)s in %(num)s hands",
            place.hands,
            points=figure(place.points),
        )
        return f"{games} · {points}"

    @property
    def text(self) -> str:
        """To paste into a group chat."""
        victory = ngettext(
            "%(names)s wins overall",
            "%(names)s share the win overall",
            len(self.leaders),
            names=listed(self.leaders),
        )
        lines = [f"{self.table.name}, {dated(self.day)}", f"{victory}. {self.rule}"]
        if winners := self.won_the_final:
            lines.append(
                ngettext(
                    "%(names)s won the final.",
                    "%(names)s won the final.",
                    len(winners),
                    names=listed(winners),
                )
            )
        for place in self.places:
            rank, name = f"{place.rank}." if place.rank else "–", self.names[place.player]
            lines.append(
                f"{rank} {name}: {average(place.points, place.hands)} ({self.detail(place)})"
            )
        return "\n".join(lines + [_("An open question may change this.")] * self.is_in_question)


def _overall_of(
    table: Table, day: date, games: Sequence[GameSummary], over: bool, marks: Mapping[int, Mark]
) -> OverallView | None:
    """None on a day of one game at a time."""
    own = [game for game in games if game.day == day]
    if not were_side_by_side(own):
        return None
    ids = {showing.player for game in own for showing in game.showings}
    # Even one who has been merged away just now, and is still in a game that was read before.
    players = db.session.scalars(select(Player).where(Player.id.in_(ids))).all()
    off_the_board = marks_of(player for player in players if player.id not in marks)
    names = {player.id: player.name for player in players}
    return OverallView(table, day, own, over, names, off_the_board | dict(marks))


def overall_beside(
    table: Table, board: Sequence[tuple[GameSummary, Mapping[int, Mark], bool]]
) -> OverallView | None:
    """For the board's latest day. Each game on it comes with its marks, and whether it is over."""
    games = {summary.id: summary for summary, _, _ in board}
    day = max(summary.day for summary in games.values())
    games = {summary.id: summary for summary in history.off_the_board(table, day)} | games
    oldest_first = sorted(board, key=lambda each: each[0].id)
    marks = {player: mark for _, own, _ in oldest_first for player, mark in own.items()}
    return _overall_of(table, day, [*games.values()], all(over for _, _, over in board), marks)


def past_overall(table: Table, day: date) -> OverallView | None:
    """None, too, while any of the day's games is open."""
    if any(game.day == day for game in table.open_games()):
        return None
    return _overall_of(
        table, day, history.summaries(table, history.finished(table, day, day)), True, {}
    )
