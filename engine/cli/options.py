"""Options that several commands share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.dice import MAX_SEED

if TYPE_CHECKING:
    from engine.plugins.registry import Registry
    from engine.rules.campaign import Campaign

PackFolders = Annotated[
    list[Path] | None,
    typer.Option(
        "--pack",
        metavar="PATH",
        readable=False,
        help="Also load the pack in this folder, and run any Python in it.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
FirstSeed = Annotated[
    int, typer.Option(min=0, max=MAX_SEED, metavar="N", help="The first seed; the next add 1.")
]
Bot = Annotated[str, typer.Option(metavar="NAME", help="Who plays.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, metavar="N", help="How many processes; otherwise one to a core.")
]
Without = Annotated[
    list[str] | None,
    typer.Option(metavar="ID", help="Leave out a pack, or turn off a switch (`midnight show switch`)."),
]
Players = Annotated[int, typer.Option(min=1, metavar="N", help="How many play together.")]


def loaded(named: list[Path] | None) -> "Registry":
    """The packs, with a word about each that had to be left out."""
    from engine.runs.library import load_to_keep

    registry = load_to_keep(named or ())
    for pack in registry.left_out:
        print(pack, file=sys.stderr)
    return registry


def check_players(campaign: "Campaign", players: int) -> None:
    if players > campaign.max_players:
        raise typer.BadParameter(
            f"{campaign.id} takes at most {campaign.max_players}", param_hint="--players"
        )
