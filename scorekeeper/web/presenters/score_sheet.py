"""A game hand by hand, as a pencil would have it."""

from scorekeeper.i18n import _, pgettext
from scorekeeper.rules.scoring.records import HandRecord, Kind, PlayerId
from scorekeeper.rules.scoring.scoring import ScoredAdjustment, ScoredHand
from scorekeeper.rules.wording import figure
from scorekeeper.web.presenters.game import GameView


class ScoreSheetView(GameView):
    @property
    def lines(self) -> list[tuple[HandRecord | None, ScoredHand | ScoredAdjustment | None]]:
        """The score sheet's rows: each hand that was begun, and each adjustment, with its score."""
        scored = {
            id(line.hand if isinstance(line, ScoredHand) else line.adjustment): line
            for line in self.sheet.lines
        }
        return [
            (each if isinstance(each, HandRecord) else None, scored.get(id(each)))
            for each in self.sheet.game.in_order()
            if id(each) in scored or (isinstance(each, HandRecord) and (each.played or each.void))
        ]

    def cell(self, hand: HandRecord, scored: ScoredHand | None, player: PlayerId) -> str:
        if player not in hand.played:
            missed = scored.scores.get(player) if scored else None
            return f"({figure(missed)})" if missed else "?" if player in hand.missing else "–"
        if scored:
            return figure(scored.scores[player])
        if player == hand.winner:
            # Translators: in place of a figure, for whoever went out. At most 5 letters.
            return pgettext("score sheet", "out")
        return str(hand.results[player].held(self.rules))

    def in_place_of_cards(self, hand: HandRecord, player: PlayerId) -> str:
        result = hand.results.get(player)
        if result is None:
            return _("no cards entered") if player in hand.dealt else _("not dealt in")
        if result.kind is Kind.POINTS:
            # Translators: in place of a player's cards: the score as an imported sheet had it
            return _("as written") if result.as_written else _("typed total")
        is_uncounted = self.rules.counts_wins and result.kind is Kind.IN_PILE
        return "" if is_uncounted else result.words(self.rules)
