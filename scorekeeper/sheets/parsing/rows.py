"""Reads a table line by line into figures for each hand."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from scorekeeper.rules.records import SAT_OUT, Kind, PlayerId, Result
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.formats.grid import Line
from scorekeeper.sheets.parsing.adjustments import is_adjustment
from scorekeeper.sheets.parsing.cells import CellReader, Score, figure_in
from scorekeeper.sheets.parsing.columns import Columns
from scorekeeper.sheets.parsing.dates import DateOrder, readings, settle_order
from scorekeeper.sheets.parsing.headings import Heading, hand_number, heading_of
from scorekeeper.sheets.parsing.layout import Layout


@dataclass(slots=True)
class Row:
    """A hand, or a line of totals."""

    line: Line
    scores: dict[PlayerId, Score]
    day: date | None = None
    game: str = ""
    number: int | None = None


@dataclass
class Rows:
    hands: list[Row] = field(default_factory=list)
    totals: list[Row] = field(default_factory=list)
    adjustments: list[Row] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)


class RowReader:
    def __init__(self, layout: Layout, columns: Columns, cells: CellReader) -> None:
        self._layout, self._columns, self._cells = layout, columns, cells
        self._players = list(enumerate(columns.players, 1))
        self._headings: dict[str, Heading | None] = {}

    def read(self, order: DateOrder | None) -> Rows:
        rows, day, game = Rows(), None, ""
        dated = [(line, self._date_text(line)) for line in self._layout.body]
        order = order or settle_order(dict.fromkeys(text for _, text in dated if text))
        days: dict[str, date | None] = {}
        for line, date_text in dated:
            if date_text and date_text not in days:
                days[date_text] = readings(date_text, in_date_column=True).get(order)
            day = days.get(date_text) or day
            game = self._label(line, self._columns.game) or game
            if is_adjustment(self._label(line, self._columns.hand)):
                rows.adjustments.append(Row(line, self._scores(line), day, game))
            elif self._is_total(line):
                figures = {p: figure_in(line[index]) for p, index in self._players}
                rows.totals.append(Row(line, {p: n for p, n in figures.items() if n is not None}))
            elif self._is_hand(line):
                if date_text and not days[date_text]:
                    raise self._no_date(line, date_text)
                number = hand_number(self._label(line, self._columns.hand))
                rows.hands.append(Row(line, self._scores(line), day, game, number))
            elif not days.get(date_text) and line.cells != self._layout.header.cells:
                rows.ignored.append(describe_ignored(self._layout.line_name(line), line))
        self._check_first_is_dated(rows.hands)
        self._read_lone_cards(rows.hands)
        return rows

    def _label(self, line: Line, index: int | None) -> str:
        return "" if index is None else line[index]

    def _heading(self, text: str) -> Heading | None:
        if text not in self._headings:
            self._headings[text] = heading_of(text)
        return self._headings[text]

    def _date_text(self, line: Line) -> str:
        """From the date column, or a date that stands alone above its day's hands."""
        if text := self._label(line, self._columns.date):
            return text
        filled = [text for text in line.cells if text]
        return filled[0] if len(filled) == 1 and readings(filled[0]) else ""

    def _labels(self, line: Line) -> Iterator[Heading | None]:
        """What a line calls itself. With its own number, only the date's place can say."""
        columns = self._columns
        places = {columns.date}
        if hand_number(self._label(line, columns.hand)) is None:
            places |= {columns.hand, columns.game}
            is_dated = readings(self._date_text(line))
            if not self._layout.header[0] or 0 in columns.players or not is_dated:
                places.add(0)  # unless it is the notes of a line that has its date
        for text in (self._label(line, index) for index in places):
            if text and self._cells.read(text) is None:
                yield self._heading(text)

    def _is_total(self, line: Line) -> bool:
        return Heading.TOTAL in self._labels(line) or (
            Heading.UNIT in self._labels(line) and any(map(self._cells.is_score, line.cells))
        )

    def _is_hand(self, line: Line) -> bool:
        texts = [line[index] for _, index in self._players if line[index]]
        if Heading.OTHER in self._labels(line) or line.cells == self._layout.header.cells:
            return False
        if any(map(self._cells.is_score, texts)):
            return True
        said = [t for t in texts if self._cells.read(t) is None and self._heading(t) is None]
        return len(said) > 1  # one lone text is a remark; more must be explained

    def _scores(self, line: Line) -> dict[PlayerId, Score]:
        scores = {}
        for player, index in self._players:
            if text := line[index]:
                score = self._cells.read(text)
                if score is None:
                    raise self._no_score(line, index)
                if score is not SAT_OUT:
                    scores[player] = score
        return scores

    def _read_lone_cards(self, hands: list[Row]) -> None:
        """A lone +2 or +4 is a card in a sheet that has other cards, and points in one without."""
        every = (score for row in hands for score in row.scores.values())
        if not any(isinstance(score, Result) and score.kind is Kind.CARDS for score in every):
            return
        for row in hands:
            for player, index in self._players:
                is_figure = isinstance(row.scores.get(player), int)
                if is_figure and not row.line[index].isdigit():
                    row.scores[player] = (
                        self._cells.lone_card(row.line[index]) or row.scores[player]
                    )

    def _check_first_is_dated(self, hands: list[Row]) -> None:
        if hands and hands[0].day is None and hands[-1].day:
            where = self._layout.line_name(hands[0].line)
            raise Unreadable(f"The first hand, in {where}, has no date, though later ones do.")

    def _no_score(self, line: Line, index: int) -> Unreadable:
        name, text = self._columns.players[index], line[index]
        where = self._layout.cell_name(line, index)
        unknown = self._cells.unknown_words(text)
        word = f" {quoted(unknown[0])} is not a card." if unknown and " " in text else ""
        return Unreadable(
            f"In {where} ({name}), {quoted(text)} can't be read.{word} "
            "A cell holds whole points, cards such as “7 skip +4”, “out”, or nothing.",
            skippable=name,
        )

    def _no_date(self, line: Line, text: str) -> Unreadable:
        index = list(line.cells).index(text)
        odd = (
            "is not in the same order as the other dates"
            if readings(text)
            else "is not a full date"
        )
        return Unreadable(
            f"In {self._layout.cell_name(line, index)}, {quoted(text)} {odd}. "
            "Write it as 2026-03-02 or 2 March 2026.",
            skippable=self._layout.column_name(index),
        )


def describe_ignored(place: str, line: Line) -> str:
    return f"{place}: {quoted(' '.join(filter(None, line.cells[:10])))}."
