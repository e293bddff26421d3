"""Makes hands of rows: who went out, and which figures are scores as written."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from scorekeeper.rules.cards import Side
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import TYPED_POINTS
from scorekeeper.rules.records import HandRecord, Kind, PlayerId, Result
from scorekeeper.rules.wording import counted
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.parsing.cells import plain
from scorekeeper.sheets.parsing.columns import Columns
from scorekeeper.sheets.parsing.layout import Layout
from scorekeeper.sheets.parsing.rows import Row


class HandMaker:
    def __init__(self, layout: Layout, columns: Columns, rules: HouseRules) -> None:
        self._layout, self._rules = layout, rules
        self._columns = dict(enumerate(columns.players.items(), 1))
        self._doubts: list[str] = []
        self._without_a_winner: list[Row] = []
        self._fault = cache(lambda result, side: result.fault(rules, side))
        self._written = cache(lambda kind, points: Result(kind, points=points, as_written=True))

    def of(self, game: Sequence[Row]) -> tuple[HandRecord, ...]:
        everyone = sorted({player for row in game for player in row.scores})
        return tuple(self._hand(number, row, everyone) for number, row in enumerate(game, 1))

    def doubts(self) -> list[str]:
        if not self._without_a_winner:
            return self._doubts
        first = self._layout.line_name(self._without_a_winner[0].line)
        no_winner = (
            f"Under these rules no winner shows in {counted(len(self._without_a_winner), 'hand')}, "
            f"starting with {first}. Those figures count as written: check that they are not "
            "totals, and that the sheet was scored by these rules."
        )
        return [no_winner, *self._doubts]

    def _hand(self, number: int, row: Row, everyone: Sequence[PlayerId]) -> HandRecord:
        scores = row.scores
        if len(scores) == 1 and not self._rules.lowest_wins:
            scores = dict.fromkeys(everyone, 0) | scores  # only the winner's was written down
        said_out = [p for p, s in scores.items() if isinstance(s, Result) and s.kind is Kind.OUT]
        winners = said_out or self._winners_by_figure(row)
        if said_out[1:]:
            raise self._trouble(row, said_out[1], "is the second player to go out in that hand")
        if len(winners) != 1:
            self._without_a_winner.append(row)

        results = {}
        for player, score in scores.items():
            if isinstance(score, Result):
                results[player] = score
            elif abs(score) > TYPED_POINTS:
                raise self._trouble(row, player, f"is past the limit of {TYPED_POINTS:,} points")
            elif said_out and not self._rules.lowest_wins:
                results[player] = Result(Kind.POINTS, points=score)  # for the winner to collect
            else:
                results[player] = self._written(
                    Kind.OUT if [player] == winners else Kind.POINTS, score
                )
        hand = HandRecord(number, tuple(results), results, side=self._side(results))
        self._check(hand, row)
        return hand

    def _winners_by_figure(self, row: Row) -> list[PlayerId]:
        figures = {p: score for p, score in row.scores.items() if isinstance(score, int)}
        if self._rules.lowest_wins:
            return [player for player, score in figures.items() if score == self._rules.going_out]
        return [player for player, score in figures.items() if score]

    def _side(self, results: dict[PlayerId, Result]) -> Side | None:
        if not self._rules.sides:
            return None
        cards = (self._rules.in_play[card] for result in results.values() for card in result.cards)
        sides = Counter(card.side for card in cards if card.side)
        return max(sides, key=sides.__getitem__, default=None)

    def _check(self, hand: HandRecord, row: Row) -> None:
        for player, result in hand.results.items():
            if fault := self._fault(result, hand.side):
                raise self._trouble(row, player, f"can't be stored. {fault.removesuffix('.')}")
            text = row.line[self._columns[player][0]]
            if "wild" in result.cards and re.search(r"wild (\+4|draw4)", plain(text)):
                where = self._layout.cell_name(row.line, self._columns[player][0])
                self._doubts.append(f"In {where}, {quoted(text)} has a Wild and then a Draw Four.")
        if not hand.counts:
            where = self._layout.line_name(row.line)
            raise Unreadable(f"In {where}, nobody went out. Write “out” in the winner's cell.")

    def _trouble(self, row: Row, player: PlayerId, what: str) -> Unreadable:
        index, name = self._columns[player]
        where = self._layout.cell_name(row.line, index)
        return Unreadable(f"In {where} ({name}), {quoted(row.line[index])} {what}.", skippable=name)
