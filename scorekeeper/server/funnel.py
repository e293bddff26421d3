"""Runs the user's own `tailscale funnel`, which gives a local port a public HTTPS address."""

import queue
import shutil
import subprocess
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec

from scorekeeper.db.errors import SetupError

PATIENCE_SECONDS = 30.0


class Funnel:
    def __init__(self, program: str, port: int, url: str) -> None:
        self.url = url
        self._said: deque[str] = deque(maxlen=20)
        self._opened: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            [program, "funnel", str(port)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def has_stopped(self) -> bool:
        return not self._reader.is_alive()

    @property
    def last_words(self) -> str:
        return "\n".join(self._said.copy())

    def opens(self) -> bool:
        with suppress(queue.Empty):
            return self._opened.get(timeout=PATIENCE_SECONDS)
        return False

    def close(self) -> None:
        self._process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.5)
        self._process.kill()
        self._process.wait()

    def _read(self) -> None:
        """Where Funnel is not yet allowed, the command prints a link to allow it, and waits."""
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in filter(None, map(str.strip, lines)):
                self._said.append(f"  {line}")
                if "https://" in line:
                    self._opened.put(self.url in line)
        self._opened.put(False)


@contextmanager
def funnel_to(port: int) -> Iterator[Funnel]:
    program = shutil.which("tailscale")
    if not program:
        raise SetupError(
            "--share needs the tailscale command. Install it from https://tailscale.com/download, "
            "log in, and start again."
        )
    funnel = Funnel(program, port, f"https://{_public_name(program)}")
    try:
        if not funnel.opens():
            raise SetupError(
                "Tailscale did not open a funnel. Do as it says, or see what `tailscale funnel "
                f"8000` needs, and start again.\n{funnel.last_words}".strip()
            )
        yield funnel
    finally:
        funnel.close()


def _public_name(program: str) -> str:
    command = [program, "status", "--json"]
    said = "It did not answer."
    with suppress(OSError, subprocess.TimeoutExpired, msgspec.DecodeError):
        asked = subprocess.run(command, capture_output=True, timeout=PATIENCE_SECONDS)
        said = asked.stderr.decode(errors="replace")
        status = msgspec.json.decode(asked.stdout)
        name = (status.get("Self") or {}).get("DNSName")
        if status.get("BackendState") == "Running" and name:
            return str(name).rstrip(".")
        said = status.get("AuthURL") or said
    raise SetupError(
        "Tailscale is stopped or logged out. Run `tailscale up`, and start again.\n"
        f"  {said}".strip()
    )
