"""Numbers, lists and dates as people at a table say them, in the current language."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal

from babel.dates import format_date, format_skeleton, format_time
from babel.lists import format_list
from babel.numbers import format_percent, get_decimal_symbol

from scorekeeper.i18n import _, locale


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def average(total: int, count: int) -> str:
    """To one decimal place, halves rounded up."""
    tenths = (20 * total + count) // (2 * count)
    point = get_decimal_symbol(locale())
    return f"{'−' if tenths < 0 else ''}{abs(tenths) // 10}{point}{abs(tenths) % 10}"


def percentage(percent: int) -> str:
    return format_percent(percent / 100, locale=locale())


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else figure(number)


def listed(words: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    items = list(words)
    text = format_list(items, style, locale())
    if locale().language == "es" and items[1:]:
        # Spanish has "e" for "y" before the sound of i, and "u" for "o" before that of o.
        word, other = ("o", "u") if style == "or" else ("y", "e")
        sound = "h?[oó]" if style == "or" else "h?[ií](?![ae])"
        if re.match(rf"(<[^>]*>|\W)*({sound})", items[-1], re.IGNORECASE):
            return f"{text.removesuffix(f'{word} {items[-1]}')}{other} {items[-1]}"
    return text


def dated(day: date, today: date | None = None) -> str:
    """With its year, unless that is today's."""
    is_this_year = today and day.year == today.year
    return format_skeleton("MMMMd" if is_this_year else "yMMMMd", day, locale=locale())


def weekday(day: date) -> str:
    return format_date(day, "cccc", locale())


def with_weekday(day: date, today: date) -> str:
    # Translators: "Monday 2 March"
    return _("%(weekday)s %(date)s", weekday=weekday(day), date=dated(day, today))


def month(day: date) -> str:
    return format_date(day, "LLLL", locale())


def month_and_year(day: date) -> str:
    return format_skeleton("yMMMM", day, locale=locale())


def time_of_day(moment: datetime) -> str:
    return format_time(moment.time(), "short", locale=locale())


def on_day(day: date, today: date) -> str:
    days_ago = (today - day).days
    if days_ago <= 0:
        return _("earlier today")
    if days_ago <= 6:
        return _("on %(weekday)s", weekday=weekday(day))
    return _("on %(date)s", date=dated(day, today))


def shortened(name: str, most: int = 12) -> str:
    """For a tight place, where the name gives way and the words around it do not."""
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"
