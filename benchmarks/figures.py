from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = "" if not self.target else "met" if self.met else "MISSED"
        return f"| {self.what} | {self.measured} | {self.target} | {verdict} |"


def percentile(samples: Sequence[float], percent: int) -> float:
    return sorted(samples)[min(len(samples) * percent // 100, len(samples) - 1)]


def ratio(what: str, seconds: float, against: float, most: float) -> Figure:
    measured = f"{duration(seconds)} against {duration(against)}: {seconds / against:.2f}×"
    return Figure(what, measured, f"{most:g}×", seconds / against <= most)


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"
