"""`midnight simulate`."""

import sys
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from engine.cli.options import (
    AsJson,
    Bot,
    FirstSeed,
    Jobs,
    PackFolders,
    Players,
    Without,
    check_players,
    loaded,
)
from engine.cli.output import mean_cells, print_histogram, print_json, print_table, progress_bar, rate_cells

if TYPE_CHECKING:
    from engine.runs.simulation import Report

MOST_CAUSES = 10


def simulate(
    campaign: Annotated[str, typer.Option(metavar="ID", help="Which game to play.")],
    runs: Annotated[int, typer.Option(min=1, metavar="N", help="How many runs.")] = 100,
    bot: Bot = "random",
    seed: FirstSeed = 0,
    players: Players = 1,
    jobs: Jobs = None,
    max_decisions: Annotated[int, typer.Option(min=1, metavar="N", help="Cut a run off here.")] = 100_000,
    without: Without = None,
    as_json: AsJson = False,
    pack: PackFolders = None,
) -> None:
    """Have a bot play whole runs."""
    from attrs import asdict

    from engine.runs import simulation
    from engine.runs.bots import bot_maker
    from engine.runs.library import chosen

    registry, switched_off = chosen(loaded(pack), without or ())
    check_players(registry.campaign(campaign), players)
    bot_maker(registry, bot)
    trial = simulation.Trial(
        campaign=campaign, bot=bot, players=players, max_decisions=max_decisions, switched_off=switched_off
    )
    with progress_bar("Runs", runs) as step:
        report = simulation.simulate(registry, trial, seed, runs, jobs, step)
    if as_json:
        print_json(asdict(report))
    else:
        print(f"{runs:,} runs of {campaign}, played by {bot}")
        _print_report(report)
    if report.errors:
        first = report.errors[0]
        print(f"{len(report.errors)} runs failed. Seed {first['seed']}:\n{first['error']}", file=sys.stderr)
        raise typer.Exit(1)


def _print_report(report: "Report") -> None:
    def shares(counts: dict[str, int]) -> list[tuple[str, ...]]:
        return [(f"  {name}", f"{n:,}", *rate_cells(n, report.runs)) for name, n in counts.items()]

    print(f"{report.decisions:,} decisions in {report.seconds:.1f} seconds; digest {report.digest}\n")
    figures = report.figures or {"decisions": report.lengths}
    rows = [("Outcomes", "Runs", "", "95% interval"), *shares(report.outcomes)]
    rows += [("Commonest causes", "", "", "")] * bool(report.causes)
    rows += shares(dict(islice(report.causes.items(), MOST_CAUSES)))
    rows += [(f"Mean {name}", "", *mean_cells(counts)) for name, counts in figures.items()]
    print_table(rows, right=(1, 2))
    for name, counts in figures.items():
        print_histogram(f"{name.capitalize()} at the end", counts)
