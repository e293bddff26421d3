import importlib
import os
import platform
import sqlite3
import sys

BENCHMARKS = ("saving", "history", "crowd", "big_table", "postgres", "browser", "big_files", "soak")

chosen = sys.argv[1:] or BENCHMARKS
if not set(chosen) <= set(BENCHMARKS):
    sys.exit(f"Choose from: {' '.join(BENCHMARKS)}")

machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
print(f"{machine}, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}\n")
print("| Measure | Result | Target | |\n|---|---|---|---|")
missed = False
for name in chosen:
    for figure in importlib.import_module(f"benchmarks.{name}").measure():
        print(figure, flush=True)
        missed |= not figure.met
sys.exit(missed)
