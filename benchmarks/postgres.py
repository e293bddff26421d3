"""Saving and the crowd again, on a private PostgreSQL that shares this machine's cores."""

from collections.abc import Iterator
from dataclasses import replace

from benchmarks import crowd, saving
from benchmarks.figures import Figure
from tests.support.postgres import find_postgres, running_postgres


def measure() -> Iterator[Figure]:
    if not find_postgres():
        yield Figure("PostgreSQL", "not installed, so not measured")
        return
    with running_postgres(durable=True) as cluster:
        for figure in saving.measure(cluster.emptied(), most=5):
            yield replace(figure, what=f"PostgreSQL: {figure.what}")
        for figure in crowd.measure(cluster.emptied(), processes=2):
            yield replace(figure, what=f"PostgreSQL, two processes: {figure.what}")
