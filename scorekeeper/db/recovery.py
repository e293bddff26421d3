"""What to tell a host whose database is damaged or gone."""

import os
import shlex
import shutil
import subprocess
import sysconfig
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from scorekeeper.db.backup_folder import folder_of, last_good_copy
from scorekeeper.i18n import N_, _

_FAULTS = {
    "damaged": N_("The database %(file)s is damaged."),
    "empty": N_("The database %(file)s is empty."),
    "missing": N_("The database %(file)s is missing."),
}


@dataclass(frozen=True)
class Diagnosis:
    fault: str  # "damaged", "empty" or "missing"
    database: Path
    backed_up_on: date | None
    command: str

    @property
    def advice(self) -> str:
        """The command stands on a line of its own."""
        said = _(_FAULTS[self.fault], file=self.database)
        if self.backed_up_on:
            # Translators: The day is like 2026-03-02. A command to type follows.
            remedy = _(
                "Its last good backup is from %(day)s; later hands are not in it. Restore it:",
                day=self.backed_up_on,
            )
        else:
            # Translators: A command to type follows.
            remedy = _(
                "%(folder)s holds no good backup. Restore one from elsewhere:",
                folder=folder_of(self.database),
            )
        return f"{said} {remedy}\n{self.command}"


def diagnose(fault: str, database: Path, folder: Path, database_url: str | None) -> Diagnosis:
    copy = last_good_copy(database)
    options = ["--data", str(folder), *(["--database", database_url] if database_url else [])]
    program = shutil.which("scorekeeper", path=sysconfig.get_path("scripts")) or "scorekeeper"
    quoted = subprocess.list2cmdline if os.name == "nt" else shlex.join
    command = quoted([program, "restore", str(copy.file) if copy else "FILE", *options])
    return Diagnosis(fault, database, copy.day if copy else None, command)


def way_to_start_afresh(database: Path) -> str:
    both = " and ".join(str(each) for each in (database, folder_of(database)) if each.exists())
    return f"Or, to start afresh with no scores, move {both} elsewhere."
