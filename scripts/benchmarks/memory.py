"""Resident memory, each time of a fresh process."""

from collections.abc import Iterator

from benchmarks.measuring import Row, python
from benchmarks.starting import BARE_WINDOW

_MEGABYTES = """
def megabytes():
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmRSS")) / 1024
"""
_DIVE = """
from engine.runs.library import load_to_keep
from engine.ui.window.app import show_loading
from engine.ui.window.display import Display
from benchmarks.depth import DEEP, Typist, check_alive, dive, new_dive
display = Display.open()
show_loading(display)
game = new_dive(load_to_keep())
typist = Typist(dive(game, 2, DEEP))
typist.play(game)
check_alive(game)
display.show_for(typist.screens[-1], 0)
"""
_SIMULATE = """
from engine.runs.library import load_to_keep
from engine.runs.simulation import Trial, simulate
registry = load_to_keep()
each = {runs} // 10 // len(registry.campaigns)
for tenth in range(10):
    for campaign in registry.campaigns:
        simulate(registry, Trial(campaign=campaign, bot="random"), tenth * each, each)
    print(megabytes())
"""


def after_many_domains() -> Iterator[Row]:
    bare, game = (
        float(python("-c", f"{_MEGABYTES}{each}print(megabytes())")) for each in (BARE_WINDOW, _DIVE)
    )
    note = f"{game:.0f} MB to {bare:.0f}"
    yield Row("Memory after 100 Domains, above a bare tcod window", game - bare, "{:.0f} MB", 50, note=note)


def across_runs(runs: int) -> Iterator[Row]:
    sizes = list(map(float, python("-c", _MEGABYTES + _SIMULATE.format(runs=runs)).split()))
    half, whole = sizes[4], sizes[-1]
    note = f"{whole:.1f} MB to {half:.1f}"
    yield Row(
        f"Growth in memory over the last half of {runs:,} runs", whole - half, "{:.1f} MB", 2, note=note
    )
