"""Big files may take two of the server's threads. The rest stay free for scoring."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from werkzeug.exceptions import TooManyRequests

_threads = threading.BoundedSemaphore(2)


class TooBusy(TooManyRequests):
    """It can be raised before the request's language is known, so errors.py has its message."""


@contextmanager
def heavy_job() -> Iterator[None]:
    if not _threads.acquire(timeout=2):
        raise TooBusy
    try:
        yield
    finally:
        _threads.release()
