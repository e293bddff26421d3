"""A game hand by hand, as a pencil would have it."""

from scorekeeper.rules.records import HandRecord, Kind, PlayerId
from scorekeeper.rules.scoring import ScoredHand
from scorekeeper.rules.wording import figure
from scorekeeper.web.presenters.game import GameView


class ScoreSheetView(GameView):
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

    def in_place_of_cards(self, hand: HandRecord, player: PlayerId) -> str:
        result = hand.results.get(player)
        if result is None:
            return "no cards entered" if player in hand.dealt else "not dealt in"
        if result.kind is Kind.POINTS:
            return "as written" if result.as_written else "typed total"
        return result.words(self.rules)
