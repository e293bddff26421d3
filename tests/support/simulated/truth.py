"""What was really played, and so what a truthful player says when asked."""

from bisect import bisect_right
from dataclasses import dataclass, field

from scorekeeper.clock import milliseconds
from scorekeeper.ledger.actions import questions
from scorekeeper.rules.scoring.doubts import TwoValues, WhichGame, WhichHand


@dataclass(eq=False)
class Played:
    game: int  # 0 for the evening's first
    ended_at: int
    results: dict
    entered: set = field(default_factory=set)  # the players for whom anyone tapped anything in
    in_either_game: bool = False  # the scorers disagree


class Truth:
    def __init__(self):
        self.played, self.of_save = [], {}

    def at(self, ms):
        """The hand that was being counted then."""
        return self.played[bisect_right(self.played, ms, key=lambda each: each.ended_at) - 1]

    def of_hand(self, game, number):
        """The hand that people take a stored one for: they go by when it was begun."""
        times = game.hand(number).record(timed=True).entered_at if game.hands[number - 1 :] else {}
        return self.at(milliseconds(min(times.values()))) if times else None

    def answer(self, question, games):
        if isinstance(question, questions.Repeat):
            game, doubt = question.game, question.doubt
            suspect = self.of_hand(game, doubt.suspect)
            if doubt.player:
                stored = game.hand(doubt.suspect).entries[doubt.player].result
                return "both" if suspect.results.get(doubt.player) == stored else "once"
            return "once" if suspect is self.of_hand(question.other, doubt.original) else "both"

        real, doubt = self.of_save.get(question.rows[0].save.id), question.doubt
        places, table = questions.places(question), question.game.table

        def fit(place):
            game = table.game(place.game)
            there = not (place.between or place.starts_a_game) and self.of_hand(game, place.hand)
            is_its_game = games.index(game) + place.starts_a_game == real.game
            return there is real, not there, is_its_game

        if isinstance(doubt, TwoValues) and fit(question.place)[0]:
            is_right = all(
                real.results.get(d.player) == d.sent for d in doubt.differences if d.sent
            )
            return "sent" if is_right else "stored"
        if isinstance(doubt, TwoValues | WhichHand | WhichGame):
            return questions.place_as_choice(max(places, key=fit))
        return "do" if games.index(question.game) == 0 else "drop"  # the evening has two games
