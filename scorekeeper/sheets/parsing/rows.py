"""Reads each line that holds scores, with the day, game and hand that it belongs to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from scorekeeper.i18n import N_, _
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.scoring.records import SAT_OUT, AdjustmentKind, PlayerId
from scorekeeper.rules.wording import dated
from scorekeeper.sheets.errors import Unreadable, quoted
from scorekeeper.sheets.formats.grid import Line
from scorekeeper.sheets.parsing.cells import Score, plain, winners_of
from scorekeeper.sheets.parsing.columns import LABELS, Columns
from scorekeeper.sheets.parsing.dates import is_weekday, lacks_a_year, read_days, readings
from scorekeeper.sheets.parsing.headings import heading_of, number_in
from scorekeeper.sheets.sheet import Part

_ADJUSTMENTS = {plain(kind.label): kind for kind in AdjustmentKind}
_WHAT_A_CELL_HOLDS = N_("A cell holds whole points, cards such as “7 skip +4”, “out”, or nothing.")
_GAME_TITLE = re.compile(r"[^\W\d]+ ?#?[0-9]{1,3}:?")
_LIKE_A_DATE = r"[0-9][^0-9]+[0-9]|^[0-9]+\.?( ?\S+)?$|^\S+ [0-9]+$"


@dataclass(slots=True, eq=False)
class Row:
    line: Line
    scores: dict[PlayerId, Score]  # less any cell that can't be read
    day: date | None
    game: str
    number: int | None = None
    label: str = ""  # words, where a date or a hand's number belongs
    part: Part | None = None  # if its label or the sheet's owner says what it is
    adjustment: AdjustmentKind | None = None
    bad_date: tuple[Line, str] | None = None  # what would date it, if it could be read
    after_total: bool = False  # that may have closed a game

    def is_won(self, rules: HouseRules) -> bool:
        return len(winners_of(self.scores, rules)) == 1


class RowReader:
    def __init__(self, columns: Columns) -> None:
        self._layout, self._reading = columns.layout, columns.reading
        self._cells, self._names = columns.reading.cells, columns.players
        self._players = list(enumerate(self._names, 1))
        self._date, self._game, self._hand = map(columns.place_of, LABELS)
        self._is_numbered = any(columns.numbers(self._hand))
        self._has_game_numbers = any(columns.numbers(self._game))
        self._margin_is_full = all(line[0] for line in columns.sample)

    def __iter__(self) -> Iterator[Row]:
        layout, reading = self._layout, self._reading
        day, game, bad_date = None, "", None  # each holds until a later line changes it
        is_below_a_date = False
        body = [line for line in layout.body if line.cells != layout.header.cells]
        texts = list(map(self._date_text, body))
        days = read_days(texts, reading.options, reading.today)
        for line, text, own_day in zip(body, texts, days, strict=True):
            game = plain(line[self._game]).rstrip(".!") or game
            row = Row(line, {}, own_day or day, game, part=reading.choice(layout, line))
            if not (is_scored := self._read_scores(row)) and row.part is Part.IGNORE:
                reading.leave_out(layout, line)
                continue
            day = row.day
            self._read_label(row, "" if own_day else text)
            if own_day:
                bad_date = None
            elif text and row.part in (None, Part.HAND):
                is_a_day = not is_scored and _names_a_weekday(text)
                if is_a_day and day:
                    bad_date = bad_date if is_below_a_date and text.isalpha() else (line, text)
                elif is_a_day:
                    game = f"{text} {line.number}"  # so that two Mondays are two games
                elif not is_scored and self._hand is None and _GAME_TITLE.fullmatch(text):
                    game = text  # such as "Game 2"
                elif re.search(_LIKE_A_DATE, text) if day else is_scored:
                    bad_date, row.label = (line, text) if day or line[self._date] else None, ""
            is_below_a_date = bool(own_day) and not is_scored
            if is_scored:
                row.bad_date = bad_date
                yield row
            elif not own_day:
                reading.leave_out(layout, line)
        if day and any(map(lacks_a_year, set(texts) - {""})):
            words = _("Some dates have no year. The last was read as %(date)s.", date=dated(day))
            reading.warnings.append(words)

    def _date_text(self, line: Line) -> str:
        """From the date column, or else a date on a line of its own, above its day's hands."""
        if text := line[self._date]:
            return text
        first, *rest = [text for text in line.cells if text] or [""]
        is_alone = self._date is None and not any(map(self._cells.is_score, [first, *rest]))
        return first if is_alone or (not rest and readings(first)) else ""

    def _read_scores(self, row: Row) -> bool:
        """Whether it is meant to hold any. One text alone is a remark; more must be explained."""
        others = set()
        for player, index in self._players:
            if (text := row.line[index]) and (score := self._cells.read(text)) is not SAT_OUT:
                if score is not None:
                    row.scores[player] = score
                elif not heading_of(text) and not readings(text):
                    others.add(text)
        if not (row.scores or row.part) and len(others) > 1 and others & {*self._names.values()}:
            self._check_names(row.line)
            return False
        is_slip = any(" " not in text and self._cells.looks_like_a_slip(text) for text in others)
        return bool(row.scores) or len(others) > 1 or is_slip

    def _check_names(self, line: Line) -> None:
        """Of a line that gives the players' names again."""
        for index, name in self._names.items():
            if line[index] not in ("", name):
                words = _("In %(cell)s, %(text)s is under %(name)s. Keep each name in one place.")
                raise Unreadable(words % {**self._layout.about(line, index), "name": name})

    def _read_label(self, row: Row, not_a_date: str) -> None:
        line, hand = row.line, row.line[self._hand]
        if hand and (kind := _ADJUSTMENTS.get(plain(hand.partition(":")[0]))):
            row.label, row.adjustment = hand, kind
            return
        row.number = number_in(hand) if hand and not heading_of(hand) else None
        row.label = not_a_date or (hand if self._is_numbered and row.number is None else "")
        if not row.label and self._has_game_numbers and number_in(game := line[self._game]) is None:
            row.label = "" if row.is_won(self._reading.rules) else game
        if not (row.label or row.number or self._layout.header[0] or 0 in (self._date, self._game)):
            row.label = "" if self._margin_is_full else line[0]
        words = [not_a_date]
        if row.number is None:
            words += [hand, line[self._game], "" if line[self._date] else line[0]]
        for heading in (heading_of(text) for text in words if text and not text.isdigit()):
            if heading in (Part.TOTAL, Part.SCORES, Part.IGNORE):
                row.part = row.part or (Part.IGNORE if heading is Part.IGNORE else Part.TOTAL)

    def check(self, row: Row) -> None:
        """That every cell of a row that counts was read."""
        if row.bad_date:
            raise self._no_date(*row.bad_date)
        for player, index in self._players:
            text = row.line[index]
            if text and player not in row.scores and self._cells.read(text) is None:
                words = _("In %(cell)s (%(name)s), %(text)s can't be read.")
                said = [words % {**self._layout.about(row.line, index), "name": self._names[index]}]
                if " " in text and (unknown := self._cells.unknown_words(text)):
                    said.append(_("%(word)s is not a card.", word=quoted(unknown[0])))
                raise Unreadable(" ".join([*said, _(_WHAT_A_CELL_HOLDS)]))

    def _no_date(self, line: Line, text: str) -> Unreadable:
        out_of_order = _("In %(cell)s, %(text)s is not in the same order as other dates.")
        no_date = _("In %(cell)s, %(text)s is not a full date, such as 2026-03-02.")
        words = out_of_order if readings(text) else no_date
        return Unreadable(words % self._layout.about(line, line.cells.index(text)))


def _names_a_weekday(text: str) -> bool:
    """Such as "Tuesday" or "Tue 15th". Other languages' short forms are names, such as Sam."""
    found = re.fullmatch(r"([^\W\d]{3,})[.,:]?( the)?( [0-9]\S*)?", plain(text))
    return bool(found and (is_weekday(found[1]) if found[1][4:] else is_weekday(found[1], "en")))
