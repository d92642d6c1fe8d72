"""What is kept of each finished run, whatever becomes of its save."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import cattrs
from attrs import frozen

from engine.ecs.components import Ending
from engine.errors import ContentError, printable
from engine.rules.campaign import Character
from engine.runs.files import files_in, write_once
from engine.runs.home import home

MOST_RECALLED = 20


@frozen
class Record:
    campaign: str
    summary: str
    ending: Ending
    characters: list[Character]
    run_id: str = ""
    campaign_name: str = ""
    ended: str = ""
    """In UTC and ISO 8601, so that it sorts."""
    score: int = 0
    reached: str = ""
    epitaph: str = ""
    seed: int = 0
    marks: tuple[str, ...] = ()
    """All that sets it apart from a plain run, such as a chosen seed."""
    morgue: str = ""
    """A file's name in the folder of morgues."""
    save: str = ""

    @property
    def names(self) -> str:
        return ", ".join(each.name for each in self.characters) or self.campaign_name or self.campaign

    @property
    def morgue_path(self) -> Path:
        return home() / "morgues" / Path(self.morgue).name


def plain_id(run_id: str) -> str:
    """The id comes from a save, which may have been edited."""
    return "".join(filter(str.isalnum, run_id))[:32]


def write_record(record: Record) -> None:
    """A pack supplies its characters. With a wrong value in one, it would be a damaged record for good."""
    text = json.dumps(cattrs.unstructure(record))
    try:
        cattrs.structure(json.loads(text), Record)
    except cattrs.BaseValidationError as error:
        raise ContentError(f"The run cannot be recorded: {cattrs.transform_error(error)[0]}") from None
    write_once(home() / "records" / f"{plain_id(record.run_id)}.json", text)


@cache
def _read(path: str, changed: int, size: int) -> Record:
    """Read again only once the file has changed."""
    return cattrs.structure(json.loads(Path(path).read_bytes()), Record)


def read_records() -> tuple[list[Record], list[str]]:
    """The latest first, and a message for each that cannot be read."""
    records, faults = list[Record](), list[str]()
    for file in files_in(home() / "records", ".json", faults):
        try:
            facts = file.stat()
            records.append(_read(file.path, facts.st_mtime_ns, facts.st_size))
        except (OSError, ValueError, TypeError, RecursionError, cattrs.BaseValidationError):
            faults.append(f"The record {printable(file.path)} cannot be read. It was left as it is.")
    return sorted(records, key=lambda record: record.ended, reverse=True), sorted(faults)


def high_scores(records: Iterable[Record]) -> dict[str, list[Record]]:
    """Each campaign's runs, the best first. Of equals, the earlier keeps its place."""
    tables: dict[str, list[Record]] = {}
    for record in sorted(records, key=lambda record: (-record.score, record.ended)):
        tables.setdefault(record.campaign, []).append(record)
    return dict(sorted(tables.items()))


def earlier_dead(warn: Callable[[str], None]) -> list[Character]:
    """The latest first."""
    records, faults = read_records()
    for fault in faults:
        warn(fault)
    return [each for record in records for each in record.characters if not each.alive][:MOST_RECALLED]
