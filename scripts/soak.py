"""Play many varied runs, examine each at every question, and report what failed and what never came up."""

import argparse
import shlex
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from time import perf_counter

from engine.content.catalog import EntryKey
from engine.plugins.registry import Registry
from engine.runs.library import load_to_keep
from engine.runs.soak.plans import USUAL_DECISIONS, plan_for, plan_seeking
from engine.runs.soak.playing import Examination, Verdict
from engine.runs.soak.usage import out_of_reach, playable_entries
from engine.runs.workers import Workers

SECONDS_TO_A_HANG = 300
SEEKING_ONE_IN, RUNS_IN_A_SEARCH = 10, 100


class Findings:
    """What the runs so far have shown."""

    def __init__(self, registry: Registry) -> None:
        self._registry, self._began = registry, perf_counter()
        self._used, self._met, self._spawned = set[EntryKey](), set[EntryKey](), set[EntryKey]()
        self._outcomes = defaultdict[str, Counter[str]](Counter)
        self._decisions = self._runs = self.failures = 0

    def add(self, verdict: Verdict) -> None:
        self._outcomes[verdict.plan.campaign][verdict.outcome] += 1
        self._runs += 1
        self._decisions += verdict.decisions
        self.failures += bool(verdict.failure)
        if verdict.plan.wizard:
            self._spawned |= verdict.used
        else:
            self._used |= verdict.used
            self._met |= verdict.met

    def missing(self) -> list[EntryKey]:
        came_up = self._used | self._spawned
        return [key for key in playable_entries(self._registry.catalog) if key not in came_up]

    def tell_of_entries(self) -> None:
        spawned = self._spawned - self._used
        playable = playable_entries(self._registry.catalog)
        print(listed("Came up only in wizard mode", (key for key in playable if key in spawned)))
        print(listed("Never came up", self.missing()))
        stranded = out_of_reach(self._registry, self._met)
        print(listed("Never met in ordinary play, and nothing leads there", stranded))

    def tell_of_runs(self) -> None:
        for campaign, outcomes in sorted(self._outcomes.items()):
            print(f"{campaign}: {', '.join(f'{end} {count:,}' for end, count in outcomes.most_common())}")
        work = f"{self._runs:,} runs and {self._decisions:,} decisions"
        print(f"{work} in {perf_counter() - self._began:.0f} s: {self.failures:,} failed.")


def listed(title: str, keys: Iterable[EntryKey]) -> str:
    keys = list(keys)
    kinds = groupby(keys, key=lambda key: key[0])
    lines = (f"  {kind}: {' '.join(entry_id for _, entry_id in group)}" for kind, group in kinds)
    return "\n".join([f"{title}: {len(keys)}", *lines])


def examine_seed(decisions: int, sought: Sequence[EntryKey], registry: Registry, seed: int) -> Verdict:
    """The entries that are sought take turns."""
    if sought:
        plan = plan_seeking(registry, seed, decisions, sought[seed % len(sought)])
    else:
        plan = plan_for(registry, seed, decisions)
    return Examination(registry, plan).play(SECONDS_TO_A_HANG)


def tell_of_failure(verdict: Verdict, decisions: int, packs: list[Path]) -> None:
    again = ["python", "-m", "scripts.soak", "--runs", "1", "--decisions", str(decisions)]
    again += [word for pack in packs for word in ("--pack", str(pack))]
    again += ["--seek", *verdict.plan.sought] if verdict.plan.sought else []
    print(f"{verdict.outcome.capitalize()}: {verdict.failure} ({verdict.plan})")
    print(f"  {shlex.join([*again, '--seed', str(verdict.plan.seed)])}", flush=True)


def soak(
    first_seed: int, runs: int, jobs: int, decisions: int, packs: list[Path], seek: EntryKey | None = None
) -> int:
    """Prints as it goes, and gives the number of runs that failed. The last runs seek what is missing."""
    registry = load_to_keep(packs)
    if seek and seek not in playable_entries(registry.catalog):
        sys.exit(f"There is no {' '.join(seek)} to seek.")
    findings = Findings(registry)

    def play(seeds: range, sought: Sequence[EntryKey]) -> None:
        workers = Workers(registry, partial(examine_seed, decisions, [seek] if seek else sought), jobs)
        for verdict in workers.results(seeds.start, len(seeds)):
            findings.add(verdict)
            if verdict.failure:
                tell_of_failure(verdict, decisions, packs)
                if runs == 1:
                    print(verdict.details)

    seeds, planned = range(first_seed, first_seed + runs), runs - runs // SEEKING_ONE_IN
    play(seeds[:planned], ())
    for start in range(planned, runs, RUNS_IN_A_SEARCH):
        play(seeds[start : start + RUNS_IN_A_SEARCH], findings.missing())
    if seek:
        print(f"The {' '.join(seek)} {'never came' if seek in findings.missing() else 'came'} up.")
    elif runs > 1:
        findings.tell_of_entries()
    findings.tell_of_runs()
    return findings.failures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first run")
    parser.add_argument("--jobs", type=int, default=0, help="0 uses every core")
    parser.add_argument("--decisions", type=int, default=USUAL_DECISIONS, help="the cap on most runs")
    parser.add_argument("--pack", type=Path, action="append", default=[], help="a folder to load too")
    parser.add_argument("--seek", nargs=2, metavar=("KIND", "ID"), help="an entry to spawn in every run")
    given = parser.parse_args()
    seek = given.seek and tuple(given.seek)
    sys.exit(soak(given.seed, given.runs, given.jobs, given.decisions, given.pack, seek) > 0)
