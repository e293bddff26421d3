"""Dates as people and spreadsheets write them. Day and month are never guessed at."""

import re
from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum

from scorekeeper.rules.refusal import Refused
from scorekeeper.sheets.errors import Ambiguous, quoted
from scorekeeper.sheets.parsing.cells import plain

YEARS = range(1950, 2200)
WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_MONTHS = [date(2000, month, 1).strftime("%B").lower() for month in range(1, 13)]
_TIME = r"[t ,]+[0-9]{1,2}:[0-9]{2}(:[0-9.]{2,9})? ?([ap]m)? ?(z|utc|[-+][0-9:]{2,5})?$"
_SERIAL_EPOCH = date(1899, 12, 30)


class DateOrder(StrEnum):
    DMY = "dmy"
    MDY = "mdy"
    YMD = "ymd"


def readings(text: str, *, in_date_column: bool = False) -> dict[DateOrder, date]:
    """The date under each order that can make sense of it. Most dates are the same under all."""
    text = re.sub(_TIME, "", plain(text[:60]).removeprefix("'"))
    text = re.sub(rf"^{WEEKDAY}\b[., ]*|[, ]+\(?{WEEKDAY}\)?$", "", text)
    figures = re.fullmatch(
        r"([0-9]{1,2}) ?([-/. ]) ?([0-9]{1,2}) ?\2 ?([0-9]{2}|[0-9]{4})\.?", text
    )
    if figures and figures[2] != " ":
        a, separator, b, c = figures.groups()
        found = {DateOrder.DMY: _date(c, b, a), DateOrder.MDY: _date(c, a, b)}
        if len(a) == len(c) == 2:
            found[DateOrder.YMD] = _date(a, b, c) if separator == "-" else None
        return {order: day for order, day in found.items() if day}
    day = _unambiguous(text, in_date_column)
    return dict.fromkeys(DateOrder, day) if day else {}


def settle_order(texts: Collection[str]) -> DateOrder:
    """The one order that fits a whole column. If none does, the one that fits the longest."""
    every = [(text, readings(text, in_date_column=True)) for text in texts]
    orders = list(DateOrder)
    for _, found in every:
        orders = [order for order in orders if order in found] or orders
    for text, found in every:
        days = {order: found[order] for order in orders if order in found}
        if len(set(days.values())) > 1:
            answers = {str(order): f"{day.day} {day:%B %Y}" for order, day in days.items()}
            raise Ambiguous(f"Which date is {quoted(text)}?", "date_order", answers)
    return orders[0]


def _unambiguous(text: str, in_date_column: bool) -> date | None:
    if year_first := re.fullmatch(
        r"([0-9]{4})[-/.年] ?([0-9]{1,2})[-/.月] ?([0-9]{1,2})[.日]?", text
    ):
        return _date(*year_first.groups())
    if in_date_column and re.fullmatch(r"[0-9]{8}", text):
        return _date(text[:4], text[4:6], text[6:])
    if in_date_column and (serial := re.fullmatch(r"([2-9][0-9]{4})([.,][0-9]+)?", text)):
        return _SERIAL_EPOCH + timedelta(days=int(serial[1]))

    words = re.findall(r"[a-z]+|[0-9]+", re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|\bof\b", "", text))
    months = [n for word in words for n, name in enumerate(_MONTHS, 1) if _abbreviates(word, name)]
    numbers = [word for word in words if word.isdigit()]
    if len(words) != 3 or len(months) != 1 or len(numbers) != 2:
        return None
    day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
    return _date(year, str(months[0]), day) if len(year) in (2, 4) else None


def _abbreviates(word: str, month: str) -> bool:
    return len(word) >= 3 and month.startswith(word)


def _date(year: str, month: str, day: str) -> date | None:
    century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
    try:
        found = date(century + int(year), int(month), int(day))
    except (ValueError, OverflowError):
        return None
    return found if found.year in YEARS else None


def read_iso_date(text: str) -> date:
    """The date that someone gives to a sheet that has none."""
    day = _unambiguous(plain(text[:60]), in_date_column=False)
    if day is None:
        raise Refused("Write the date as 2026-03-02.", field="date")
    return day
