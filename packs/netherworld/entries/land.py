"""Terrain, and the chart of the known land."""

from collections.abc import Iterator
from typing import Annotated

from attrs import field, frozen

from engine.api import (
    Catalog,
    Colour,
    Effect,
    Entry,
    Feature,
    Position,
    RefersTo,
    Span,
    TableId,
    describe_effects,
    hex_at,
)
from packs.netherworld.components.party import Store
from packs.netherworld.entries.heroes import ClassId

TerrainId = Annotated[str, RefersTo("terrain")]

CLIMBING_RISKS = (
    "Each captive takes 1 from the climb, up to 3. "
    "A failure costs the day and 1 life each, and each captive dies on a D6 of 2 or less."
)


@frozen(kw_only=True)
class Challenge:
    """One save for the whole party."""

    level: int
    each: tuple[ClassId, ...] = ()
    """Every hero of these classes adds 1."""
    any: tuple[ClassId, ...] = ()
    """These add 1 between them."""

    def describe(self, catalog: Catalog) -> str:
        helpers = [f"+1 for each {catalog.name('class', each)}" for each in self.each]
        helpers += [f"+1 with a {catalog.name('class', each)}" for each in self.any]
        return f"level {self.level}" + (f" ({', '.join(helpers)})" if helpers else "")


@frozen(kw_only=True)
class Activity:
    """Something that the hex's menu offers, once a day."""

    id: str
    label: str
    effects: tuple[Effect, ...]
    takes_a_day: bool = False


@frozen(kw_only=True)
class Terrain(Feature):
    """A kind of hex. Its modifiers and triggers count for every hero who is out of doors in it."""

    KIND = "terrain"

    glyph: str
    """Up to three characters."""
    colour: Colour
    scenery: str = ""
    """The signs that are strewn round a fight here, if not those of the glyph."""
    numeral: str = ""
    """All that the map tells of a numbered hex, until the party has been there."""
    impassable: bool = False
    encounter: int | None = None
    """The lowest face of a D6 that brings an encounter. Only open country has one."""
    encounters: TableId | None = None
    stealth: int | None = None
    """Added to the level of stealth saves. With none, the party cannot hide here."""
    foraging: Challenge | None = None
    rest: Challenge | None = None
    orientation: Challenge | None = None
    climb: Challenge | None = None
    """The save that crossing it needs."""
    hides: Store | None = None
    """What a search finds in place of gold. With none, it cannot be searched."""
    arrival: tuple[Effect, ...] = ()
    """Applied when the party enters."""
    daily: tuple[Effect, ...] = ()
    """Applied on each day spent in it."""
    activities: tuple[Activity, ...] = ()

    @property
    def open_country(self) -> bool:
        return self.encounter is not None

    def rules_text(self, catalog: Catalog) -> list[str]:
        saves = {
            "Foraging": self.foraging,
            "Rest": self.rest,
            "Orientation": self.orientation,
            "Climbing across": self.climb,
        }
        effects = {"On entering": self.arrival, "Each day": self.daily}
        effects |= {each.label: each.effects for each in self.activities}
        lines = ["Impassable."] if self.impassable else []
        lines += [f"An encounter on {self.encounter}+."] if self.encounter else []
        lines += [f"Stealth level {self.stealth:+}."] if self.stealth else []
        lines += [f"{name}: {save.describe(catalog)}." for name, save in saves.items() if save]
        lines += [CLIMBING_RISKS] if self.climb else []
        lines += ["It can be searched."] if self.hides else []
        lines += [f"{lead}: {describe_effects(each, catalog)}." for lead, each in effects.items() if each]
        return lines + super().rules_text(catalog)


@frozen(kw_only=True)
class TerrainRow:
    """A row of the table for uncharted hexes."""

    roll: Span
    terrain: TerrainId | None = None
    """With none, it is that of the hex just left."""


@frozen(kw_only=True)
class Chart(Entry):
    """A hex map."""

    KIND = "chart"

    rows: tuple[str, ...]
    """A word for each hex, and '-' for one that is uncharted. Odd columns sit half a hex lower."""
    legend: dict[str, TerrainId] = field(factory=dict)
    """The terrain that each word stands for."""
    gates: tuple[Position, ...]
    """The column and row of each, in the order of a D6."""
    beyond: tuple[TerrainRow, ...]
    """A D66 table, for the terrain of uncharted hexes."""

    def hexes(self) -> Iterator[tuple[Position, str]]:
        for row, words in enumerate(self.rows):
            for column, word in enumerate(words.split()):
                if word != "-":
                    yield hex_at(column, row), word

    def faults(self, catalog: Catalog) -> Iterator[str]:
        return (f"{word!r} is not in the legend" for _, word in self.hexes() if word not in self.legend)
