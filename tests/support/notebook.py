"""Seeded games, the sheet that some group keeps of them, and that group's honest answers."""

import random
from dataclasses import dataclass
from datetime import date, timedelta

from scorekeeper.sheets.sheet import Part, WentOut

ENGLISH = {
    "date": "Date",
    "game": "Game",
    "hand": "Round",
    "names": "Player",
    "scores": "Points",
    "total": "Total",
    "year": "Year",
    "dealer": "Dealer",
    "winner": "Winner",
    "notes": "Notes",
    "best": "Highest",
}
SYLLABLES = [start + end for start in ("Zr", "Qu", "Vl", "Kh") for end in ("ub", "oz", "ix")]
MADE_UP = [first + second.lower() for first in SYLLABLES for second in SYLLABLES]
DATE_SPELLINGS = ["%Y-%m-%d", "%d.%m.%Y", "%d %b %Y", "%a %d/%m/%y", "%d %B"]


@dataclass
class Game:
    day: date | None
    hands: list[list[int]]
    winners: list[int]


class Notebook:
    def __init__(self, seed):
        chance = self.chance = random.Random(seed)
        words = chance.sample(MADE_UP, 20)
        self.preset = chance.choice(["hanford", "hanford", "classic"])
        self.names = words[: chance.randint(2, 5)]
        made_up = dict(zip(ENGLISH, words[5:], strict=False))
        self.headings = chance.choice([made_up, made_up, ENGLISH])
        self.shape = chance.choice(["columns", "columns", "rows", "list"])
        own_row = ["own row"] * (self.shape == "columns")
        self.dating = chance.choice(["none", "each", "first", *own_row])
        self.spelling = chance.choice(DATE_SPELLINGS + ["%Y%m%d"] * (self.dating != "own row"))
        self.labels = ["date"] * (self.dating in ("each", "first"))
        self.labels += ["game"] * self.maybe(0.25) + ["hand"] * self.maybe(0.6)
        self.has_words = self.maybe(0.3)  # "Round 2" in place of 2
        self.winner_shown_as = chance.choice(["score", "score", "out", "cards", "blank"])
        self.games = list(self._play())
        self.parts = dict.fromkeys(self.names, "player")  # by heading
        self.not_hands = set()  # lines of the sheet, from 1
        self.text = self._write()

    def maybe(self, share):
        return self.chance.random() < share

    def expected(self):
        return [
            (game.day, len(game.hands), dict(zip(self.names, sums(game.hands), strict=True)))
            for game in self.games
        ]

    def part_of(self, about):
        return Part(self.parts.get(about) or self._part_of_line(about))

    def answer(self, question):
        is_blank = self.preset == "hanford" and self.winner_shown_as == "blank"
        return {
            "players_in": self.shape,
            "running_totals": False,
            "total_ends_game": True,
            "went_out": WentOut.BLANK if is_blank else WentOut.NEITHER,
            "date_order": "dmy",
            "year": 2025,
        }[question.option]

    def _part_of_line(self, about):
        kind, place = about.split()
        number = int(place) if kind == "row" else ord(place) - ord("A") + 1
        return "ignore" if number in self.not_hands else "hand"

    def _play(self):
        chance, day = self.chance, date(2025, 11, 20)
        is_numbered = bool({"game", "hand"} & {*self.labels})
        for number in range(chance.randint(1, 3) if is_numbered or self.dating != "none" else 1):
            if not (is_numbered and number and self.maybe(0.3)):
                day += timedelta(days=chance.choice([1, chance.randint(1, 30)]))
            winners = [chance.randrange(len(self.names)) for _ in range(chance.randint(2, 6))]
            if not number:  # a figure that only one player ever has could be anything
                winners[:2] = chance.sample(range(len(self.names)), 2)
            yield Game(
                None if self.dating == "none" else day, list(map(self._hand, winners)), winners
            )

    def _hand(self, winner):
        held = [self.chance.randint(1, self.chance.choice([9, 60, 150])) for _ in self.names]
        if self.preset == "classic":
            return [sum(held) * (seat == winner) for seat in range(len(held))]
        return [-25 if seat == winner else points for seat, points in enumerate(held)]

    def _write(self):
        lines = self._list() if self.shape == "list" else self._table()
        if self.shape == "rows":
            lines = list(zip(*lines, strict=True))
        elif self.maybe(0.3):
            lines.insert(0, ["Lunch league"])
            self.not_hands = {number + 1 for number in self.not_hands}
        separator = self.chance.choice(",;\t")
        return "\n".join(separator.join(map(str, line)) for line in lines)

    def _header(self, subjects):
        known = {*Part}
        self.parts |= {self.headings[s]: s if s in known else "ignore" for s in subjects}
        return [self.headings[subject] for subject in subjects]

    def _label_cells(self, game, hand, is_first):
        is_dated = game.day and (is_first or self.dating == "each")
        cells = {"date": game.day.strftime(self.spelling) if is_dated else ""}
        for subject, number in (("game", self.games.index(game) + 1), ("hand", hand)):
            cells[subject] = f"{self.headings[subject]} {number}" if self.has_words else number
        return [cells[label] for label in self.labels]

    def _cell(self, points):
        if self.preset == "classic" or self.winner_shown_as == "score":
            return points
        if points == -25:
            return "" if self.winner_shown_as == "blank" else "out"
        wilds, rest = divmod(points, 50)
        cards = ["wild"] * wilds + ["9"] * (rest // 9) + [str(rest % 9)]
        return " ".join(cards) if self.winner_shown_as == "cards" else points

    def _list(self):
        lines = [self._header([*self.labels, "names", "scores"])]
        for game in self.games:
            for number, hand in enumerate(game.hands, 1):
                for seat, name in enumerate(self.names):
                    labels = self._label_cells(game, number, (number, seat) == (1, 0))
                    lines.append([*labels, name, self._cell(hand[seat])])
        return lines

    def _table(self):
        chance = self.chance
        extras = [
            each for each in ("total", "year", "dealer", "winner", "notes") if self.maybe(0.2)
        ]
        lines = [[*self._header(self.labels), *self.names, *self._header(extras)]]
        totals, repeats_header = chance.choice(["none", "each", "last"]), self.maybe(0.15)
        total_label = chance.choice(["", self.headings["total"]])

        def sum_up(label, figures):
            beside = [sum(figures) if each == "total" else "" for each in extras]
            lines.append([*[label, "", ""][: len(self.labels)], *figures, *beside])
            self.not_hands.add(len(lines))

        for game in self.games:
            if self.dating == "own row":
                lines.append([game.day.strftime(self.spelling)])
            if repeats_header and self.shape == "columns" and game is not self.games[0]:
                lines.append(lines[0])
            for number, (hand, winner) in enumerate(zip(game.hands, game.winners, strict=True), 1):
                beside = {
                    "total": sum(hand),
                    "year": 2025,
                    "dealer": chance.choice("SRW"),
                    "winner": self.names[winner],
                    "notes": chance.choice(["", "close one"]),
                }
                labels = self._label_cells(game, number, number == 1)
                lines.append([*labels, *map(self._cell, hand), *map(beside.get, extras)])
            if totals == "each":
                sum_up(total_label, sums(game.hands))
        if totals == "last":
            everything = [hand for game in self.games for hand in game.hands]
            first, *others = sums(everything)
            sum_up(total_label, [first + chance.choice([0, 0, 10]), *others])  # a slip, at times
            if self.labels and self.maybe(0.5):
                sum_up(self.headings["best"], list(map(max, zip(*everything, strict=True))))
        return lines


def sums(hands):
    return list(map(sum, zip(*hands, strict=True)))
