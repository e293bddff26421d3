"""A table's day, which runs on into the small hours."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY_ENDS_AT = time(4)
QUIET_SPELL = timedelta(hours=3)


def evening_of(moment: datetime, zone: ZoneInfo) -> date:
    local = moment.astimezone(zone)
    return local.date() - timedelta(days=local.time() < DAY_ENDS_AT)


def next_small_hours(moment: datetime, zone: ZoneInfo) -> datetime:
    day = evening_of(moment, zone) + timedelta(days=1)
    return datetime.combine(day, DAY_ENDS_AT, zone).astimezone(UTC)


def end_of_day(opened_at: datetime, last_hand_at: datetime | None, zone: ZoneInfo) -> datetime:
    """When a forgotten game ends: at the first 04:00, or later if people were still playing."""
    last_active = max(opened_at, last_hand_at or opened_at).astimezone(UTC)
    return max(next_small_hours(opened_at, zone), last_active + QUIET_SPELL)
