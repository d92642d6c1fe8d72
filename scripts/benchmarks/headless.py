"""Bots playing whole runs, through `midnight simulate`."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks.measuring import Row, python, ratio, seconds_of
from engine.runs.library import load_registry

BOTS = {"random": (100, 3000), "careful": (8, 1500)}
"""How many runs each plays, and how many decisions it should make in a second."""
SHARED_RUNS = 400


def _simulate(campaign: str, bot: str, runs: int, jobs: int) -> Any:
    options = f"--campaign {campaign} --bot {bot} --runs {runs} --jobs {jobs} --json"
    return json.loads(python("-m", "engine", "simulate", *options.split()))


def decisions() -> Iterator[Row]:
    for campaign in load_registry().campaigns:
        for bot, (runs, target) in BOTS.items():
            report = _simulate(campaign, bot, runs, jobs=1)
            rate = report["decisions"] / report["seconds"]
            yield Row(f"Decisions a second: {campaign}, {bot}", rate, "{:,.0f}", at_least=target)


def two_jobs() -> Iterator[Row]:
    one, two = (
        seconds_of(partial(_simulate, "core:first_domain", "random", SHARED_RUNS, jobs)) for jobs in (1, 2)
    )
    yield ratio("Speed of `--jobs 2` against `--jobs 1`", one, two, at_least=1.7)
