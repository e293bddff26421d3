"""Big files may take two of the server's threads. The rest stay free for scoring."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from werkzeug.exceptions import TooManyRequests

_threads = threading.BoundedSemaphore(2)


class TooBusy(TooManyRequests):
    description = "The server is busy with other big files. Try again in a minute."


@contextmanager
def heavy_job() -> Iterator[None]:
    if not _threads.acquire(timeout=2):
        raise TooBusy
    try:
        yield
    finally:
        _threads.release()
