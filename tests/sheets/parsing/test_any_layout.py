"""Games written down in random layouts, under headings that are no words in any language."""

import random
from datetime import date, timedelta

import pytest

from scorekeeper.sheets.errors import Ambiguous
from scorekeeper.sheets.reader import read_sheet
from scorekeeper.sheets.sheet import Options, Part
from scorekeeper.sheets.tally import tally
from tests.support.notation import rules

SHEETS = 150


class Notebook:
    """Some games, the sheet that one group keeps of them, and that group's honest answers."""

    def __init__(self, seed):
        chance = self.chance = random.Random(seed)
        self.preset = chance.choice(["hanford", "hanford", "classic"])
        self.words = iter(self._made_up_words())
        self.names = [next(self.words) for _ in range(chance.randint(2, 5))]
        self.shape = chance.choice(["columns", "columns", "rows", "list"])
        self.dating = chance.choice(["none", "each", "first", "own row"])
        if self.dating == "own row" and self.shape != "columns":
            self.dating = "each"
        self.numbered = chance.random() < 0.6
        self.answers = {
            "players_in": self.shape,
            "running_totals": False,
            "total_ends_game": True,
            "went_out": "neither",
            "date_order": "dmy",
        }
        self.games = self._play()
        self.parts = {}  # by heading
        self.not_hands = set()  # lines of the sheet, from 1

    def _made_up_words(self):
        syllables = [
            start + end for start in ("Zr", "Qu", "Vl", "Kh") for end in ("ub", "oz", "ix")
        ]
        return self.chance.sample([a + b.lower() for a in syllables for b in syllables], 40)

    def _play(self):
        chance, games, day = self.chance, [], date(2025, 11, 20)
        for _ in range(chance.randint(1, 3) if self.numbered or self.dating != "none" else 1):
            if not (self.numbered and games and chance.random() < 0.3):
                day += timedelta(days=chance.randint(1, 30))
            hands = [self._hand() for _ in range(chance.randint(1 if games else 2, 5))]
            games.append((None if self.dating == "none" else day, hands))
        return games

    def _hand(self):
        chance = self.chance
        held = [chance.randint(1, chance.choice([9, 60, 150])) for _ in self.names]
        winner = chance.randrange(len(held))
        if self.preset == "classic":
            return [sum(held) * (seat == winner) for seat in range(len(held))]
        return [-25 if seat == winner else points for seat, points in enumerate(held)]

    def expected(self):
        return [
            (day, len(hands), dict(zip(self.names, sums(hands), strict=True)))
            for day, hands in self.games
        ]

    def _heading(self, part):
        self.parts[word := next(self.words)] = part
        return word

    def text(self):
        chance = self.chance
        self.parts |= dict.fromkeys(self.names, "player")
        self.spelling = chance.choice(["%Y-%m-%d", "%d.%m.%Y", "%d %b %Y", "%a %d/%m/%y"])
        self.prefix = chance.choice(["", "", f"{next(self.words)} "])
        header = [self._heading("date")] * (self.dating in ("each", "first"))
        header += [self._heading("hand")] * self.numbered
        lines = self._list(header) if self.shape == "list" else self._table(header)
        if self.shape == "rows":
            lines = list(zip(*lines, strict=True))
        elif chance.random() < 0.3:
            lines.insert(0, [next(self.words)])
            self.not_hands = {number + 1 for number in self.not_hands}
        separator = chance.choice(",;\t")
        return "\n".join(separator.join(map(str, line)) for line in lines)

    def _labels(self, day, number, is_first):
        shown = self.dating == "each" or is_first
        dated = [(day and shown and day.strftime(self.spelling)) or ""]
        return (
            dated * (self.dating in ("each", "first")) + [f"{self.prefix}{number}"] * self.numbered
        )

    def _list(self, header):
        lines = [[*header, self._heading("names"), self._heading("scores")]]
        for day, hands in self.games:
            for number, hand in enumerate(hands, 1):
                for name, points in zip(self.names, hand, strict=True):
                    is_first = number == 1 and name == self.names[0]
                    lines.append([*self._labels(day, number, is_first), name, points])
        return lines

    def _table(self, labels):
        chance, extras = self.chance, self._extra_columns()
        lines = [[*labels, *self.names, *extras]]
        totals, word = (
            chance.choice(["none", "each", "last"]),
            chance.choice(["", next(self.words)]),
        )

        def sum_up(label, figures):
            beside = [sum(figures) if self.parts[each] == "total" else "" for each in extras]
            lines.append([*[label, ""][: len(labels)], *figures, *beside])
            self.not_hands.add(len(lines))

        for day, hands in self.games:
            if self.dating == "own row":
                lines.append([day.strftime(self.spelling)])
            for number, hand in enumerate(hands, 1):
                beside = [cell(hand) for cell in extras.values()]
                lines.append([*self._labels(day, number, number == 1), *hand, *beside])
            if totals == "each":
                sum_up(word, sums(hands))
        if totals == "last":
            everything = [hand for _, hands in self.games for hand in hands]
            figures = sums(everything)
            figures[0] += chance.choice([0, 0, 10])  # a slip in the adding up
            sum_up(word, figures)
            if labels and chance.random() < 0.5:
                sum_up(next(self.words), list(map(max, zip(*everything, strict=True))))
        return lines

    def _extra_columns(self):
        chance, remark = self.chance, next(self.words)
        kinds = [
            ("total", sum),
            ("ignore", lambda _: 2025),
            ("ignore", lambda _: chance.choice("SRW")),
            ("ignore", lambda _: chance.choice(self.names)),
            ("ignore", lambda _: chance.choice(["", remark])),
        ]
        return {self._heading(part): cell for part, cell in kinds if chance.random() < 0.2}

    def part_of(self, about):
        if about in self.parts:
            return self.parts[about]
        kind, place = about.split()
        number = int(place) if kind == "row" else ord(place) - ord("A") + 1
        return "ignore" if number in self.not_hands else "hand"


def sums(hands):
    return list(map(sum, zip(*hands, strict=True)))


def read_with_answers(notebook, text):
    """The games, and how many questions it took."""
    answers, parts = {}, {}
    for asked in range(12):
        try:
            sheet = read_sheet(
                text.encode(), rules(notebook.preset), Options(**answers, parts=parts)
            )
            return [(game.date, game.hands, game.totals) for game in tally(sheet)], asked
        except Ambiguous as question:
            if question.about:
                parts = parts | {question.about: Part(notebook.part_of(question.about))}
            else:
                answers[question.option] = notebook.answers[question.option]
    raise AssertionError("the questions never end")


@pytest.mark.parametrize("seed", range(3))
def test_any_layout_is_read_rightly_or_asked_about_and_then_read_rightly(seed):
    unasked = 0
    for number in range(SHEETS):
        notebook = Notebook(seed * SHEETS + number)
        text = notebook.text()
        games, asked = read_with_answers(notebook, text)
        assert games == notebook.expected(), text
        unasked += not asked
    assert unasked > SHEETS / 2  # asking about everything would be no reader
