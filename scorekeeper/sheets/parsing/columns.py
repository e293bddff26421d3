"""Gives each column its part: by the owner's choice, by a well-known heading, or by its figures."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from scorekeeper.rules.limits import PLAYERS_A_TABLE, TOO_MANY_PLAYERS
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.records import SAT_OUT
from scorekeeper.rules.refusal import Refused
from scorekeeper.sheets.errors import Ambiguous, Unreadable, quoted
from scorekeeper.sheets.formats.grid import Line
from scorekeeper.sheets.options import Part
from scorekeeper.sheets.parsing.cells import points_of
from scorekeeper.sheets.parsing.dates import readings
from scorekeeper.sheets.parsing.headings import heading_of, number_in
from scorekeeper.sheets.parsing.layout import SAMPLED, Layout
from scorekeeper.sheets.parsing.patterns import counting, creeps, summing
from scorekeeper.sheets.parsing.reading import Reading

LABELS = (Part.DATE, Part.GAME, Part.HAND)
_ANSWERS = {
    Part.PLAYER: "A player",
    Part.HAND: "Hand numbers",
    Part.GAME: "Games",
    Part.TOTAL: "Totals",
    Part.SCORES: "The scores",
    Part.IGNORE: "Something else",
}


class Columns:
    """By index. A column in doubt has the part IGNORE until its question is answered."""

    def __init__(self, layout: Layout, reading: Reading) -> None:
        self.layout, self._reading, self._cells = layout, reading, reading.cells
        self.doubts: list[Ambiguous] = []
        self.parts: dict[int, Part] = {}
        self._texts: dict[int, dict[str, None]] = defaultdict(dict)  # each once, in order
        self.sample: list[Line] = []
        for line in layout.body:
            is_left_out = reading.options.part_of(layout.line_name(line)) is Part.IGNORE
            if is_left_out or line.cells == layout.header.cells:
                continue
            if any(map(self._cells.is_score, line.cells)) or sum(map(bool, line.cells)) > 2:
                for index, text in enumerate(line.cells):
                    self._texts[index][text] = None
                if len(self.sample) < SAMPLED and heading_of(line[0]) is not Part.TOTAL:
                    self.sample.append(line)
        # Where the winners show, lines without one may be totals, and would blur every pattern.
        won = [line for line in self.sample if any(map(self._cells.says_out, line.cells))]
        self._hands = won if 2 * len(won) > len(self.sample) else self.sample
        every = range(max(len(layout.header.cells), len(self._texts)))
        said = {i: reading.options.part_of(layout.column_name(i), layout.header[i]) for i in every}
        self.chosen = set(filter(said.get, every))
        for index in sorted(every, key=lambda index: (not said[index], not self._heading(index))):
            part = said[index] or self._plain_part(index)
            is_second = part in LABELS and part in self.parts.values()
            self.parts[index] = Part.IGNORE if is_second else part

    def having(self, part: Part) -> list[int]:
        return sorted(index for index, each in self.parts.items() if each is part)

    def place_of(self, part: Part) -> int | None:
        return min(self.having(part), default=None)

    def texts(self, index: int) -> list[str]:
        """What it says, less blanks, absences and words such as "Total"."""
        texts = (text for text in self._texts[index] if text and self._cells.read(text) != SAT_OUT)
        return [text for text in texts if self._cells.is_score(text) or not heading_of(text)]

    def numbers(self, index: int | None) -> list[int | None]:
        return [number_in(line[index]) for line in self.sample]

    def question(self, index: int, why: str, *parts: Part) -> Ambiguous:
        answers = {str(part): _ANSWERS[part] for part in (*parts, Part.IGNORE)}
        return Ambiguous(
            f"What is {self.name(index)}? {why}", "parts", answers, self.layout.key(index)
        )

    def name(self, index: int) -> str:
        title, place = self.layout.header[index], self.layout.column_name(index)
        return ", ".join(filter(None, [place, title and quoted(title)]))

    def describe_ignored(self) -> list[str]:
        used = (i for i in self.having(Part.IGNORE) if self.layout.header[i] or self.texts(i))
        return [
            f"{self.name(index)}: not a player." for index in used if self.layout.column_name(index)
        ]

    def _heading(self, index: int) -> Part | None:
        return heading_of(self.layout.header[index])

    def _plain_part(self, index: int) -> Part:
        """What its heading and its kind of cell make it. PLAYER is for any column of figures."""
        heading, texts = self._heading(index), self.texts(index)[:SAMPLED]
        words = [text for text in texts if text.isdigit() or not self._cells.is_score(text)]
        dates = [text for text in words if readings(text, True)]
        is_dated = dates and (dates[0] == texts[0] or 2 * len(dates) > len(texts))
        if not texts:
            return Part.IGNORE
        if is_dated and heading is not Part.IGNORE:
            return Part.DATE
        if heading is Part.DATE and self.layout.header[index].casefold() == "day":
            return Part.DATE if "/" in texts[0] else Part.GAME  # "Monday", or day 1 and day 2
        if heading is Part.NAMES:  # the corner of a sheet that has been turned, or a list's names
            return Part.HAND if self.layout.turned else Part.IGNORE
        if heading:
            is_whole = heading is not Part.TOTAL or " " not in self.layout.header[index]
            return heading if is_whole and heading is not Part.SCORES else Part.IGNORE
        slips = sum(map(self._cells.looks_like_a_slip, words))
        has_scores = any(map(self._cells.is_score, self.texts(index))) or 2 * slips > len(texts)
        return Part.PLAYER if has_scores else Part.IGNORE

    def weigh_figures(self) -> None:
        """Takes from the players every column that counts, sums or never varies."""
        players = self.having(Part.PLAYER)
        if len(players) > PLAYERS_A_TABLE:
            raise Unreadable(TOO_MANY_PLAYERS)
        are_wins = all(creeps(n) or not any(n) for n in map(self.numbers, players))  # hands won
        for index in sorted(self.parts):
            if index not in self.chosen and (why := next(self._doubts_of(index, are_wins), None)):
                self.parts[index] = Part.IGNORE
                self.doubts.append(self.question(index, why, Part.PLAYER, Part.HAND, Part.GAME))
        while len(players := self.having(Part.PLAYER)) > 2 and self._take_a_total(players):
            pass

    def _doubts_of(self, index: int, are_wins: bool) -> Iterator[str]:
        cells, rules, players = self._cells, self._reading.rules, self.having(Part.PLAYER)
        texts, numbers = self.texts(index), self.numbers(index)
        filled = sum(bool(line[index]) for line in self.sample)
        marked = (line for line in self.sample if cells.says_out(line[index]))
        if any(sum(map(cells.says_out, line.cells)) == 1 for line in marked) and rules.going_out:
            if index not in players and self.parts[index] is not Part.TOTAL:
                yield "Its heading is not a name, but it goes out as a player does."
            return
        is_figures = index in players and all(map(cells.is_score, texts))
        if self._heading(index) or not texts or (is_figures and (are_wins or len(players) < 3)):
            return
        is_first = index <= min(players, default=0)
        if counting(numbers) == 1 and not self.having(Part.HAND):
            has_gaps = any(a is None and (b or 0) > 1 for a, b in pairwise(numbers))
            is_plain = not (is_figures and self.layout.header[index])
            if not has_gaps and (
                is_plain or filled >= (3 if is_first and {1, 2} <= {*numbers} else 5)
            ):
                self.parts[index] = Part.HAND
                return
        words = [t for t in texts if not cells.is_score(t) or (t.isalpha() and len(t) <= 2)]
        if index not in players:
            runs = len(list(groupby(line[index] for line in self.sample if line[index])))
            is_undated = not self.having(Part.DATE)
            if is_first and 1 < runs < len(self.sample) and (is_undated or creeps(numbers)):
                yield "It may divide the hands into games."
        elif (
            filled > 1
            and 2 * len(words) > len(texts)
            and not any(map(cells.looks_like_a_slip, words))
        ):
            yield "It holds mostly initials or words."
        elif 0 in numbers and not rules.going_out and counting(numbers) < 1:
            return  # a player who often scores nothing
        elif len(texts) == 1 and filled > (2 if re.fullmatch("[0-9]{1,3}", texts[0]) else 1):
            yield "It never varies."
        elif counting(numbers) >= 2 / 3 or (creeps(numbers) and {1, 2} <= {*numbers}):
            if filled > 2 or 1 in numbers:
                yield "It counts up, as the numbers of hands or games do."

    def _take_a_total(self, players: list[int]) -> bool:
        rules, read = self._reading.rules, self._cells.read
        lines = [points_of({i: read(line[i]) for i in players}, rules) for line in self._hands]
        columns = {index: [line.get(index) for line in lines] for index in players}
        sums = [sum(line.values()) for line in lines]
        shares = [(summing(i, columns, sums), i) for i in players if i not in self.chosen]
        share, index = max(shares, default=(0, 0))
        if share <= 0.5:
            return False
        question = self.question(index, "It adds up other figures.", Part.PLAYER, Part.TOTAL)
        if sum(map(bool, columns[index])) == 1:  # one sum may well be chance
            self._reading.questions.append(question)
            return False
        self.parts[index] = Part.IGNORE  # it may be one player's running total, so is not compared
        self.doubts += [question] if share < 1 else []
        return True

    def players(self) -> dict[int, str]:
        names: dict[int, str] = {}
        seen: dict[str, int] = {}
        for index in filter(self.texts, self.having(Part.PLAYER)):
            title, place = self.layout.header[index], self.layout.column_name(index)
            if not title:
                line = next(line for line in self.layout.body if line[index] in self.texts(index))
                raise Unreadable(
                    f"In {self.layout.cell_name(line, index)}, {quoted(line[index])} has no "
                    "player's name. If a cell holds commas, put it in quotation marks."
                )
            try:
                # An export puts an apostrophe before a name that looks like a formula or a heading.
                name = names[index] = tidy_name(title.removeprefix("'"))
            except Refused as refusal:
                raise Unreadable(f"In {self.name(index)}: {refusal}") from None
            if (first := seen.setdefault(name_key(name), index)) != index:
                raise Unreadable(f"{name} is in both {self.layout.column_name(first)} and {place}.")
        if len(names) < 2:
            raise Unreadable("A sheet needs scores for at least two players.")
        return names
