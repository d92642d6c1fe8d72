"""Options and output that several commands share."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.dice.sources import MAX_SEED

if TYPE_CHECKING:
    from engine.rules.campaign import Campaign

PackFolders = Annotated[
    list[Path] | None, typer.Option("--pack", metavar="PATH", help="Also load the pack in this folder.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
FirstSeed = Annotated[
    int, typer.Option(min=0, max=MAX_SEED, metavar="N", help="The first seed; the next add 1.")
]
Bot = Annotated[str, typer.Option(metavar="NAME", help="Who plays.")]
Without = Annotated[
    list[str] | None, typer.Option(metavar="ID", help="Turn off a switch. `midnight show switch` lists them.")
]
Players = Annotated[int, typer.Option(min=1, metavar="N", help="How many play together.")]


def check_players(campaign: "Campaign", players: int) -> None:
    if players > campaign.max_players:
        raise typer.BadParameter(
            f"{campaign.id} takes at most {campaign.max_players}", param_hint="--players"
        )


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def print_table(rows: Iterable[Sequence[object]]) -> None:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
