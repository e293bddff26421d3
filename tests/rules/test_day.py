from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from scorekeeper.rules.scoring.day import end_of_day

HANFORD = ZoneInfo("America/Los_Angeles")


def at(text):
    return text and datetime.fromisoformat(text).replace(tzinfo=HANFORD)


@pytest.mark.parametrize(
    ("opened", "last_hand", "ends"),
    [
        ("2026-03-02 12:00", "2026-03-02 12:50", "2026-03-03 04:00"),
        ("2026-03-02 12:00", None, "2026-03-03 04:00"),
        ("2026-03-02 23:00", "2026-03-03 03:30", "2026-03-03 06:30"),
        ("2026-03-03 00:30", "2026-03-03 00:40", "2026-03-03 04:00"),
        ("2026-03-03 03:55", None, "2026-03-03 06:55"),
        ("2026-03-03 04:00", None, "2026-03-04 04:00"),
        ("2026-03-07 12:00", None, "2026-03-08 04:00"),  # the clocks go forward that night
        ("2026-03-07 23:00", "2026-03-08 01:30", "2026-03-08 05:30"),
    ],
)
def test_a_game_ends_at_the_first_four_oclock_once_its_last_hand_is_three_hours_old(
    opened, last_hand, ends
):
    assert end_of_day(at(opened), at(last_hand), HANFORD) == at(ends)
