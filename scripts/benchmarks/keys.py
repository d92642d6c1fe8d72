"""From a key press to the finished console, in saved runs of both games."""

from collections.abc import Iterator
from itertools import count
from statistics import median, quantiles

from benchmarks.measuring import Row
from benchmarks.typist import Typist
from engine.plugins.registry import Registry
from engine.rules.campaign import Setup
from engine.runs.bots import make_bot
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.runs.library import load_to_keep

CAMPAIGNS = ("core:first_domain", "netherworld:expedition")
FEWEST_ANSWERS = 1500


def answer_times(registry: Registry, campaign: str) -> list[float]:
    """Of whole runs."""
    times: list[float] = []
    seeds = count()
    while len(times) < FEWEST_ANSWERS:
        seed = next(seeds)
        typist = Typist(make_bot(registry, "careful", seed))
        with Game.start(
            registry, new_save_path(), registry.campaign(campaign), Setup(quick=True), seed
        ) as game:
            typist.play(game)
        times += typist.times
    return times


def key_presses() -> Iterator[Row]:
    registry = load_to_keep()
    for campaign in CAMPAIGNS:
        times = [seconds * 1000 for seconds in answer_times(registry, campaign)]
        measure, slowest = f"Key press to console: {campaign}", quantiles(times, n=100)[-1]
        yield Row(f"{measure}, median", median(times), "{:.1f} ms", at_most=5, note=f"{len(times):,} keys")
        yield Row(f"{measure}, 99th percentile", slowest, "{:.1f} ms", at_most=16)
