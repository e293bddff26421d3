"""A game on the board: who goes first, and the small print."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from scorekeeper.i18n import _, ngettext
from scorekeeper.ledger import history
from scorekeeper.rules.house.differences import title
from scorekeeper.rules.house.house_rules import FirstPlayerRule as Rule
from scorekeeper.rules.house.incompatible_toggles import bars
from scorekeeper.rules.scoring.first_player import (
    FirstPlayer,
    PastDay,
    first_player,
    last_day_together,
)
from scorekeeper.rules.scoring.records import Kind, PlayerId
from scorekeeper.rules.scoring.standings import Standing
from scorekeeper.rules.wording import figure, signed
from scorekeeper.web.live.keypad_data import keypad_rules
from scorekeeper.web.live.scorer_data import scorer_data, scoring_rules
from scorekeeper.web.presenters.game import GameView
from scorekeeper.web.presenters.next_game import NextGame, next_game

MOST_PIPS = 10


@dataclass(frozen=True)
class BoardView(GameView):
    @cached_property
    def first(self) -> FirstPlayer | None:
        return first_player(self.sheet, filter(None, [self.last_time]), self.game.table.today)

    @cached_property
    def last_time(self) -> PastDay | None:
        """The day that decides who starts this game, if one does."""
        by_scores = self.rules.first_player in (Rule.HIGHEST_HAND, Rule.HIGHEST_TOTAL)
        if self.sheet.hands or not by_scores:
            return None
        return last_day_together(self.sheet.playing_now, history.days_before(self.game))

    @property
    def record(self) -> dict[str, Any]:
        game, next_rules = self.game, self.game.table.rules
        record = scorer_data(self.sheet, self.last_time) | {
            "day": game.day.isoformat(),
            "title": title(self.rules),
            "ended": bool(game.ended_at or (self.over and game.runs_out_at())),
            "layout": game.table.layout_revision,
            "tookOver": game.round > 1 and history.took_over(game),
        }
        if next_rules.fingerprint != self.rules.fingerprint:
            record["next"] = [
                keypad_rules(next_rules),
                scoring_rules(next_rules),
                title(next_rules),
            ]
        return record

    @property
    def target(self) -> int | None:
        return self.rules.target if self.rules.has_target and not self.over else None

    def pips(self, standing: Standing) -> str:
        """Such as ●●●○○, where a few wins end the game."""
        if not (self.rules.counts_wins and self.target and self.target <= MOST_PIPS):
            return ""
        return ("●" * standing.total).ljust(self.target, "○")

    def total(self, player: PlayerId) -> str:
        """A latecomer's 0 would look like the lead."""
        sheet, total = self.sheet, self.sheet.totals[player]
        return figure(total) if total or sheet.played[player] or not sheet.hands else "–"

    @cached_property
    def hands_won(self) -> Counter[PlayerId | None]:
        return Counter(scored.hand.winner for scored in self.sheet.hands)

    def notes(self, player: PlayerId) -> list[str]:
        """The small print under a name."""
        sheet, notes = self.sheet, []
        if self.over and not self.rules.counts_wins and (won := self.hands_won[player]):
            # Translators: small print under a player's name
            notes.append(ngettext("won %(num)s hand", "won %(num)s hands", won))
        if player in sheet.eliminated:
            # Translators: small print under a player's name: eliminated from the game
            return [*notes, _("out after hand %(number)s", number=sheet.eliminated[player])]
        if sheet.game.seat_of[player].away:
            # Translators: small print under a player's name: has left the game
            notes.append(_("left"))
        elif not self.over and player not in sheet.playing_now:
            # Translators: small print under a player's name: joins in from the next hand
            notes.append(_("in next hand"))
        elif sheet.hands and not (self.over or self.coming_in or self.rules.counts_wins):
            notes += self._last_hand(player)
        if not sheet.hands and sheet.totals[player]:
            # Translators: small print under a player's name: their total before the first hand
            notes.append(_("starts on %(points)s", points=figure(sheet.totals[player])))
        if sheet.played[player] < len(sheet.hands):
            notes.append(self.share_of_hands(sheet.played[player]))
        return notes

    def _last_hand(self, player: PlayerId) -> list[str]:
        last = self.sheet.hands[-1]
        points = last.scores.get(player, 0)
        if player == last.hand.winner:
            # Translators: small print under a player's name: won the last hand, for "+30"
            return [_("went out %(points)s", points=signed(points)) if points else _("went out")]
        if player not in last.hand.played:
            return [signed(points)] if points else []
        result = last.hand.results[player]
        if result.kind is Kind.KNOCKED_OUT:
            if not points:
                return [_("knocked out")]
            # Translators: small print under a player's name: put out of the last hand, for "+250"
            return [_("knocked out %(points)s", points=signed(points))]
        if result.kind is Kind.IN_PILE:
            return []
        if self.rules.lowest_wins:
            return [signed(points)]
        # Translators: small print under a player's name: the points in their cards as a hand ended
        return [_("held %(points)s", points=result.held(self.rules))]

    @property
    def missed_hand_question(self) -> list[tuple[int, list[str]]]:
        """Who has missed how many hands, while the table has yet to say what that scores."""
        if self.over or self.game.table.missed_hand_chosen or "missed_hand" in bars(self.rules):
            return []
        sheet, missed = self.sheet, defaultdict(list)
        for player in (each for each in sheet.players if each not in sheet.eliminated):
            missed[len(sheet.hands) - sheet.played[player]].append(self.name(player))
        return [(count, names) for count, names in missed.items() if count]

    def next_game(self, *, only_its_own: bool) -> NextGame:
        return next_game(self.game.table, self.game, only_its_own=only_its_own)
