"""The clock, fresh processes, and a row of the table."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from attrs import frozen

ROOT = Path(__file__).resolve().parents[2]


def _processor_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


now = _processor_time if os.environ.get("BENCH_CLOCK") == "cpu" else time.perf_counter


@frozen
class Row:
    """With no limit, it only explains another row."""

    measure: str
    value: float
    form: str
    """How a value is written, such as "{:.1f} ms"."""
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    def cells(self) -> tuple[str, str, str, str]:
        target, met = "", ""
        if self.at_most is not None:
            target, met = f"≤ {self.form.format(self.at_most)}", "yes" if self.value <= self.at_most else "no"
        if self.at_least is not None:
            target, met = (
                f"≥ {self.form.format(self.at_least)}",
                "yes" if self.value >= self.at_least else "no",
            )
        return self.measure, self.form.format(self.value) + f" ({self.note})" * bool(self.note), target, met


def ratio(
    measure: str, seconds: float, against: float, at_most: float | None = None, at_least: float | None = None
) -> Row:
    digits = 2 if against < 0.1 else 0
    note = f"{seconds * 1000:,.{digits}f} ms to {against * 1000:,.{digits}f}"
    return Row(measure, seconds / against, "{:.2f}×", at_most, at_least, note)


def python(*arguments: str) -> str:
    """What a fresh interpreter prints."""
    command = [sys.executable, *arguments]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts")}
    done = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise RuntimeError(f"{command} failed:\n{done.stderr}")
    return done.stdout


def seconds_of(work: Callable[[], object]) -> float:
    began = now()
    work()
    return now() - began


def medians(rounds: int, *works: Callable[[], object]) -> list[float]:
    """The works take turns, so that a busy spell slows all alike. An uncounted round caches bytecode."""
    times = [[seconds_of(work) for work in works] for _ in range(1 + rounds)]
    return [median(each) for each in zip(*times[1:], strict=True)]
