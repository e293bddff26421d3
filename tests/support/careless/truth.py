"""What was really played, and so what a truthful player says when asked."""

from bisect import bisect_right
from dataclasses import dataclass

from scorekeeper.clock import milliseconds
from scorekeeper.ledger import tables
from tests.support.notation import written

SLACK_MS = 30_000  # far less than the time that passes between one hand's entries and the next's


@dataclass
class Played:
    game: int
    ended_at: int
    hand: dict


class Truth:
    def __init__(self, host):
        self.host, self.played = host, []

    def hand_ended(self, game, hand, now):
        self.played.append(Played(game, milliseconds(now) - SLACK_MS, hand))

    def at(self, ms):
        """The hand that was being counted then."""
        return self.played[bisect_right(self.played, ms, key=lambda each: each.ended_at) - 1]

    def hands(self, game):
        return [each.hand for each in self.played if each.game == game]

    def stored(self, game_id):
        """By number: which real hand each is, its entries, and who it lacks."""
        with self.host.app.app_context():
            game = tables.by_slug(self.host.slug).game(game_id)
            record = game.record()
            return {
                hand.number: (
                    self.at(milliseconds(row.played_at)),
                    {record.name(p): written(result) for p, result in hand.results.items()},
                    record.names(hand.missing),
                )
                for row, hand in zip(game.hands, record.hands, strict=True)
                if hand.played and not hand.void
            }

    def counted(self, game):
        return [
            {name: entry for name, entry in entries.items() if entry != "sat-out"}
            for _, entries, missing in self.stored(game).values()
            if "out" in entries.values() and not missing
        ]

    def reply_to(self, answer, saves):
        """The label of the true answer to one of the server's questions."""
        mine = self.at(saves[0]["madeAtByServer"])
        if answer["status"] == "unsure":
            return self._place(mine, answer["places"])
        if answer["status"] != "clash":
            return None  # an earlier hand is still on its way
        if self._is(saves[0], mine):
            disputed = {each["player"] for each in answer["disagreements"]}
            own = [s for s in saves if disputed & {claim["player"] for claim in s["entries"]}]
            is_right = all(self.at(save["madeAtByServer"]) is mine for save in own)
            return "Use mine" if is_right else "Keep theirs"
        return "Mine is another hand"

    def _place(self, mine, places):
        in_game = [place for place in places if place["game"] == mine.game] or places
        return next((p for p in in_game if self._is(p, mine)), in_game[-1])["label"]

    def _is(self, place, played):
        there = isinstance(place["game"], int) and self.stored(place["game"]).get(place["hand"])
        return bool(there) and there[0] is played
