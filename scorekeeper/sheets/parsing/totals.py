"""Tells hands from the lines that sum them up. Totals are compared, and never believed."""

from collections import Counter
from itertools import groupby

from scorekeeper.rules.records import PlayerId
from scorekeeper.rules.wording import figure
from scorekeeper.sheets.errors import Ambiguous
from scorekeeper.sheets.parsing.cells import points_of, winners_of
from scorekeeper.sheets.parsing.columns import Columns
from scorekeeper.sheets.parsing.reading import excerpt
from scorekeeper.sheets.parsing.rows import Row
from scorekeeper.sheets.sheet import Part

Points = dict[PlayerId, int]


class Totals:
    """Goes down the rows, and sorts them into those that count, totals, and doubts."""

    def __init__(self, rows: list[Row], columns: Columns, names: list[str]) -> None:
        self._layout, self._names = columns.layout, names
        # A total that was found by its figures has been compared already.
        self._total_columns = list(filter(columns.heading, columns.having(Part.TOTAL)))
        self._reading, self._rules = columns.reading, columns.reading.rules
        self.counted: list[Row] = []  # hands and adjustments
        self.doubts: list[Ambiguous] = []
        self._sum: Counter[PlayerId] = Counter()
        # Where a total may start from: how many rows had been counted, and their sum.
        self._starts: dict[str, tuple[int, Points]] = {"sheet": (0, {})}
        self._winners_show = 2 * sum(map(self._is_won, rows)) >= len(rows) - 1 > 0
        self._is_numbered = any(row.number is not None for row in rows)
        self._closed = self._has_totals = False  # by the row before, and by any row
        rows = self._without_a_leading_total(rows)
        for _, day in groupby(rows, lambda row: (row.day, row.game)):
            of_the_day = self._without_a_leading_total(list(day))
            last = next((row for row in reversed(of_the_day) if not (row.label or row.part)), None)
            for row in of_the_day:
                self._sort(row, is_last=row is last)

    def _is_won(self, row: Row) -> bool:
        return len(winners_of(row.scores, self._rules)) == 1

    def _without_a_leading_total(self, rows: list[Row]) -> list[Row]:
        if len(rows) < 3 or rows[0].number or rows[0].part is Part.HAND or self._is_won(rows[0]):
            return rows
        below: Counter[PlayerId] = Counter()
        for row in (row for row in rows[1:] if row.part in (None, Part.HAND)):
            below.update(points_of(row.scores, self._rules))
        if rows[0].scores != dict(below) and not (rows[0].part is Part.TOTAL and not self.counted):
            return rows
        self._take_total(rows[0], below)
        return rows[1:]

    def _is_marked(self, row: Row) -> bool:
        """It has words for a date or a number, or lacks the number that other rows have."""
        return bool(row.label) or (self._is_numbered and row.number is None)

    def _sort(self, row: Row, is_last: bool) -> None:
        points, is_won = points_of(row.scores, self._rules), self._is_won(row)
        is_like_the_rest = not self._is_marked(row) and (is_won or not self._winners_show)
        is_surely_one = row.number is not None or (is_won and not is_last)
        is_exported = self._reading.is_export and row.number is not None
        counts = row.is_adjustment or is_exported or (is_like_the_rest and is_surely_one)
        if row.part is Part.HAND or (counts and not row.part):
            self._count(row, points)
        else:
            self._compare_with_sums(row, points, is_won, is_last)

    def _compare_with_sums(self, row: Row, points: Points, is_won: bool, is_last: bool) -> None:
        start, sums = self._likeliest_sums(points)
        is_marked, is_odd = self._is_marked(row), self._winners_show and not is_won
        covers_several = len(self.counted) - start > 1
        agreed = sum(bool(each) and each == sums[player] for player, each in points.items())
        is_sum = agreed > 0 and points == sums and (len(points) > 1 or is_marked)
        is_no_chance = covers_several and agreed > (2 if is_won else 1)
        is_half_a_sum = covers_several and 2 * agreed >= sum(map(bool, points.values())) > 0
        doubts = (
            row.label,
            is_half_a_sum and (is_odd or is_marked or agreed > 1),  # added up wrongly?
            is_last and (is_marked or (is_sum and (covers_several or self._has_totals))),
            is_odd and (is_marked or self._closed),
        )
        if row.part is Part.TOTAL or (is_sum and (row.part or is_marked or is_no_chance)):
            if not self._closed and start < self._starts.get("total", (0,))[0]:
                for hand in self.counted[start:]:
                    hand.after_total = False  # those before were only totals so far
            self._take_total(row, sums)
        elif row.part or (self._closed and row.label):  # such as an average, below the total
            self._reading.leave_out(self._layout, row.line)
        elif any(doubts):
            self._reading.left_out.add(row.line.number)
            self.doubts.append(self._question(row))
        else:
            if is_sum and is_last:  # one hand and its total, or two that happen to be alike
                self._reading.questions.append(self._question(row))
            self._count(row, points)

    def _likeliest_sums(self, points: Points) -> tuple[int, Points]:
        """A total may close a game, a day or the whole sheet."""
        choices = [
            (start, {player: self._sum[player] - before.get(player, 0) for player in points})
            for start, before in self._starts.values()
        ]
        return max(choices, key=lambda each: (len(each[1].items() & points.items()), each[0]))

    def _count(self, row: Row, points: Points) -> None:
        last = self.counted[-1] if self.counted else row
        is_same_game = (row.day, row.game) == (last.day, last.game)
        restarts = row.number is not None and row.number <= (last.number or 0)
        starting = {"day": row.day != last.day, "game": restarts or not is_same_game}
        if self._reading.options.running_totals:
            dict.update(self._sum, points)  # the latest figures are the sums
        else:
            for name in (name for name, now in (starting | {"total": self._closed}).items() if now):
                self._starts[name] = len(self.counted), dict(self._sum)
            self._sum.update(points)
        row.after_total = self._closed and is_same_game and row.number is None and row is not last
        self._closed = False
        self.counted.append(row)
        for text in (row.line[index] for index in self._total_columns):
            said, added = self._reading.cells.read(text), sum(points.values())
            if isinstance(said, int) and said not in (added, self._sum.total()):
                where = self._layout.line_name(row.line)
                self._reading.warnings.append(
                    f"The total in {where} is {said}, but it adds up to {added}."
                )

    def _take_total(self, row: Row, sums: Points) -> None:
        self._closed = self._has_totals = True
        where = self._layout.line_name(row.line)
        self._reading.left_out.add(row.line.number)
        if row.part is not Part.TOTAL:
            self._reading.ignored.append(f"{where}: the sum of other hands.")
        for player, said in row.scores.items():
            if isinstance(said, int) and said != sums.get(player, 0):
                self._reading.warnings.append(
                    f"The total in {where} gives {self._names[player - 1]} {figure(said)}, "
                    f"but the hands add up to {figure(sums.get(player, 0))}."
                )

    def _question(self, row: Row) -> Ambiguous:
        where = self._layout.line_name(row.line)
        answers = {str(Part.HAND): "A hand", str(Part.IGNORE): "A total, or something else"}
        return Ambiguous(f"What is {where}, {excerpt(row.line)}?", "parts", answers, where)
