"""The backups beside the database: their names and order, and which daily ones stay."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from scorekeeper import clock
from scorekeeper.db.integrity import damage_in

# The serial number orders them, since the clock may have been wrong. The first release had none.
_NAME = re.compile(
    r"(?P<label>.+)-(?P<day>\d{4}[01]\d[0-3]\d)-(?P<time>\d{6})-(n(?P<serial>\d+)|\d{6})\.db"
)
# The last copy is kept from each of the latest 7 days, 4 weeks and 6 months.
_KEPT: list[tuple[int, Callable[[date], object]]] = [
    (7, lambda day: day),
    (4, lambda day: day.isocalendar()[:2]),
    (6, lambda day: (day.year, day.month)),
]


@dataclass(frozen=True, order=True)
class Copy:
    serial: int
    day: date
    time: str
    label: str
    file: Path


def folder_of(database: Path) -> Path:
    return database.with_name("backups")


def copies(database: Path) -> list[Copy]:
    """Newest first."""
    found = []
    for file in folder_of(database).glob("*.db"):
        if name := _NAME.fullmatch(file.name):
            day = date.fromisoformat(name["day"])
            found.append(Copy(int(name["serial"] or 0), day, name["time"], name["label"], file))
    return sorted(found, reverse=True)


def new_name(database: Path, label: str) -> Path:
    folder_of(database).mkdir(exist_ok=True)
    serial = max((copy.serial for copy in copies(database)), default=0) + 1
    return folder_of(database) / f"{label}-{clock.now():%Y%m%d-%H%M%S}-n{serial}.db"


def has_todays_copy(database: Path) -> bool:
    return any(copy.day == clock.now().date() for copy in _daily(database)[:1])


def thin_out(database: Path) -> None:
    """Deletes the daily copies that are no longer needed. Damaged ones neither count nor go."""
    sound = [copy for copy in _daily(database) if not damage_in(copy.file, thorough=False)]
    staying: set[Copy] = set()
    for count, period_of in _KEPT:
        last_of: dict[object, Copy] = {}
        for copy in sound:
            last_of.setdefault(period_of(copy.day), copy)
        staying.update(list(last_of.values())[:count])
    for copy in set(sound) - staying:
        copy.file.unlink(missing_ok=True)


def last_good_copy(database: Path) -> Copy | None:
    """Not one that a restore set aside: the host chose to go back from that."""
    wanted = (copy for copy in copies(database) if not copy.label.startswith("before-restore"))
    return next((copy for copy in wanted if not damage_in(copy.file)), None)


def _daily(database: Path) -> list[Copy]:
    return [copy for copy in copies(database) if copy.label == "daily"]
