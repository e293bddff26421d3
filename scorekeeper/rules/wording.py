"""Numbers, lists and dates as people at a table say them."""

from collections.abc import Iterable
from datetime import date


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def average(total: int, count: int) -> str:
    """To one decimal place, halves rounded up."""
    tenths = (20 * total + count) // (2 * count)
    return f"{'−' if tenths < 0 else ''}{abs(tenths) // 10}.{abs(tenths) % 10}"


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else figure(number)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(words: Iterable[str], joint: str = "and") -> str:
    *most, last = [*words] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def dated(day: date, today: date) -> str:
    year = "" if day.year == today.year else f" {day.year}"
    return f"{day.day} {day:%B}{year}"


def on_day(day: date, today: date) -> str:
    days_ago = (today - day).days
    if days_ago <= 0:
        return "earlier today"
    return f"on {day:%A}" if days_ago <= 6 else f"on {dated(day, today)}"
