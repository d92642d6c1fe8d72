"""Hit Location tables."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from engine.api import Catalog, Entry, Span, content, coverage_faults, d

LOCATION_DIE = d(20)


@content
class BodyPart:
    """A row of a Hit Location table."""

    roll: Span
    name: str
    group: Literal["head", "torso", "arms", "legs", "wings"]
    """Armour may cover a whole group."""

    @cached_property
    def id(self) -> str:
        return self.name.replace(" ", "_")

    @cached_property
    def known_as(self) -> frozenset[str]:
        """The words by which armour may cover it."""
        return frozenset(("all", self.id, self.group))

    @property
    def limb(self) -> bool:
        return self.group in ("arms", "legs", "wings")


@content
class Anatomy(Entry):
    """A Hit Location table."""

    KIND = "anatomy"

    parts: tuple[BodyPart, ...]
    """A D20 table."""
    weak_point: str
    """The name of one part, with _ for each space."""

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from coverage_faults(self.parts, LOCATION_DIE)
        if all(part.id != self.weak_point for part in self.parts):
            yield f"weak_point: it has no body part {self.weak_point!r}"

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [f"{p.roll}: {p.name}{' (weak point)' * (p.id == self.weak_point)}" for p in self.parts]
