"""The days, weeks, months and years that standings cover."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import Self

from scorekeeper.i18n import _
from scorekeeper.rules.wording import dated, month_and_year, with_weekday


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"
    ALL = "all"


@dataclass(frozen=True)
class Season:
    period: Period
    first: date
    last: date

    @classmethod
    def around(cls, day: date, period: Period) -> Self:
        """A week begins on Monday."""
        match period:
            case Period.TODAY:
                return cls(period, day, day)
            case Period.WEEK:
                monday = day - timedelta(days=day.weekday())
                return cls(period, monday, monday + timedelta(days=6))
            case Period.MONTH:
                length = monthrange(day.year, day.month)[1]
                return cls(period, day.replace(day=1), day.replace(day=length))
            case Period.YEAR:
                return cls(period, date(day.year, 1, 1), date(day.year, 12, 31))
            case Period.ALL:
                return cls(period, date.min, date.max)

    def title(self, today: date) -> str:
        match self.period:
            case Period.TODAY:
                return with_weekday(self.first, today)
            case Period.WEEK:
                return _("The week of %(date)s", date=dated(self.first, today))
            case Period.MONTH:
                return month_and_year(self.first)
            case Period.YEAR:
                return str(self.first.year)
            case Period.ALL:
                return _("All time")
