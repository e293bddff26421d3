"""Makes hands of rows: who went out, and which figures are scores as written."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from scorekeeper.i18n import _, grouped
from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.limits import TYPED_POINTS
from scorekeeper.rules.scoring.records import WENT_OUT, HandRecord, Kind, PlayerId, Result
from scorekeeper.sheets.errors import Ambiguous, Unreadable
from scorekeeper.sheets.parsing.cells import plain, winners_of
from scorekeeper.sheets.parsing.columns import Columns
from scorekeeper.sheets.parsing.reading import Reading
from scorekeeper.sheets.parsing.rows import Row
from scorekeeper.sheets.sheet import WentOut


def mark_winners(rows: list[Row], players: range, reading: Reading) -> None:
    """Some groups write nothing, or 0, for the player who went out."""
    said, rules = reading.options.went_out, reading.rules
    # One won row proves nothing, as a total may look won.
    if not said and (reading.is_export or 2 * sum(row.is_won(rules) for row in rows) >= len(rows)):
        return
    for mark, cell in ((WentOut.ZERO, 0), (WentOut.BLANK, None)):
        marked = [[p for p in players if row.scores.get(p) == cell] for row in rows]
        if said is mark:
            for row, found in zip(rows, marked, strict=True):
                if len(found) == 1 and not (rules.lowest_wins and winners_of(row.scores, rules)):
                    row.scores = dict(sorted({**row.scores, found[0]: WENT_OUT}.items()))
        elif not said and _is_a_habit(marked):
            answers = {str(mark): _("They went out")}
            if mark is WentOut.BLANK:
                answers["neither"] = _("They were not playing")
                raise Ambiguous(
                    _("Every hand has a blank. What does it mean?"), "went_out", answers
                )
            answers["neither"] = _("Just 0 points")
            question = _("Every hand has a 0, which counts as written. What does it mean?")
            reading.questions.append(Ambiguous(question, "went_out", answers))
            return


def _is_a_habit(marked: list[list[PlayerId]]) -> bool:
    """Most rows mark just one player, and not always the same one, as a latecomer's blanks do."""
    alone = [found[0] for found in marked if len(found) == 1]
    return 2 * len(alone) > len(marked) and (all(marked) or len(set(alone)) > 1)


class HandMaker:
    def __init__(self, games: list[list[Row]], columns: Columns) -> None:
        self._layout, self._columns = columns.layout, dict(enumerate(columns.players.items(), 1))
        self._reading, self._rules = columns.reading, columns.reading.rules
        scores = (score for game in games for row in game for score in row.scores.values())
        self._has_cards = any(isinstance(score, Result) and score.cards for score in scores)
        self._without_a_winner: list[Row] = []
        self._fault = cache(lambda result, side: result.fault(self._rules, side))
        self._written = cache(lambda kind, points: Result(kind, points=points, as_written=True))

    def of(self, game: Sequence[Row]) -> tuple[HandRecord, ...]:
        hands = [row for row in game if not row.adjustment]
        everyone = sorted({player for row in hands for player in row.scores})
        return tuple(self._hand(number, row, everyone) for number, row in enumerate(hands, 1))

    def doubts(self) -> Iterator[str]:
        if rows := self._without_a_winner:
            yield _(
                "Under these rules no winner shows in %(count)s of the hands, starting with "
                "%(row)s. Those figures count as written: check that they are not totals, and "
                "that the sheet was scored by these rules.",
                count=grouped(len(rows)),
                row=self._layout.row(rows[0].line),
            )

    def _hand(self, number: int, row: Row, everyone: Sequence[PlayerId]) -> HandRecord:
        scores, winners = row.scores, winners_of(row.scores, self._rules)
        if len(scores) == 1 and not self._rules.lowest_wins:
            scores = dict.fromkeys(everyone, 0) | scores  # only the winner's was written down
        said_out = bool(winners) and scores[winners[0]] is WENT_OUT
        if said_out and winners[1:]:
            why = _("It is the second player to go out in that hand.")
            raise self._trouble(row, winners[1], why)
        if len(winners) != 1:
            self._without_a_winner.append(row)

        results = {}
        for player, score in scores.items():
            if isinstance(score, Result):
                results[player] = score
            elif abs(score) > TYPED_POINTS:
                why = _("A score is at most %(most)s points.", most=grouped(TYPED_POINTS))
                raise self._trouble(row, player, why)
            elif self._has_cards and (card := self._lone_card(row, player)):
                results[player] = card
            elif said_out and not self._rules.lowest_wins:
                results[player] = Result(Kind.POINTS, points=score)  # for the winner to collect
            else:
                kind = Kind.OUT if [player] == winners else Kind.POINTS
                results[player] = self._written(kind, score)
        hand = HandRecord(number, tuple(results), results, side=self._side(results))
        self._check(hand, row)
        return hand

    def _lone_card(self, row: Row, player: PlayerId) -> Result | None:
        """A lone +2 or +4 is a card in a sheet that has other cards, and points in one without."""
        text = row.line[self._columns[player][0]]
        if text in ("2", "4") and self._reading.sheet_names:
            why = _("A spreadsheet turns +2 and +4 into figures. Was it a card?")
            self._warn(row, player, why)
        return None if text.isdigit() else self._reading.cells.lone_card(text)

    def _side(self, results: dict[PlayerId, Result]) -> Side | None:
        if not self._rules.sides:
            return None
        cards = (self._rules.in_play[card] for result in results.values() for card in result.cards)
        sides = Counter(card.side for card in cards if card.side)
        return max(sides, key=sides.__getitem__, default=None)

    def _check(self, hand: HandRecord, row: Row) -> None:
        for player, result in hand.results.items():
            if fault := self._fault(result, hand.side):
                raise self._trouble(row, player, fault)
            text = row.line[self._columns[player][0]]
            if "wild" in result.cards and re.search(r"wild (\+4|draw4)", plain(text)):
                self._warn(row, player, _("It counts as a Wild and then a Draw Four."))
        if not hand.counts:
            words = _("In %(row)s, nobody went out. Write “out” in the winner's cell.")
            raise Unreadable(words % {"row": self._layout.row(row.line)})

    def _trouble(self, row: Row, player: PlayerId, why: str) -> Unreadable:
        index, name = self._columns[player]
        cell = self._layout.about(row.line, index)
        words = _("In %(cell)s (%(name)s), the cell says %(text)s.", name=name, **cell)
        return Unreadable(f"{words} {why}")

    def _warn(self, row: Row, player: PlayerId, why: str) -> None:
        self._reading.warnings.append(self._trouble(row, player, why).message)
