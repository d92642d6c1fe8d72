"""`midnight arena`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.cli.options import AsJson, Bot, FirstSeed, Jobs, PackFolders, loaded
from engine.cli.output import mean_cells, print_histogram, print_json, print_table, progress_bar, rate_cells
from engine.cli.window import in_window

if TYPE_CHECKING:
    from engine.runs.arena import ArenaReport


def arena(
    foe: Annotated[str, typer.Option(metavar="ID", help="Whom to fight.")],
    hero: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="A hero file; otherwise a quick start."),
    ] = None,
    level: Annotated[int | None, typer.Option(metavar="N", help="The level of the hero or party.")] = None,
    fights: Annotated[int, typer.Option(min=1, metavar="N", help="How many fights.")] = 200,
    bot: Bot = "basic",
    seed: FirstSeed = 0,
    jobs: Jobs = None,
    watch: Annotated[bool, typer.Option("--watch", help="Show the fights in the window.")] = False,
    as_json: AsJson = False,
    pack: PackFolders = None,
) -> None:
    """Repeat one encounter, each time with a fresh hero or party."""
    from attrs import asdict

    from engine.runs.arena import Match, campaign_for, fight_in_arena
    from engine.runs.bots import bot_maker
    from engine.runs.failures import blaming

    if watch and as_json:
        raise typer.BadParameter("choose one of --watch and --json")
    registry = loaded(pack)
    campaign = campaign_for(registry, foe)
    bot_maker(registry, bot)
    if level is not None and level not in (levels := campaign.arena_levels):
        raise typer.BadParameter(
            f"this game's levels run from {levels[0]} to {levels[-1]}", param_hint="--level"
        )
    match = Match(foe, campaign.read_hero(hero, registry.catalog) if hero else None, bot, level)
    if watch:
        from engine.ui.window.spectator import watch_arena

        with in_window() as display, blaming(registry):
            watch_arena(display, registry, match, range(seed, seed + fights))
        return
    with progress_bar("Fights", fights) as step, blaming(registry):
        report = fight_in_arena(registry, match, fights, seed, jobs, step)
    if as_json:
        print_json(asdict(report))
    else:
        print(f"{fights:,} fights against {registry.catalog.name(campaign.foe_kind, foe)}, played by {bot}\n")
        _print_report(report)


def _print_report(report: "ArenaReport") -> None:
    rows = [
        ("", "", "95% interval"),
        ("Won", *rate_cells(report.wins, report.fights)),
        ("Mean rounds", *mean_cells(report.rounds)),
        ("Mean damage taken", *mean_cells(report.damage_taken)),
    ]
    print_table(rows, right=(1,))
    print_histogram("Rounds", report.rounds)
    print_histogram("Damage taken", report.damage_taken)
