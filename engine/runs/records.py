"""What is kept of each finished run, whatever becomes of its save."""

import json
from collections.abc import Callable
from pathlib import Path

import cattrs
from attrs import frozen

from engine.ecs.components import Ending
from engine.rules.campaign import Character
from engine.runs.home import home

MOST_RECALLED = 20


@frozen
class Record:
    campaign: str
    summary: str
    ending: Ending
    characters: list[Character]


def _folder() -> Path:
    return home() / "records"


def write_record(run_id: str, record: Record) -> None:
    """Under another name at first, so that a kill leaves a whole record or none."""
    # The id comes from a save, which may have been edited.
    draft = _folder() / f"{''.join(filter(str.isalnum, run_id))}.new"
    draft.parent.mkdir(parents=True, exist_ok=True)
    draft.write_text(json.dumps(cattrs.unstructure(record), ensure_ascii=False), encoding="utf-8")
    draft.replace(draft.with_suffix(".json"))


def earlier_dead(warn: Callable[[str], None]) -> list[Character]:
    """The latest first."""
    dead: list[Character] = []
    for path in sorted(_folder().glob("*.json"), key=lambda path: path.lstat().st_mtime, reverse=True):
        try:
            record = cattrs.structure(json.loads(path.read_bytes()), Record)
        except (OSError, ValueError, cattrs.BaseValidationError):
            warn(f"The record {path} cannot be read. It was left as it is.")
            continue
        dead += (character for character in record.characters if not character.alive)
        if len(dead) >= MOST_RECALLED:
            break
    return dead[:MOST_RECALLED]
