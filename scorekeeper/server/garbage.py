"""Keeps Python's garbage collector from running while a phone waits for its answer."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

RARELY, PROMPTLY = 20_000, 300  # objects between collections; a save leaves about 700
FEW_TABLES = 20  # with more, prompt collections would keep walking their streams


class Garbage:
    """Left to pile up, it doubles the time of every twentieth save."""

    def __init__(self) -> None:
        self._requests = 0

    @contextmanager
    def put_off(self, tables_listening: int) -> Iterator[None]:
        self._requests += 1
        gc.set_threshold(RARELY)
        try:
            yield
        finally:
            self._requests -= 1
            if not self._requests and tables_listening <= FEW_TABLES:
                gc.set_threshold(PROMPTLY)
