"""`midnight scores`."""

import sys
from typing import Annotated

import typer

from engine.cli.options import AsJson
from engine.cli.output import print_json, print_table
from engine.errors import printable, suggestion


def scores(
    campaign: Annotated[str | None, typer.Option(metavar="ID", help="Only this game's.")] = None,
    top: Annotated[int, typer.Option(min=1, metavar="N", help="How many runs of each game.")] = 10,
    as_json: AsJson = False,
) -> None:
    """List the high scores of each campaign."""
    from attrs import asdict

    from engine.runs.records import high_scores, read_records

    records, faults = read_records()
    for fault in faults:
        print(fault, file=sys.stderr)
    tables = {name: table[:top] for name, table in high_scores(records).items() if campaign in (None, name)}
    if as_json:
        print_json(
            [
                {"rank": rank, **asdict(record), "morgue": str(record.morgue_path) if record.morgue else ""}
                for table in tables.values()
                for rank, record in enumerate(table, 1)
            ]
        )
        return
    if not tables:
        known = {record.campaign for record in records}
        print(
            f"No run of {printable(campaign)} has been finished.{suggestion(campaign, known)}"
            if campaign
            else "No run has been finished yet."
        )
    for number, (name, table) in enumerate(tables.items()):
        print("\n" * bool(number) + printable(f"{table[0].campaign_name} ({name})"))
        rows = (
            (
                rank,
                f"{each.score:,}",
                each.ended[:10],
                each.names,
                each.reached,
                each.ending.cause,
                ", ".join(each.marks),
            )
            for rank, each in enumerate(table, 1)
        )
        print_table([("", "Score", "Date", "Who", "Reached", "End", "Marks"), *rows], right=(0, 1))
