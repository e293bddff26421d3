"""Times long jobs against each other, on a machine whose speed drifts by more than their margin."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from multiprocessing.connection import Connection

TURN_SECONDS = 0.05
Job = Callable[[], Iterator[str]]  # yields the name of each step that it has finished


class Runner:
    """A job in a process of its own, which is stopped except during its turns."""

    def __init__(self, job: Job) -> None:
        self._pipe, its_end = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("spawn").Process(
            target=_run, args=(job, its_end)
        )
        self._process.start()
        its_end.close()
        self.step: str | None = None
        self.seconds = 0.0

    def begin_step(self) -> None:
        self.step, self.seconds = None, 0.0
        self._pipe.send("go")

    def take_turn(self) -> None:
        started = time.perf_counter()
        self._signal(signal.SIGCONT)
        if self._pipe.poll(TURN_SECONDS):
            self.step = self._pipe.recv()
        self._signal(signal.SIGSTOP)
        self.seconds += time.perf_counter() - started

    def close(self) -> None:
        self._pipe.close()
        self._signal(signal.SIGCONT)
        self._process.join()

    def _signal(self, number: int) -> None:
        assert self._process.pid
        os.kill(self._process.pid, number)


def turn_about(*jobs: Job) -> Iterator[tuple[str, list[float]]]:
    """Each step's name, and the seconds that each job spent on it. They need the same steps."""
    with ExitStack() as running:
        runners = [running.enter_context(closing(Runner(job))) for job in jobs]
        while True:
            for runner in runners:
                runner.begin_step()
            while busy := [runner for runner in runners if runner.step is None]:
                for runner in busy:
                    runner.take_turn()
            if not runners[0].step:
                return
            yield runners[0].step, [runner.seconds for runner in runners]


def _run(job: Job, pipe: Connection) -> None:
    steps = job()
    while pipe.recv() and (step := next(steps, "")):
        pipe.send(step)
    pipe.send("")
