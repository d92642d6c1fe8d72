"""Measure the game against each of its targets for speed and memory. docs/speed.md gives the method."""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks import depth, headless, keys, loading, memory, starting
from benchmarks.measuring import Row

HEADINGS = ("Measure", "Measured", "Target", "Met")
PLAIN, MARKDOWN = "{:<62} {:<38} {:<18} {}", "| {} | {} | {} | {} |"


def benchmarks(runs: int) -> dict[str, Callable[[], Iterator[Row]]]:
    return {
        "headless": headless.decisions,
        "jobs": headless.two_jobs,
        "keys": keys.key_presses,
        "title": starting.title_screen,
        "loading": loading.both_packs,
        "help": starting.help_text,
        "depth": depth.deep_against_shallow,
        "content": loading.ten_times_the_content,
        "memory": memory.after_many_domains,
        "runs": partial(memory.across_runs, runs),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=benchmarks(0), action="append", help="just this; may be repeated")
    parser.add_argument("--markdown", action="store_true", help="print the table for docs/speed.md")
    parser.add_argument("--runs", type=int, default=10_000, help="how many runs to watch memory across")
    arguments = parser.parse_args()
    line = MARKDOWN if arguments.markdown else PLAIN
    print(line.format(*HEADINGS) + "\n|---|---|---|---|" * arguments.markdown)
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for name, benchmark in benchmarks(arguments.runs).items():
        if name in (arguments.only or [name]):
            with tempfile.TemporaryDirectory() as home:
                os.environ["MIDNIGHT_HOME"] = home
                for row in benchmark():
                    print(line.format(*row.cells()), flush=True)


if __name__ == "__main__":
    main()
