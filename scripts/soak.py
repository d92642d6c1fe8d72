"""Play many varied runs, examine each at every question, and report what failed and what never came up."""

import argparse
import shlex
import sys
from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import groupby
from pathlib import Path

from engine.content.catalog import EntryKey
from engine.plugins.registry import Registry
from engine.runs.library import load_registry
from engine.runs.soak.plans import USUAL_DECISIONS, plan_for
from engine.runs.soak.playing import Examination, Verdict
from engine.runs.soak.usage import out_of_reach, playable_entries
from engine.runs.workers import Workers

SECONDS_TO_A_HANG = 300


def examine_seed(decisions: int, registry: Registry, seed: int) -> Verdict:
    return Examination(registry, plan_for(registry, seed, decisions)).play(SECONDS_TO_A_HANG)


def listed(title: str, keys: Iterable[EntryKey]) -> str:
    keys = list(keys)
    kinds = groupby(keys, key=lambda key: key[0])
    lines = (f"  {kind}: {' '.join(entry_id for _, entry_id in group)}" for kind, group in kinds)
    return "\n".join([f"{title}: {len(keys)}", *lines])


def soak(first_seed: int, runs: int, jobs: int, decisions: int, packs: list[Path]) -> int:
    """Prints as it goes, and gives the number of runs that failed."""
    registry, outcomes, failures = load_registry(packs), Counter[str](), Counter[str]()
    again = ["python", "-m", "scripts.soak", "--runs", "1", "--decisions", str(decisions)]
    again += [word for pack in packs for word in ("--pack", str(pack))]
    used: set[EntryKey] = set()
    met: set[EntryKey] = set()
    spawned: set[EntryKey] = set()
    workers, decided = Workers(registry, partial(examine_seed, decisions), jobs), 0
    for verdict in workers.results(first_seed, runs):
        outcomes[verdict.outcome] += 1
        decided += verdict.decisions
        (spawned if verdict.plan.wizard else used).update(verdict.used)
        met.update(() if verdict.plan.wizard else verdict.met)
        if verdict.failure:
            print(f"{verdict.outcome.capitalize()}: {verdict.failure} ({verdict.plan})")
            print(f"  {shlex.join([*again, '--seed', str(verdict.plan.seed)])}", flush=True)
            failures[verdict.failure] += 1
            if runs == 1:
                print(verdict.details)
    if runs > 1:
        missed = [key for key in playable_entries(registry.catalog) if key not in used]
        print(listed("Came up only in wizard mode", (key for key in missed if key in spawned)))
        print(listed("Never came up", (key for key in missed if key not in spawned)))
        print(listed("Never met in ordinary play, and nothing leads there", out_of_reach(registry, met)))
    ends = ", ".join(f"{outcome} {count:,}" for outcome, count in outcomes.most_common())
    print(f"{runs:,} runs and {decided:,} decisions in {workers.seconds:.0f} s: {ends}.")
    return failures.total()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first run")
    parser.add_argument("--jobs", type=int, default=0, help="0 uses every core")
    parser.add_argument("--decisions", type=int, default=USUAL_DECISIONS, help="the cap on most runs")
    parser.add_argument("--pack", type=Path, action="append", default=[], help="a folder to load too")
    given = parser.parse_args()
    sys.exit(soak(given.seed, given.runs, given.jobs, given.decisions, given.pack) > 0)
