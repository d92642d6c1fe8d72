"""`midnight arena`."""

from pathlib import Path
from typing import Annotated

import typer

from engine.cli.options import AsJson, Bot, FirstSeed, PackFolders, print_json, print_table


def arena(
    foe: Annotated[str, typer.Option(metavar="ID", help="Whom to fight.")],
    hero: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A hero file; otherwise a quick start.")
    ] = None,
    fights: Annotated[int, typer.Option(min=1, metavar="N", help="How many fights.")] = 200,
    bot: Bot = "basic",
    seed: FirstSeed = 0,
    as_json: AsJson = False,
    pack: PackFolders = None,
) -> None:
    """Repeat one encounter, each time with a fresh hero or party."""
    from attrs import asdict

    from engine.runs.arena import fight_in_arena
    from engine.runs.loop import load_registry

    report = fight_in_arena(load_registry(pack or []), foe, hero, fights, bot, seed)
    if as_json:
        print_json(asdict(report))
        return
    print_table(
        [
            ("Fights", report.fights),
            ("Won", f"{report.win_rate:.1%}"),
            ("Mean rounds", f"{report.mean_rounds:.1f}"),
            ("Mean damage taken", f"{report.mean_damage_taken:.1f}"),
        ]
    )
