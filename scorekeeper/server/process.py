"""For a process that does nothing but serve."""

import gc
import os
import signal
import sys
import threading
from contextlib import suppress


def tune() -> None:
    """Call it once the app is built."""
    gc.freeze()  # so that no collection walks every module
    gc.set_threshold(20_000)  # collect seldom: a full collection walks every open stream
    # A save gives up the interpreter at each query, and must not wait 5 ms behind an import.
    sys.setswitchinterval(0.001)
    allow_many_phones()


def stop_as_for_ctrl_c() -> None:
    """When killed or hung up on, so that the funnel is closed and the demo's folder removed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def exit_soon() -> None:
    """Python would wait for an import to end. Like any crash, cutting one short loses nothing."""
    sys.stdout.flush()
    timer = threading.Timer(1, os._exit, [0])
    timer.daemon = True
    timer.start()


def allow_many_phones() -> None:
    """Raises the limit on open files. Each phone takes one, and a shell may allow only 256."""
    if sys.platform == "win32":
        return
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS claims to have no ceiling, and then refuses that.
    for wanted in (ceiling, max(allowed, 10_240)):
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
            return
