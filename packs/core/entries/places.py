"""What a Domain is made of, and what is done in it."""

from collections.abc import Iterator
from typing import Annotated

from attrs import field, frozen

from engine.api import (
    FLOOR,
    Catalog,
    Colour,
    Effect,
    Entry,
    Glyph,
    Plan,
    Predicate,
    RefersTo,
    TableId,
    capitalised,
    describe_effects,
)
from packs.core.entries.items import ItemId
from packs.core.terms import Skill

TrapId = Annotated[str, RefersTo("trap")]


@frozen(kw_only=True)
class Trap(Entry):
    KIND = "trap"

    avoid: Skill
    effects: tuple[Effect, ...]

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [
            f"{capitalised(describe_effects(self.effects, catalog))}.",
            f"Avoided with {self.avoid.label}.",
        ]


@frozen(kw_only=True)
class Furnishing(Entry):
    """Scenery, which a plan places by its `symbol`."""

    KIND = "furnishing"

    symbol: Glyph
    glyph: Glyph
    colour: Colour
    blocks: bool = False
    opaque: bool = False


@frozen(kw_only=True)
class Place:
    name: str
    text: str
    corridor: bool = False
    encounter: bool = True
    event: bool = True
    search: bool = True
    lair: bool = False
    exit: bool = False
    found: tuple[Effect, ...] = ()
    """Applied once, when the place is clear of foes."""


@frozen(kw_only=True)
class DomainPlan(Entry):
    """A Domain drawn beforehand. Each area holds one character that labels its place."""

    KIND = "domain_plan"

    map: str
    start: Glyph
    encounters: TableId
    places: dict[Glyph, Place]

    @property
    def plan(self) -> Plan:
        return Plan.parse(self.map.splitlines())

    def faults(self, catalog: Catalog) -> Iterator[str]:
        plan = self.plan
        scenery = {FLOOR, *(furnishing.symbol for furnishing in catalog.all(Furnishing))}
        for shape in plan.shapes:
            labels = [symbol for symbol in shape.tiles().values() if symbol not in scenery]
            if len(labels) != 1 or labels[0] not in self.places:
                yield f"the area around {shape.centre} needs exactly one label of a place, not {labels}"
        for at, _ in plan.openings:
            if len(plan.shapes_beside(at)) != 2:
                yield f"the doorway at {at} does not join two areas"
        if self.start not in self.places:
            yield f"the start {self.start!r} is not a place"


@frozen(kw_only=True)
class CampActivity(Entry):
    """Done any number of times in one camp. Costs marked `_each` repeat; the others are paid once."""

    KIND = "camp_activity"

    uses: dict[ItemId, int] = field(factory=dict)
    exhaustion: int = 0
    exhaustion_each: int = 0
    camp_check: int = 0
    camp_check_each: int = 0
    at_most: int | None = None
    requires: tuple[Predicate, ...] = ()
    effects: tuple[Effect, ...] = ()

    def rules_text(self, catalog: Catalog) -> list[str]:
        uses = ", ".join(f"{count} {catalog.name('item', item)}" for item, count in self.uses.items())
        each = [
            f"uses {uses}" if uses else "",
            describe_effects(self.effects, catalog),
            f"{self.exhaustion_each:+} Exhaustion" if self.exhaustion_each else "",
            f"{self.camp_check_each:+} Camp Check" if self.camp_check_each else "",
        ]
        once = [
            f"{self.exhaustion:+} Exhaustion" if self.exhaustion else "",
            f"{self.camp_check:+} Camp Check" if self.camp_check else "",
        ]
        parts = (("Each time", each), ("For any amount", once))
        return [f"{title}: {'; '.join(filter(None, words))}." for title, words in parts if any(words)]
