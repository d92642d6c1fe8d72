"""Where other rules join the hex crawl. Each hook is a decorator, in a module that the pack loads."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from engine.api import Line, Offer, Row, Run

R = TypeVar("R")
T = TypeVar("T")


class Hook(Generic[R]):
    def __init__(self) -> None:
        self._rules: dict[str, Callable[[Run], R]] = {}

    def __call__(self, rule: Callable[[Run], R]) -> Callable[[Run], R]:
        self._rules[f"{rule.__module__}.{rule.__name__}"] = rule
        self._rules = dict(sorted(self._rules.items()))
        return rule

    def names(self) -> Iterable[str]:
        """Sorted, so that the order of imports cannot change a run."""
        return self._rules

    def __getitem__(self, name: str) -> Callable[[Run], R]:
        return self._rules[name]

    def gather(self: "Hook[Iterable[T]]", run: Run) -> list[T]:
        """All that its rules yield."""
        return [each for rule in self._rules.values() for each in rule(run)]


hex_offers: Hook[Iterable[Offer]] = Hook()
"""More options for the hex's menu. One that takes a day calls `days.spend_day`."""
timeless_offers: Hook[Iterable[Offer]] = Hook()
"""More options that take no time, for the menus of hexes and dungeons alike."""
status_rows: Hook[Iterable[Row]] = Hook()
"""More lines for the status panel."""
caption_rows: Hook[Iterable[Line]] = Hook()
"""What is known of the party's hex, shown under the map."""

# A rule of these three may begin a fight: the next one waits for it.
# A save then knows that one by its module and its name.
on_entering: Hook[None] = Hook()
"""The party has entered a hex. `here(run).visited` is still false if that is for the first time."""
on_dawn: Hook[None] = Hook()
"""A day has begun, in the hex where it will be spent."""
on_dusk: Hook[None] = Hook()
"""The day's encounter and meal are over."""

MOMENTS = {"entering": on_entering, "dawn": on_dawn, "dusk": on_dusk}
