"""One job done for many seeds, on as many cores as are wanted."""

import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import partial
from time import perf_counter
from typing import Generic, TypeVar

from engine.dice import MAX_SEED
from engine.plugins.discovery import Pack
from engine.plugins.loading import load_packs
from engine.plugins.registry import Registry
from engine.systems import builtin

T = TypeVar("T")

BATCHES_PER_WORKER = 50
_registry: Registry | None = None
"""A worker's own. One that was forked has its parent's already."""


class Workers(Generic[T]):
    def __init__(self, registry: Registry, job: Callable[[Registry, int], T], jobs: int | None = 1) -> None:
        """With None for `jobs`, every core is used."""
        self._registry, self._job, self._jobs = registry, job, jobs or os.cpu_count() or 1
        self._busy: dict[int, float] = defaultdict(float)

    @property
    def seconds(self) -> float:
        """How long the busiest one has worked, without starting up."""
        return max(self._busy.values(), default=0)

    def results(self, first_seed: int, count: int) -> Iterator[T]:
        """In the order of their seeds."""
        global _registry
        jobs = max(1, min(self._jobs, count))
        size = 1 if jobs == 1 else max(1, count // (jobs * BATCHES_PER_WORKER))
        end = first_seed + count
        batches = (range(seed, min(seed + size, end)) for seed in range(first_seed, end, size))
        if jobs == 1:
            yield from self._gathered(_work(self._job, self._registry, seeds) for seeds in batches)
            return
        _registry = self._registry
        pool = ProcessPoolExecutor(jobs, initializer=_prepare, initargs=(self._registry.packs,))
        try:
            yield from self._gathered(pool.map(partial(_work_in_worker, self._job), batches))
        finally:
            pool.shutdown(cancel_futures=True)

    def _gathered(self, batches: Iterator[tuple[list[T], int, float]]) -> Iterator[T]:
        for results, worker, seconds in batches:
            self._busy[worker] += seconds
            yield from results


def _prepare(packs: Sequence[Pack]) -> None:
    global _registry
    _registry = _registry or load_packs(builtin, packs)


def _work_in_worker(job: Callable[[Registry, int], T], seeds: range) -> tuple[list[T], int, float]:
    assert _registry
    return _work(job, _registry, seeds)


def _work(job: Callable[[Registry, int], T], registry: Registry, seeds: range) -> tuple[list[T], int, float]:
    began = perf_counter()
    with redirect_stdout(sys.stderr):  # what a pack prints must not spoil the report
        results = [job(registry, seed % (MAX_SEED + 1)) for seed in seeds]
    return results, os.getpid(), perf_counter() - began
