import time
from datetime import timedelta


class Clock:
    """Runs at the usual pace, from whatever moment a test puts it at."""

    def __init__(self, start):
        self.set(start)

    def set(self, moment):
        self._moment, self._set_at = moment, time.monotonic()

    def now(self):
        return self._moment + timedelta(seconds=time.monotonic() - self._set_at)

    def advance(self, **span):
        self.set(self.now() + timedelta(**span))
