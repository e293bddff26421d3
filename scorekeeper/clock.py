"""The one place that reads the time, so that tests and the demo can play whole days."""

from datetime import UTC, datetime, timedelta

_WRITTEN_IN = 2026


def now() -> datetime:
    return datetime.now(UTC)


def milliseconds(moment: datetime) -> int:
    """As JavaScript counts time."""
    return int(moment.timestamp() * 1000)


def came_after(moment: datetime, other: datetime) -> bool:
    """False for a moment in the future: that was stored earlier, before the clock was set back."""
    return other < moment <= now()


def is_from_a_wrong_clock(moment: datetime) -> bool:
    """Whether it is over a day in the future, by a clock that has not itself fallen to 1970."""
    return now().year >= _WRITTEN_IN and moment > now() + timedelta(days=1)
