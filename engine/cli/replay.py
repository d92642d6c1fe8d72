"""`midnight replay`."""

from pathlib import Path
from typing import Annotated

import typer

from engine.cli.options import PackFolders, loaded
from engine.cli.window import in_window


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A save.")],
    verify: Annotated[bool, typer.Option("--verify", help="Open no window; only check it.")] = False,
    pack: PackFolders = None,
) -> None:
    """Play a save's journal back from the start. The save is not changed."""
    from engine.runs.failures import blaming
    from engine.runs.replay import Replay

    registry = loaded(pack)
    recording = Replay(registry, file)
    with blaming(registry):
        if verify:
            ending = recording.play()
            state = f"ends in {ending.outcome}" if ending else "is not over"
            print(f"All {recording.length:,} answers replay as recorded. The run {state}.")
            return
        from engine.ui.window.spectator import watch_replay

        with in_window() as display:
            watch_replay(display, recording)
