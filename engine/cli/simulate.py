"""`midnight simulate`."""

import sys
from typing import Annotated

import typer

from engine.cli.options import (
    AsJson,
    Bot,
    FirstSeed,
    PackFolders,
    Players,
    Without,
    check_players,
    print_json,
    print_table,
)


def simulate(
    campaign: Annotated[str, typer.Option(metavar="ID", help="Which game to play.")],
    runs: Annotated[int, typer.Option(min=1, metavar="N", help="How many runs.")] = 100,
    bot: Bot = "random",
    seed: FirstSeed = 0,
    players: Players = 1,
    jobs: Annotated[int, typer.Option(min=1, max=256, metavar="N", help="How many processes.")] = 1,
    max_decisions: Annotated[int, typer.Option(min=1, metavar="N", help="Cut a run off here.")] = 100_000,
    without: Without = None,
    as_json: AsJson = False,
    pack: PackFolders = None,
) -> None:
    """Have a bot play whole runs."""
    from attrs import asdict

    from engine.rules.patches import patched
    from engine.runs import simulation
    from engine.runs.bots import bot_maker
    from engine.runs.loop import load_registry

    registry = load_registry(pack or [])
    check_players(registry.campaign(campaign), players)
    bot_maker(registry, bot)
    patched(registry.catalog, without or ())
    trial = simulation.Trial(
        campaign=campaign,
        bot=bot,
        players=players,
        max_decisions=max_decisions,
        switched_off=without or (),
        pack_folders=pack or [],
    )
    report = simulation.simulate(registry, trial, seed, runs, jobs)
    if as_json:
        print_json(asdict(report))
    else:
        totals = [
            ("Runs", report.runs),
            ("Decisions", report.decisions),
            ("Seconds", f"{report.seconds:.1f}"),
        ]
        outcomes = [(outcome.capitalize(), count) for outcome, count in report.outcomes.items()]
        causes = [(f"  {cause}", count) for cause, count in report.causes.items()]
        figures = [
            (name.capitalize(), ", ".join(f"{value}: {count}" for value, count in counts.items()))
            for name, counts in report.figures.items()
        ]
        print_table([*totals, *outcomes, *figures, ("Causes", ""), *causes, ("Digest", report.digest)])
    if report.errors:
        first = report.errors[0]
        print(f"{len(report.errors)} runs failed. Seed {first['seed']}:\n{first['error']}", file=sys.stderr)
        raise typer.Exit(1)
