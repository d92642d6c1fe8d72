"""From a key press to the finished console, in saved runs of both games."""

import json
import os
import tempfile
from collections.abc import Iterator
from statistics import median, quantiles

from benchmarks.measuring import Row, python
from benchmarks.typist import ByHeart, Rehearsal, Typist
from engine.plugins.registry import Registry
from engine.rules.campaign import Setup
from engine.runs.bots import make_bot
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.runs.library import load_to_keep

CAMPAIGNS = ("core:first_domain", "netherworld:expedition")
FEWEST_ANSWERS = 1500


def _new_game(registry: Registry, campaign: str, seed: int) -> Game:
    return Game.start(registry, new_save_path(), registry.campaign(campaign), Setup(quick=True), seed)


def rehearse() -> None:
    """Print the careful bot's answers in whole runs. It has a process and a home of its own."""
    registry = load_to_keep()
    answers: dict[str, list[list[str]]] = {campaign: [] for campaign in CAMPAIGNS}
    with tempfile.TemporaryDirectory() as os.environ["MIDNIGHT_HOME"]:
        for campaign, runs in answers.items():
            while sum(map(len, runs)) < FEWEST_ANSWERS:
                with _new_game(registry, campaign, seed=len(runs)) as game:
                    game.play(rehearsal := Rehearsal(make_bot(registry, "careful", len(runs))))
                runs.append(rehearsal.answers)
    print(json.dumps(answers))


def answer_times(registry: Registry, campaign: str, runs: list[list[str]]) -> Iterator[float]:
    for seed, answers in enumerate(runs):
        typist = Typist(ByHeart(answers))
        with _new_game(registry, campaign, seed) as game:
            typist.play(game)
        yield from typist.times


def key_presses() -> Iterator[Row]:
    registry = load_to_keep()
    rehearsed = json.loads(python("-c", "from benchmarks.keys import rehearse; rehearse()"))
    for campaign, runs in rehearsed.items():
        times = [seconds * 1000 for seconds in answer_times(registry, campaign, runs)]
        measure, slowest = f"Key press to console: {campaign}", quantiles(times, n=100)[-1]
        yield Row(f"{measure}, median", median(times), "{:.1f} ms", at_most=5, note=f"{len(times):,} keys")
        yield Row(f"{measure}, 99th percentile", slowest, "{:.1f} ms", at_most=16)
