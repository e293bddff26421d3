"""What to tell a host whose database is damaged or gone."""

import os
import shlex
import shutil
import subprocess
import sysconfig
from pathlib import Path

from scorekeeper.db.backup_folder import folder_of, last_good_copy


def advice(fault: str, database: Path, folder: Path, database_url: str | None) -> str:
    """`fault` is "damaged", "empty" or "missing". The command stands on a line of its own."""
    said = f"The database {database} is {fault}."
    copy = last_good_copy(database)
    if copy:
        said += f" Its last good backup is from {copy.day}; later hands are not in it. Restore it:"
    else:
        said += f" {folder_of(database)} holds no good backup. Restore one from elsewhere:"
    options = ["--data", str(folder), *(["--database", database_url] if database_url else [])]
    program = shutil.which("scorekeeper", path=sysconfig.get_path("scripts")) or "scorekeeper"
    quoted = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return f"{said}\n{quoted([program, 'restore', str(copy.file) if copy else 'FILE', *options])}"


def way_to_start_afresh(database: Path) -> str:
    both = " and ".join(str(each) for each in (database, folder_of(database)) if each.exists())
    return f"Or, to start afresh with no scores, move {both} elsewhere."
