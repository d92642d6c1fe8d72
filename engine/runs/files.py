"""Writing the text files of the home folder."""

import os
from pathlib import Path


def write_whole(path: Path, text: str) -> None:
    """Under another name at first, so that a kill leaves the old file or the new, and never a part."""
    draft = path.with_suffix(".new")
    draft.parent.mkdir(parents=True, exist_ok=True)
    draft.write_text(text, encoding="utf-8", errors="replace")
    draft.replace(path)


def write_once(path: Path, text: str) -> None:
    """What is there stays, even if it is damaged."""
    if not os.path.lexists(path):
        write_whole(path, text)
