"""Loading packs."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measuring import Row, medians, python, ratio
from engine.runs.home import home
from engine.runs.library import load_to_keep

_FIRST_LOAD = """
import engine.api
from benchmarks.measuring import seconds_of
from engine.runs.library import load_to_keep
def load():
    assert not load_to_keep().left_out
print(seconds_of(load), seconds_of(load))
"""


def both_packs() -> Iterator[Row]:
    times = [list(map(float, python("-c", _FIRST_LOAD).split())) for _ in range(6)][1:]
    first, again = map(median, zip(*times, strict=True))
    yield Row("Loading both packs", first, "{:.2f} s", at_most=0.25)
    yield Row("… reading and checking their files", again, "{:.2f} s")
    yield Row("… importing their Python", first - again, "{:.2f} s")


def _copy(original: Path, pack: str, number: int) -> Path:
    """A pack of its own, which has all the original's entries again under new ids."""
    folder = home() / f"{pack}_{number}"
    shutil.copytree(original / "data", folder / "data")
    # No two furnishings may share a symbol, so the copied rooms use the original's.
    for path in folder.rglob("furnishings.toml"):
        text = path.read_text(encoding="utf-8")
        path.write_text(re.sub(r"(?m)^symbol = .*", "", text), encoding="utf-8")
    manifest = f'id = "{folder.name}"\nname = "Copy"\nversion = "1"\nrequires = ["{pack}"]\n'
    (folder / "pack.toml").write_text(manifest, encoding="utf-8")
    return folder


def ten_times_the_content() -> Iterator[Row]:
    copies = [_copy(pack.folder, pack.id, number) for pack in load_to_keep().packs for number in range(9)]
    once, tenfold = medians(2, load_to_keep, lambda: load_to_keep(copies))
    yield ratio("Loading ten times the content", tenfold, once, at_most=11)
