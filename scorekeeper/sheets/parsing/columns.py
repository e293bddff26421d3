"""Gives each column a part, by the owner's choice, its kind of cell or a well-known heading."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from scorekeeper.i18n import N_, _, grouped
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import SAT_OUT, Result
from scorekeeper.sheets.errors import Ambiguous, Unreadable, quoted
from scorekeeper.sheets.formats.csv_export import as_typed
from scorekeeper.sheets.formats.grid import Line
from scorekeeper.sheets.parsing.dates import readings
from scorekeeper.sheets.parsing.headings import heading_of, number_in
from scorekeeper.sheets.parsing.layout import SAMPLED, Layout, width_of_table
from scorekeeper.sheets.parsing.reading import Reading, excerpt
from scorekeeper.sheets.sheet import Part

LABELS = (Part.DATE, Part.GAME, Part.HAND)
_MOST_IN_USE = 1_000
_ANSWERS = {
    Part.PLAYER: N_("A player"),
    Part.HAND: N_("Hand numbers"),
    Part.GAME: N_("Games"),
    Part.DATE: N_("Dates"),
    Part.NAMES: N_("The players' names"),
    Part.SCORES: N_("The scores"),
    Part.IGNORE: N_("Something else"),
}


class Columns:
    """By index. Any column of scores starts as a PLAYER's, until its figures are weighed."""

    def __init__(self, layout: Layout, reading: Reading) -> None:
        self.layout, self.reading, self._cells = layout, reading, reading.cells
        self.parts: dict[int, Part] = {}
        self.width = width_of_table(layout.header)
        self._texts: dict[int, dict[str, None]] = defaultdict(dict)  # each once, in order
        self.sample: list[Line] = []
        remark = 1 if len(layout.header.cells) == 3 else 2  # cells; a list may fill two of three
        left_out = []
        for line in (line for line in layout.body if line.cells != layout.header.cells):
            if reading.choice(layout, line) is Part.IGNORE:
                left_out.append(line)
            elif any(map(self._cells.is_score, line.cells)) or sum(map(bool, line.cells)) > remark:
                for index, text in enumerate(line.cells):
                    self._texts[index][text] = None
                if len(self.sample) < SAMPLED and heading_of(line[0]) is not Part.TOTAL:
                    self.sample.append(line)
        every = range(max(len(layout.header.cells), len(self._texts)))
        # A row that is left out still dates those below it, or starts their game.
        for index in (index for index in every if not any(self._texts[index])):
            texts, is_game = (line[index] for line in left_out), self.heading(index) is Part.GAME
            self._texts[index] = dict.fromkeys(t for t in texts if is_game or readings(t, True))
        if sum(map(any, self._texts.values())) > _MOST_IN_USE:
            most = grouped(_MOST_IN_USE)
            raise Unreadable(_("A sheet can fill at most %(most)s columns.", most=most))
        said = {i: reading.options.part_of(layout.column_key(i), layout.header[i]) for i in every}
        self.chosen = set(filter(said.get, every))

        def claim(index: int) -> tuple[bool, bool, int]:
            """Of "id" and "Round", the one that starts again numbers the hands."""
            heading = self.heading(index)
            return not said[index], not heading, len(self._texts[index]) * (heading is Part.HAND)

        for index in sorted(every, key=claim):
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
        cells = ((line[index], self._cells.read(line[index])) for line in self.sample)
        return [None if isinstance(score, Result) else number_in(text) for text, score in cells]

    def question(self, index: int, why: str, *parts: Part) -> Ambiguous:
        answers = {str(part): _(_ANSWERS[part]) for part in (*parts, Part.IGNORE)}
        words = _("What is %(column)s?", column=self._name(index)) + f" {why}"
        return Ambiguous(words, "parts", answers, self.layout.key(index))

    def ask(self, index: int, why: str, *parts: Part, must: bool = True) -> None:
        questions = self.reading.doubts if must else self.reading.questions
        questions.append(self.question(index, why, *parts))

    def _name(self, index: int, place: str = "") -> str:
        title, place = self.layout.header[index], place or str(self.layout.column(index) or "")
        return ", ".join(filter(None, [place, title and quoted(title)]))

    def describe_ignored(self) -> Iterator[str]:
        for index, part in sorted(self.parts.items()):
            place, title = self.layout.column(index), self.layout.header[index]
            if place and part is Part.TOTAL and not self.heading(index):
                yield _("%(column)s: a total.", column=self._name(index, place.title))
            elif place and part is Part.IGNORE and (title or self.texts(index)):
                yield _("%(column)s: not a player.", column=self._name(index, place.title))

    def heading(self, index: int) -> Part | None:
        return heading_of(self.layout.header[index]) if index < self.width else Part.IGNORE

    def _plain_part(self, index: int) -> Part:
        heading, texts = self.heading(index), self.texts(index)[:SAMPLED]
        words = [text for text in texts if text.isdigit() or not self._cells.is_score(text)]
        dates = [text for text in words if readings(text, True)]
        is_row = self.layout.turned and index  # a player's, which may start with the date
        is_dated = dates and ((dates[0] == texts[0] and not is_row) or 2 * len(dates) > len(texts))
        if not texts:
            return Part.IGNORE
        if is_dated and heading is not Part.IGNORE:
            return Part.DATE
        if heading is Part.DATE and self.layout.header[index].casefold() == "day":
            return Part.DATE if "/" in texts[0] else Part.GAME  # "Monday", or day 1 and day 2
        if heading is Part.NAMES:  # the corner of a sheet that has been turned, or a list's names
            numbers = list(filter(None, self.numbers(index)))
            are_games = any(a == b for a, b in pairwise(numbers)) and len(numbers) > 2
            return (Part.GAME if are_games else Part.HAND) if self.layout.turned else Part.IGNORE
        if heading:
            is_whole = heading is not Part.TOTAL or self.layout.header[index].isalpha()
            return heading if is_whole and heading is not Part.SCORES else Part.IGNORE
        slips = sum(map(self._cells.looks_like_a_slip, words))
        has_scores = any(map(self._cells.is_score, self.texts(index))) or 2 * slips > len(texts)
        return Part.PLAYER if has_scores else Part.IGNORE

    @cached_property
    def players(self) -> dict[int, str]:
        """Their names, by column. It is only asked for once the parts are settled."""
        names: dict[int, str] = {}
        seen: dict[str, int] = {}
        for index in filter(self.texts, self.having(Part.PLAYER)):
            if not (title := self.layout.header[index]):
                line = next(line for line in self.layout.body if line[index] in self.texts(index))
                words = _("In %(cell)s, %(text)s has no player's name.")
                advice = _("If a cell holds commas, put it in quotation marks.")
                raise self.question(index, f"{words % self.layout.about(line, index)} {advice}")
            try:
                name = names[index] = tidy_name(as_typed(title))
            except Refused as refusal:
                words = _("In %(column)s: %(fault)s", column=self._name(index), fault=refusal)
                raise Unreadable(words) from None
            if (first := seen.setdefault(name_key(name), index)) != index:
                both = {"first": self.layout.column(first), "second": self.layout.column(index)}
                twice = _("%(name)s is in both %(first)s and %(second)s.", name=name, **both)
                advice = _(
                    "Give each player one column or row, or list them under Player and Score."
                )
                raise Unreadable(f"{twice} {advice}")
        if len(names) < 2:
            raise too_few_players(self.layout.header)
        return names


def too_few_players(first: Line) -> Unreadable:
    words = _(
        "No two players have scores in this sheet, which starts with %(cells)s. It needs their "
        "names, with a column or a row of scores for each; or a list under the headings Player "
        "and Score."
    )
    return Unreadable(words % {"cells": excerpt(first)})
