"""When a forgotten game ends by itself."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY_ENDS_AT = time(4)
QUIET_SPELL = timedelta(hours=3)


def end_of_day(opened_at: datetime, last_hand_at: datetime | None, zone: ZoneInfo) -> datetime:
    """The first 04:00 after the game was opened, or later if people were still playing."""
    opened = opened_at.astimezone(zone)
    day = opened.date() + timedelta(days=opened.time() >= DAY_ENDS_AT)
    small_hours = datetime.combine(day, DAY_ENDS_AT, zone).astimezone(UTC)
    last_active = max(opened_at, last_hand_at or opened_at).astimezone(UTC)
    return max(small_hours, last_active + QUIET_SPELL)
