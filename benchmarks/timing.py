"""One way to time a piece of work, and one way to report it."""

import subprocess
import sys
from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import Any


def timed(work: Callable[[], Any], budget: float = 1.0) -> tuple[float, Any]:
    """The median wall time of up to nine runs, as many as start within the budget, and the last result."""
    times: list[float] = []
    while len(times) < 9 and sum(times) < budget:
        start = perf_counter()
        result = work()
        times.append(perf_counter() - start)
    return median(times), result


def command(*words: object) -> str:
    """What `adaboost-lesson` prints, from a process of its own."""
    line = [sys.executable, "-m", "adaboost_lesson.cli", *map(str, words)]
    return subprocess.run(line, capture_output=True, check=True, text=True).stdout


def versus(what: str, ours: float, peer: str, theirs: float, note: str = "") -> str:
    ratio = f"{theirs / ours:.1f}x as fast" if theirs >= ours else f"{ours / theirs:.2f}x its time"
    return (
        f"{what:<52} {ours * 1e3:8.1f} ms | {peer:<17} {theirs * 1e3:9.1f} ms | {ratio:<15} {note}".rstrip()
    )
