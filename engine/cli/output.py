"""Tables, histograms and progress bars for the terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic

from engine.errors import printable

BAR_WIDTH, MOST_BARS = 40, 12
PATIENCE_SECONDS = 1.0


def print_json(data: object) -> None:
    import json

    print(json.dumps(data, indent=2))


def print_table(rows: Iterable[Sequence[object]], right: Sequence[int] = ()) -> None:
    """The columns in `right` are set flush right."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (f"{cell:{'>' if n in right else '<'}{widths[n]}}" for n, cell in enumerate(row))
        print("  ".join(padded).rstrip())


def rate_cells(hits: int, trials: int) -> tuple[str, str]:
    from engine.runs.tallies import rate_interval

    low, high = rate_interval(hits, trials)
    return f"{hits / trials:.1%}", f"{low:.1%} to {high:.1%}"


def mean_cells(counts: dict[int, int]) -> tuple[str, str]:
    from engine.runs.tallies import mean, mean_margin

    middle, margin = mean(counts), mean_margin(counts)
    return f"{middle:.1f}", f"{max(min(counts), middle - margin):.1f} to {middle + margin:.1f}"


def print_histogram(title: str, counts: dict[int, int]) -> None:
    from engine.runs.tallies import binned

    bins = binned(counts, MOST_BARS)
    tallest = max(count for *_, count in bins)
    print(f"\n{title}")
    print_table(
        (
            (
                f"  {low}" if low == high else f"  {low}-{high}",
                f"{count:,}",
                "█" * -(-count * BAR_WIDTH // tallest),
            )
            for low, high, count in bins
        ),
        right=(0, 1),
    )


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step. A terminal shows the bar once the work has proved long."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    # The bar alone may move the cursor, and so goes round the rewriting of `sys.stderr`.
    console = Console(file=sys.__stderr__)
    bar = Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console, transient=True)
    task, began = bar.add_task(label, total=total), monotonic()

    def step() -> None:
        bar.advance(task)
        if monotonic() - began > PATIENCE_SECONDS:
            bar.start()

    try:
        yield step
    finally:
        if bar.live.is_started:
            bar.stop()
