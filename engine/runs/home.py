"""The folder that holds the player's saves, reports and packs."""

import os
from collections.abc import Container
from contextlib import closing
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from attrs import frozen
from platformdirs import user_data_path

from engine.errors import SaveError
from engine.runs.files import files_in, write_whole
from engine.runs.plain_text import plain_text
from engine.runs.saves import SUFFIX, SaveFile


def home() -> Path:
    return Path(os.environ.get("MIDNIGHT_HOME") or user_data_path("midnight-throne", appauthor=False))


def packs_folder() -> Path:
    return home() / "packs"


def _new_path(folder: str, suffix: str) -> Path:
    return home() / folder / f"{datetime.now():%Y%m%d-%H%M%S}-{uuid4().hex[:6]}{suffix}"


def new_save_path() -> Path:
    return _new_path("saves", SUFFIX)


def write_report(text: str) -> str:
    """Keep the details of an unexpected error. Gives a sentence that says where."""
    path = _new_path("reports", ".txt")
    try:
        write_whole(path, plain_text(text))
    except OSError:
        return f"The details could not be written to a file:\n{text}"
    return f"The details are in {path}"


@frozen
class SavedRun:
    path: Path
    summary: str
    played: datetime


def delete_save(path: Path) -> None:
    """Opening it first folds its write-ahead log in, and fails if it is being played."""
    SaveFile(path).close()
    try:
        path.unlink()
    except OSError as error:
        raise SaveError(f"{path} could not be deleted: {error.strerror}") from None


def unfinished_runs(known_to_be_over: Container[str] = ()) -> tuple[list[SavedRun], list[str]]:
    """The runs that can be continued, latest first, and a message for each save that cannot be read."""
    runs, faults = list[SavedRun](), list[str]()
    for path in sorted(map(Path, files_in(home() / "saves", SUFFIX, faults))):
        if str(path.absolute()) in known_to_be_over:
            continue
        try:
            with closing(SaveFile(path)) as save:
                header = save.header
        except SaveError as error:
            faults.append(str(error))
            continue
        if not header.finished:
            runs.append(SavedRun(path, header.summary, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(runs, key=lambda run: run.played, reverse=True), faults
