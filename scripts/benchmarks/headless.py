"""Bots playing whole runs, through `midnight simulate`."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks.measuring import Row, python, ratio, seconds_of
from engine.runs.library import load_registry

TARGETS = {"random": 3000, "careful": 1500}
FEWEST_DECISIONS = 20_000
"""Runs differ a hundredfold in length, so a fixed number of them would be too few for some campaigns."""
SHARED_RUNS = 400


def _simulate(campaign: str, bot: str, runs: int, jobs: int) -> Any:
    options = f"--campaign {campaign} --bot {bot} --runs {runs} --jobs {jobs} --json"
    return json.loads(python("-m", "engine", "simulate", *options.split()))


def decisions() -> Iterator[Row]:
    for campaign in load_registry().campaigns:
        for bot, target in TARGETS.items():
            runs = 10
            while (report := _simulate(campaign, bot, runs, jobs=1))["decisions"] < FEWEST_DECISIONS:
                runs *= 2
            rate = report["decisions"] / report["seconds"]
            yield Row(f"Decisions a second: {campaign}, {bot}", rate, "{:,.0f}", at_least=target)


def two_jobs() -> Iterator[Row]:
    one, two = (
        seconds_of(partial(_simulate, "core:first_domain", "random", SHARED_RUNS, jobs)) for jobs in (1, 2)
    )
    yield ratio("Speed of `--jobs 2` against `--jobs 1`", one, two, at_least=1.7)
