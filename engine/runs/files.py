"""Reading and writing the files of the home folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """Gives another name to write under, so that a kill or a full disk leaves the old file or the new."""
    draft = path.parent / f".{uuid4().hex}.new"
    draft.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield draft
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, text: str) -> None:
    with drafted(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="replace")


def is_file(path: Path) -> bool:
    """`Path.is_file` raises for a name that is too long, or a folder that is locked."""
    return os.path.isfile(path)  # noqa: PTH113


def files_in(folder: Path, suffix: str, faults: list[str]) -> list[os.DirEntry[str]]:
    """A folder that is there, but cannot be read, is added to the faults."""
    try:
        with os.scandir(folder) as files:
            return [each for each in files if each.name.endswith(suffix)]
    except PermissionError as error:
        faults.append(f"The folder {folder} cannot be read: {error.strerror}.")
    except OSError:
        pass
    return []


def write_once(path: Path, text: str) -> None:
    """What is there stays, even if it is damaged."""
    if not os.path.lexists(path):
        write_whole(path, text)
