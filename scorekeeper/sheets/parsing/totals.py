"""Tells hands from the lines that sum them up. A total is checked, but never counted."""

from collections import Counter, defaultdict
from itertools import groupby

from scorekeeper.i18n import _, grouped
from scorekeeper.rules.scoring.records import PlayerId
from scorekeeper.rules.wording import figure
from scorekeeper.sheets.errors import Ambiguous
from scorekeeper.sheets.parsing.cells import points_of
from scorekeeper.sheets.parsing.columns import Columns
from scorekeeper.sheets.parsing.reading import described, excerpt
from scorekeeper.sheets.parsing.rows import Row
from scorekeeper.sheets.sheet import Part

Points = dict[PlayerId, int]
_LISTED = 10


class Totals:
    """Goes down the rows, and sorts them into those that count, totals, and doubts."""

    def __init__(self, rows: list[Row], columns: Columns) -> None:
        self.counted: list[Row] = []  # hands and adjustments
        self._layout, self._names = columns.layout, list(columns.players.values())
        self._reading, self._rules = columns.reading, columns.reading.rules
        self._doubtful: dict[str, list[Row]] = defaultdict(list)
        self._sums: Counter[PlayerId] = Counter()
        # Where a total could start from: after how many rows, and the sums at that point.
        self._starts: dict[str, tuple[int, Points]] = {"sheet": (0, {})}
        # A total that was found by its figures has been compared already.
        headed = list(filter(columns.heading, columns.having(Part.TOTAL)))
        self._total_columns = headed if len(headed) < len(self._names) else []  # or each has one
        self._winners_show = 2 * sum(row.is_won(self._rules) for row in rows) >= len(rows) - 1 > 0
        is_lone = sum(not row.part for row in rows) == 1 < len(rows)  # as in a league table
        self._wants_numbers = is_lone or any(row.number is not None for row in rows)
        self._below_a_total = self._has_totals = False

        rows = self._without_a_leading_total(rows)
        for _day, together in groupby(rows, lambda row: (row.day, row.game)):
            game = self._without_a_leading_total(list(together))
            last = next((row for row in reversed(game) if not (row.label or row.part)), None)
            for row in game:
                points = points_of(row.scores, self._rules)
                if self._surely_counts(row, is_last=row is last):
                    self._count(row, points)
                else:
                    self._compare_with_sums(row, points, is_last=row is last)
        for kind, alike in self._doubtful.items():
            self._reading.doubts.append(self._question(alike, kind))

    def _without_a_leading_total(self, rows: list[Row]) -> list[Row]:
        top = rows[0] if len(rows) > 2 else None
        if not top or top.number or top.part is Part.HAND or top.is_won(self._rules):
            return rows
        below: Counter[PlayerId] = Counter()
        for row in (row for row in rows[1:] if row.part in (None, Part.HAND)):
            below.update(points_of(row.scores, self._rules))
        if top.scores != dict(below) and not (top.part is Part.TOTAL and not self.counted):
            return rows
        self._take_total(top, below)
        return rows[1:]

    def _is_marked(self, row: Row) -> bool:
        """It has words for a date or a number, or no number among numbered rows or summaries."""
        return bool(row.label) or (self._wants_numbers and row.number is None)

    def _surely_counts(self, row: Row, is_last: bool) -> bool:
        if row.part:
            return row.part is Part.HAND
        if row.adjustment or (self._reading.is_export and row.number is not None):
            return True
        if self._is_marked(row):
            return False
        if row.number is not None:
            return not self._winners_show or row.is_won(self._rules)
        return row.is_won(self._rules) and not is_last  # a last row may be a total that looks won

    def _compare_with_sums(self, row: Row, points: Points, is_last: bool) -> None:
        start, sums = self._likeliest_sums(points)
        is_marked, is_won = self._is_marked(row), row.is_won(self._rules)
        lacks_a_winner = self._winners_show and not is_won
        covers_several = len(self.counted) - start > 1
        agreed = sum(bool(each) and each == sums[player] for player, each in points.items())
        is_sum = agreed > 0 and points == sums and (len(points) > 1 or is_marked or covers_several)
        is_no_chance = covers_several and agreed > (2 if is_won else 1)
        is_half_a_sum = covers_several and 2 * agreed >= sum(map(bool, points.values())) > 0

        may_be_a_wrong_sum = is_half_a_sum and (lacks_a_winner or is_marked or agreed > 1)
        is_odd = is_marked and not (is_won and self._winners_show)
        may_close = is_last and (is_odd or (is_sum and (covers_several or self._has_totals)))
        may_be_a_summary = lacks_a_winner and (is_marked or self._below_a_total)
        if row.part is Part.TOTAL or (is_sum and (row.part or is_marked or is_no_chance)):
            if not self._below_a_total and start < self._starts.get("total", (0,))[0]:
                for hand in self.counted[start:]:
                    hand.after_total = False  # the earlier totals were subtotals of this game
            self._take_total(row, sums)
        elif row.part or (self._below_a_total and row.label):  # such as an average
            self._reading.leave_out(self._layout, row.line)
        elif row.label or may_be_a_wrong_sum or may_close or may_be_a_summary:
            kind = "labelled" if row.label else "near-total" if is_half_a_sum else "other"
            self._doubt(row, points, f"{kind} rows")
        else:
            if is_sum and is_last:  # one hand and its total, or two that happen to be alike
                self._reading.questions.append(self._question([row]))
            self._count(row, points)

    def _doubt(self, row: Row, points: Points, kind: str) -> None:
        """One answer covers all the rows of a kind."""
        if (answer := self._reading.options.part_of(kind)) is Part.HAND:
            self._count(row, points)
        else:
            self._reading.leave_out(self._layout, row.line)
        if not answer:
            self._doubtful[kind].append(row)

    def _likeliest_sums(self, points: Points) -> tuple[int, Points]:
        """The sums most like these points, and the row that they start from: the later of two."""
        choices = [
            (start, {player: self._sums[player] - before.get(player, 0) for player in points})
            for start, before in self._starts.values()
        ]
        return max(choices, key=lambda each: (len(each[1].items() & points.items()), each[0]))

    def _count(self, row: Row, points: Points) -> None:
        last = self.counted[-1] if self.counted else row
        is_same_game = (row.day, row.game) == (last.day, last.game)
        restarts = row.number is not None and row.number <= (last.number or 0)
        follows_total, self._below_a_total = self._below_a_total, False
        row.after_total = follows_total and is_same_game and row.number is None and row is not last
        new = {"day": row.day != last.day, "game": restarts or not is_same_game}
        for name in (name for name, now in (new | {"total": follows_total}).items() if now):
            self._starts[name] = len(self.counted), dict(self._sums)
        self._sums.update(points)
        self.counted.append(row)
        for index in self._total_columns:
            said, added = self._reading.cells.read(row.line[index]), sum(points.values())
            if isinstance(said, int) and said not in (added, self._sums.total()):
                words = _("The total in %(row)s is %(said)s, but it adds up to %(added)s.")
                self._warn(row, words, said=figure(said), added=figure(added))

    def _take_total(self, row: Row, sums: Points) -> None:
        self._below_a_total = self._has_totals = True
        self._reading.left_out.add(row.line.number)
        if row.part is not Part.TOTAL:
            title = self._layout.row(row.line).title
            self._reading.ignored.append(_("%(row)s: the sum of other hands.", row=title))
        words = _("The total in %(row)s gives %(name)s %(said)s, but the hands add up to %(sum)s.")
        for player, said in row.scores.items():
            name, added = self._names[player - 1], sums.get(player, 0)
            if isinstance(said, int) and said != added:
                self._warn(row, words, name=name, said=figure(said), sum=figure(added))

    def _warn(self, row: Row, words: str, **values: object) -> None:
        self._reading.warnings.append(words % {"row": self._layout.row(row.line), **values})

    def _question(self, rows: list[Row], kind: str = "") -> Ambiguous:
        place, cells = self._layout.row(rows[0].line), excerpt(rows[0].line)
        answers = {str(Part.HAND): _("A hand"), str(Part.IGNORE): _("A total, or something else")}
        if len(rows) == 1:
            words = _("What is %(row)s, %(cells)s?", row=place, cells=cells)
            return Ambiguous(words, "parts", answers, place.key)
        words = _("What is each of these %(count)s rows?", count=grouped(len(rows)))
        details = [described(self._layout.row(row.line), row.line) for row in rows[:_LISTED]]
        return Ambiguous(words, "parts", answers, kind, details)
