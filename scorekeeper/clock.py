"""The one place that reads the time, so that tests and the demo can play whole days."""

from datetime import UTC, datetime, timedelta

_WRITTEN_IN = 2026


def now() -> datetime:
    return datetime.now(UTC)


def milliseconds(moment: datetime) -> int:
    """As JavaScript counts time."""
    return int(moment.timestamp() * 1000)


def came_after(moment: datetime, other: datetime) -> bool:
    """A stored moment that lies ahead was stored before the clock went back, so it came first."""
    return other < moment <= now()


def is_from_a_wrong_clock(moment: datetime) -> bool:
    """Stored by a clock that was days ahead. In 1970, it is the present clock that is wrong."""
    return now().year >= _WRITTEN_IN and moment > now() + timedelta(days=1)
