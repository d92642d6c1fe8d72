"""Terrain, and the chart of the known land."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from attrs import Factory

from engine.api import (
    Catalog,
    Colour,
    Effect,
    Entry,
    Feature,
    Position,
    RefersTo,
    Span,
    Table,
    TableId,
    content,
    describe_effects,
    hex_at,
    hex_neighbours,
    idle_without,
    left_empty,
    out_of_range,
    row_for,
    with_article,
)
from packs.netherworld.components.party import Store
from packs.netherworld.entries.heroes import ClassId

TerrainId = Annotated[str, RefersTo("terrain")]

HEX_WIDTH = 3
D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
CLIMBING_RISKS = (
    "Each captive takes 1 from the climb, up to 3. "
    "A failure costs the day and 1 life each, and each captive dies on a D6 of 2 or less."
)


@content
class Challenge:
    """One save for the whole party."""

    level: int
    each: tuple[ClassId, ...] = ()
    """Every hero of these classes adds 1."""
    any: tuple[ClassId, ...] = ()
    """These add 1 between them."""

    def helpers(self, catalog: Catalog) -> str:
        """Each follows a comma."""
        each = (f", +1 for each {catalog.name('class', one)}" for one in self.each)
        between = (f", +1 with {with_article(catalog.name('class', one))}" for one in self.any)
        return "".join([*each, *between])


@content
class Activity:
    """Something that the hex's menu offers, once a day."""

    id: str
    label: str
    effects: tuple[Effect, ...]
    takes_a_day: bool = False


@content
class Terrain(Feature):
    """A kind of hex. Its modifiers and triggers count for every hero who is out of doors in it."""

    KIND = "terrain"
    ONLY_DRAWN = ("scenery",)

    glyph: str
    """Up to three characters."""
    colour: Colour
    scenery: str = ""
    """The signs that are strewn round a fight here, if not those of the glyph."""
    numeral: str = ""
    """All that the map tells of a numbered hex, until the party has been there."""
    impassable: bool = False
    shrine: bool = False
    """A Blasphemous One may have its seat here, and rule a stronghold that is next to it."""
    harrowing: bool = False
    """A Grave Shifter's victims come out here, and so do the dead who have a second chance."""
    hiding_places: bool = False
    """Clues can find what is hidden here, as they can in any shrine or town."""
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

    @cached_property
    def open_country(self) -> bool:
        return self.encounter is not None

    @property
    def must_be_named(self) -> bool:
        return True

    def faults(self, catalog: Catalog) -> Iterator[str]:
        if not 1 <= len(self.glyph) <= HEX_WIDTH:
            yield f"glyph: it must be 1 to {HEX_WIDTH} characters"
        yield from out_of_range(self, "encounter", low=1, high=6)
        yield from idle_without(self, "encounter", "encounters")
        yield from idle_without(self, "encounters", "encounter")
        if self.encounters and catalog.get(Table, self.encounters).gives:
            yield 'encounters: its rows need effects, such as { do = "meet", foe = "…" }, and not results'
        if len({each.id for each in self.activities}) < len(self.activities):
            yield "activities: two have the same id"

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
        lines += [
            f"{name}: level {save.level}{save.helpers(catalog)}." for name, save in saves.items() if save
        ]
        lines += [CLIMBING_RISKS] if self.climb else []
        lines += ["It can be searched."] if self.hides else []
        lines += ["Clues can find what is hidden here."] if self.hiding_places else []
        lines += [f"{lead}: {describe_effects(each, catalog)}." for lead, each in effects.items() if each]
        return lines + super().rules_text(catalog)


@content
class TerrainRow:
    """A row of the table for uncharted hexes."""

    roll: Span
    terrain: TerrainId | None = None
    """With none, it is that of the hex just left."""


@content
class Chart(Entry):
    """A hex map. With several, the player picks one before the first expedition."""

    KIND = "chart"
    IN_CODEX = False

    rows: tuple[str, ...]
    """A word for each hex, and '-' for one that is uncharted. Odd columns sit half a hex lower."""
    legend: dict[str, TerrainId] = Factory(dict)
    """The terrain that each word stands for."""
    gates: tuple[Position, ...]
    """The column and row of each, counted from 0. One is rolled for."""
    beyond: tuple[TerrainRow, ...]
    """A D66 table, for the terrain of uncharted hexes."""

    @cached_property
    def words(self) -> dict[Position, str]:
        """That of each charted hex."""
        return {
            hex_at(column, row): word
            for row, words in enumerate(self.rows)
            for column, word in enumerate(words.split())
            if word != "-"
        }

    def faults(self, catalog: Catalog) -> Iterator[str]:
        words = self.words
        for word in dict.fromkeys(words.values()):
            if word not in self.legend:
                yield f"rows: {word!r} is not in the legend"
        if len({len(row.split()) for row in self.rows}) > 1:
            yield "rows: each needs as many hexes as the others. Fill them out with -"
        yield from left_empty(self, "gates")
        barred = {each.id for each in catalog.all(Terrain) if each.impassable}
        passable = [at for at, word in words.items() if self.legend.get(word) not in barred]
        for column, row in self.gates:
            if hex_at(column, row) not in passable:
                yield f"gates: [{column}, {row}] is not a charted hex that can be entered"
            elif all(at in words and at not in passable for at in hex_neighbours(hex_at(column, row))):
                yield f"gates: there is no way out of [{column}, {row}]"
        if faces := [face for face in D66 if sum(face in row.roll for row in self.beyond) != 1]:
            yield f"beyond: each roll of a D66 needs one row, and {faces[0]} has none or two"
        elif all(row_for(self.beyond, face).terrain in (None, *barred) for face in D66):
            yield "beyond: some row must name a terrain that can be entered"
