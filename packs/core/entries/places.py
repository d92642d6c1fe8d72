"""What a Domain is made of, and what is done in it."""

from collections.abc import Iterator
from functools import cached_property

from attrs import Factory

from engine.api import (
    FLOOR,
    Catalog,
    Effect,
    Entry,
    Furnishing,
    Glyph,
    Plan,
    Position,
    Predicate,
    Shape,
    Table,
    TableId,
    capitalised,
    content,
    describe_effects,
    left_empty,
    neighbours,
    out_of_range,
)
from packs.core.entries.items import ItemId
from packs.core.terms import Skill

MIN_BARE_TILES, LONGEST_SIDE = 10, 40


@content
class Trap(Entry):
    """A trap in a room, on a door or on a container."""

    KIND = "trap"

    avoid: Skill
    """The skill that is checked to escape its effects."""
    effects: tuple[Effect, ...]

    @property
    def must_be_named(self) -> bool:
        return True

    def faults(self, catalog: Catalog) -> Iterator[str]:
        return left_empty(self, "effects")

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [
            f"{capitalised(describe_effects(self.effects, catalog))}.",
            f"Avoided with {self.avoid.label}.",
        ]


@content
class RoomShape(Entry):
    """One area, drawn with its walls. Each '+' is a doorway, set in a straight stretch of the outer wall."""

    KIND = "shape"
    IN_CODEX = False

    corridor: bool = False
    map: str
    """'#' is wall, '.' is floor, and a furnishing's `symbol` places it."""

    @cached_property
    def plan(self) -> Plan:
        return Plan.parse(self.map.splitlines())

    def faults(self, catalog: Catalog) -> Iterator[str]:
        rows = self.map.splitlines()
        if max(len(rows), *map(len, rows), 0) > LONGEST_SIDE:
            yield f"map: it may be at most {LONGEST_SIDE} tiles each way"
            return
        plan, drawn = self.plan, Shape(0, 0, tuple(rows)).tiles()
        if len(plan.shapes) != 1 or not plan.openings:
            yield "it needs one connected floor, and at least one doorway"
            return
        floor = plan.shapes[0].tiles()
        if gap := next((at for tile in floor for at in neighbours(tile) if at not in drawn), None):
            yield f"map: its wall has a gap in line {gap[1] + 1}, column {gap[0] + 1}"
            return
        furnishings = {each.symbol: each for each in catalog.all(Furnishing)}
        if unknown := set(floor.values()) - {FLOOR, *furnishings}:
            yield f"no furnishing has the symbol {min(unknown)!r}"
            return
        clear = {
            at: FLOOR for at, symbol in floor.items() if symbol == FLOOR or not furnishings[symbol].blocks
        }
        is_cut = len(clear) < len(floor) and len(Plan.parse(Shape.of(clear).rows).shapes) != 1
        if is_cut or list(floor.values()).count(FLOOR) < MIN_BARE_TILES:
            yield f"its furnishings must leave {MIN_BARE_TILES} bare tiles, and cut none off"
        for (x, y), _ in plan.openings:
            inside = [at for at in neighbours((x, y)) if at in floor]
            beyond = [(x + (x - a) * n, y + (y - b) * n) for a, b in inside for n in range(1, 30)]
            if len(inside) != 1 or floor[inside[0]] != FLOOR or not floor.keys().isdisjoint(beyond):
                yield f"the doorway at {(x, y)} must face outwards, from one bare tile"


@content
class Place:
    """One room or corridor of a Domain that is drawn beforehand."""

    name: str
    text: str
    corridor: bool = False
    encounter: bool = True
    """Foes are rolled for here."""
    event: bool = True
    """An Event may happen here."""
    search: bool = True
    """It can be searched."""
    lair: bool = False
    """The Overseer is here."""
    exit: bool = False
    """The way out of the Domain is here."""
    found: tuple[Effect, ...] = ()
    """Applied once, when the place is clear of foes."""


@content
class DomainPlan(Entry):
    """A Domain drawn beforehand. Each area holds one character that labels its place."""

    KIND = "domain_plan"
    IN_CODEX = False

    map: str
    start: Glyph
    """The label of the place where the party begins."""
    encounters: TableId
    places: dict[Glyph, Place]
    """By label."""

    @property
    def plan(self) -> Plan:
        return Plan.parse(self.map.splitlines())

    @cached_property
    def floors(self) -> list[tuple[str, Shape]]:
        """Each area's label, and its floor with the label rubbed out."""
        floors = []
        for shape in self.plan.shapes:
            at, label = next((at, symbol) for at, symbol in shape.tiles().items() if symbol in self.places)
            floors.append((label, Shape.of({**shape.tiles(), at: FLOOR})))
        return floors

    @cached_property
    def doorways(self) -> list[tuple[Position, str, list[int]]]:
        """Each one's tile and symbol, and the numbers of the floors that it joins."""
        return [(at, symbol, self.plan.shapes_beside(at)) for at, symbol in self.plan.openings]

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
        yield from (
            f"the place {label!r} is not on the map" for label in self.places if label not in self.map
        )
        if catalog.get(Table, self.encounters).gives != "creature":
            yield "encounters: that table does not give creatures"


@content
class CampActivity(Entry):
    """Done any number of times in one camp. Costs marked `_each` repeat; the others are paid once."""

    KIND = "camp_activity"

    uses: dict[ItemId, int] = Factory(dict)
    """The items that are used up each time."""
    exhaustion: int = 0
    exhaustion_each: int = 0
    camp_check: int = 0
    """Added to the Camp Check."""
    camp_check_each: int = 0
    at_most: int | None = None
    """How many times it can be done in one camp."""
    requires: tuple[Predicate, ...] = ()
    """It is offered only if all of these hold."""
    effects: tuple[Effect, ...] = ()

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from out_of_range(self, "uses", "at_most", low=1)
        if not (self.effects or self.camp_check > 0 or self.camp_check_each > 0):
            yield "it needs `effects`, or a bonus to the Camp Check"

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
