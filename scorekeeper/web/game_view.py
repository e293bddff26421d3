"""All that the board shows of one game, worked out by the rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.ledger import history
from scorekeeper.ledger.models import Game, Player
from scorekeeper.rules.first_player import FirstPlayer, first_player
from scorekeeper.rules.house_rules import Ending, HouseRules
from scorekeeper.rules.records import HandRecord, Kind, PlayerId
from scorekeeper.rules.scoring import ScoredHand, ScoreSheet
from scorekeeper.rules.standings import (
    Standing,
    goal_reached,
    hands_past_the_goal,
    standings,
    winners,
)
from scorekeeper.rules.toggles import bars
from scorekeeper.rules.wording import average, counted, figure, listed, signed
from scorekeeper.web.phone_state import PhoneState, phone_state


@dataclass(frozen=True)
class GameView:
    game: Game
    sheet: ScoreSheet
    over: bool
    beside: Sequence["GameView"] = ()  # every game on the board, this one too

    @property
    def rules(self) -> HouseRules:
        return self.sheet.game.rules

    @property
    def number(self) -> int:
        return self.sheet.game.hand_number

    def name(self, player: PlayerId) -> str:
        return self.sheet.game.name(player)

    def title(self, standing: Standing) -> str:
        return f"Team {standing.team}" if standing.team else self.name(standing.members[0])

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.sheet)

    @cached_property
    def winners(self) -> list[Standing]:
        return winners(self.sheet)

    @property
    def leaders(self) -> list[str]:
        return [self.title(winner) for winner in self.winners]

    @property
    def victory(self) -> str:
        return "share the win" if self.winners[1:] else "wins"

    @cached_property
    def first(self) -> FirstPlayer | None:
        return first_player(self.sheet, history.days_before(self.game), self.game.table.today)

    @property
    def coming_in(self) -> HandRecord | None:
        """The hand whose entries the table is waiting for."""
        hand = self.sheet.game.open_hand
        return hand if hand and hand.unfinished and not self.over else None

    @property
    def unfinished(self) -> list[HandRecord]:
        return [hand for hand in self.sheet.game.hands if hand.unfinished]

    def lacks(self, hand: HandRecord) -> str:
        """Why a hand does not count yet."""
        if hand.winner is None:
            return "nobody is marked as going out"
        verb = "have" if hand.missing[1:] else "has"
        return f"{listed(self.sheet.game.names(hand.missing))} {verb} no cards entered"

    @property
    def goal(self) -> str:
        rules = self.rules
        plain = "lowest wins" if rules.lowest_wins else "highest wins"
        race = f"ends at {rules.target:,} · {plain}"
        if self.game.play_on:
            return f"playing on · {plain}"
        return {
            Ending.TARGET: race if rules.lowest_wins else f"first to {rules.target:,}",
            Ending.HANDS: f"{len(self.sheet.hands)} of {rules.hands_to_play} played · {plain}",
            Ending.ELIMINATION: f"out at {rules.target:,}",
        }.get(rules.ending, plain)

    @property
    def hands_past_the_goal(self) -> int:
        return hands_past_the_goal(self.sheet)

    @property
    def reopen_label(self) -> str:
        return "Play on" if goal_reached(self.sheet) else "Reopen"

    def per_member(self, standing: Standing) -> str | None:
        """What a team ranks by, where the teams differ in size."""
        if len({each.size for each in self.standings}) == 1:
            return None
        return average(standing.total, standing.size).removesuffix(".0")

    @property
    def lines(self) -> list[tuple[HandRecord, ScoredHand | None]]:
        """The score sheet's rows: every hand that was begun, scored if it counts."""
        scored = {each.hand.number: each for each in self.sheet.hands}
        return [(h, scored.get(h.number)) for h in self.sheet.game.hands if h.played or h.void]

    def cell(self, hand: HandRecord, scored: ScoredHand | None, player: PlayerId) -> str:
        if player not in hand.played:
            missed = scored.scores.get(player) if scored else None
            return f"({figure(missed)})" if missed else "?" if player in hand.missing else "–"
        if scored:
            return figure(scored.scores[player])
        return "out" if player == hand.winner else str(hand.results[player].held(self.rules))

    @property
    def target(self) -> int | None:
        racing = self.rules.ending in (Ending.TARGET, Ending.ELIMINATION)
        return self.rules.target if racing and not self.over else None

    @cached_property
    def hands_won(self) -> Counter[PlayerId | None]:
        return Counter(scored.hand.winner for scored in self.sheet.hands)

    def notes(self, player: PlayerId) -> list[str]:
        """The small print under a name."""
        sheet, notes = self.sheet, []
        if self.over and self.hands_won[player]:
            notes.append(f"won {counted(self.hands_won[player], 'hand')}")
        if player in sheet.eliminated:
            return [*notes, f"out after hand {sheet.eliminated[player]}"]
        if sheet.game.seat_of[player].away:
            notes.append("left")
        elif not self.over and player not in sheet.dealt_now:
            notes.append("in next hand")
        elif sheet.hands and not self.over and not self.coming_in:
            notes += self._last_hand(player)
        if sheet.played[player] < len(sheet.hands):
            notes.append(f"{sheet.played[player]} of {counted(len(sheet.hands), 'hand')}")
        return notes

    def _last_hand(self, player: PlayerId) -> list[str]:
        last = self.sheet.hands[-1]
        points = last.scores.get(player, 0)
        if player == last.hand.winner:
            return [f"went out {signed(points)}" if points else "went out"]
        if player not in last.hand.played:
            return [signed(points)] if points else []
        result = last.hand.results[player]
        if result.kind is Kind.KNOCKED_OUT:
            return [f"knocked out {signed(points)}" if points else "knocked out"]
        return [signed(points) if self.rules.lowest_wins else f"held {result.held(self.rules)}"]

    @property
    def missed_hand_question(self) -> list[str]:
        """Who has missed a hand, while the table has yet to say what that scores."""
        if self.over or self.game.table.missed_hand_chosen or "missed_hand" in bars(self.rules):
            return []
        sheet = self.sheet
        absent = (p for p in sheet.players if sheet.played[p] < len(sheet.hands))
        return sheet.game.names(p for p in absent if p not in sheet.eliminated)

    @property
    def offered_for_next_game(self) -> list[tuple[Player, bool]]:
        """Everyone who is free, ticked if they were in the games that have just finished."""
        busy = self.game.table.playing()
        last_time = {player for view in self.beside if view.over for player in view.sheet.players}
        return [(p, p.id in last_time) for p in self.game.table.roster if p.id not in busy]

    @property
    def as_text(self) -> str:
        """The result, for a group chat."""
        game, hands = self.game, counted(len(self.sheet.hands), "hand")
        lines = [
            f"{game.table.name}, {game.day.day} {game.day:%B %Y}",
            f"{listed(self.leaders)} {self.victory} after {hands}.",
        ]
        for each in self.standings:
            place = f"{each.rank}." if each.rank else "–"
            members = f" ({listed(self.sheet.game.names(each.members))})" if each.team else ""
            missed = f" ({each.played} of {hands})" if each.played < len(self.sheet.hands) else ""
            lines.append(f"{place} {self.title(each)}{members}: {figure(each.total)}{missed}")
        return "\n".join(filter(None, [*lines, game.note]))

    def state(self, hand_number: int | None = None) -> PhoneState:
        return phone_state(self.game, self.sheet, self.over, hand_number)


def view_games(board_games: Sequence[Game]) -> list[GameView]:
    views: list[GameView] = []
    for game in board_games:
        sheet = game.sheet()
        views.append(GameView(game, sheet, game.is_over(sheet), beside=views))
    return views


def view_game(game: Game) -> GameView:
    return view_games([game])[0]
