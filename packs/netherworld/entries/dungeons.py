"""The kinds of dungeon, each as its departures from the base game's."""

from collections.abc import Iterator
from typing import Annotated, Literal

from attrs import Factory

from engine.api import (
    Catalog,
    Dice,
    Entry,
    RefersTo,
    Table,
    TableId,
    content,
    counted,
    left_empty,
    out_of_range,
)
from packs.netherworld.components.party import Store
from packs.netherworld.entries.scenes import SceneId, describe_scene
from packs.netherworld.tables import WANDERERS

DungeonId = Annotated[str, RefersTo("dungeon")]

MOST_ROOMS = 200
NEW_ROOM = "new_room"
WORDS = {"moment": {NEW_ROOM: "in each new room"}}


@content
class Curio:
    """Whatever would be found of a store is found as curios, at so many necros for each."""

    store: Store
    necros: int
    occult: bool = False
    """Some merchants will not take them."""


@content
class Dungeon(Entry):
    """A kind of dungeon, whose rooms are rolled as the party walks it."""

    KIND = "dungeon"

    rooms: Dice
    """On each level. The entrance and the corridors do not count."""
    levels: int = 1
    """Each below the first adds 1 to treasure rolls and to foes' levels."""
    lasting: bool = False
    """It stays in its hex as the party left it."""
    instead: dict[SceneId, SceneId] = Factory(dict)
    """What takes the place of a result on the contents tables."""
    every_room: SceneId | None = None
    """In place of any roll for contents."""
    last_room: SceneId | None = None
    """What the last room holds."""
    wanderers: TableId = WANDERERS
    """Each of its rows gives a foe, a table of foes, or nothing."""
    locks: Dice | None = None
    """Every room's door is trapped, and has a lock of this level."""
    minions_share: Literal["nothing", "a sub-table", "a kind"] = "nothing"
    """What all its minions have in common."""
    one_major_foe: bool = False
    """It holds only one boss or weird monster."""
    curios: tuple[Curio, ...] = ()
    opens_into: tuple[Annotated[str, RefersTo("terrain")], ...] = ()
    """The last room has a way into each neighbouring hex of these."""
    holds_a_gate: bool = False
    """A gate out of the Netherworld lies in it."""
    is_the_objective: bool = False
    """A paladin will not leave it uncleared, unless things are desperate."""
    room_names: tuple[str, ...]

    @property
    def size(self) -> str:
        return f"{self.rooms} rooms{f' on each of {self.levels} levels' * (self.levels > 1)}"

    @property
    def must_be_named(self) -> bool:
        return True

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from left_empty(self, "room_names")
        yield from out_of_range(self, "rooms", "levels", "locks", low=1, high=MOST_ROOMS)
        if any(curio.necros < 1 for curio in self.curios):
            yield "curios: each must be worth at least 1 necro"
        if catalog.get(Table, self.wanderers).gives != "foe":
            yield "wanderers: that table does not give foes"

    def rules_text(self, catalog: Catalog) -> list[str]:
        return list(self._rules(catalog))

    def _rules(self, catalog: Catalog) -> Iterator[str]:
        yield f"{self.size}."
        if self.levels > 1:
            yield "Each level down adds 1 to treasure rolls and to foes' levels."
        if self.locks:
            yield f"Every room's door is trapped, and has a level {self.locks} lock."
        for place, scene in (("Every room", self.every_room), ("The last room", self.last_room)):
            if scene:
                yield f"{place}: {describe_scene(catalog, scene)}."
        replaced: dict[str, list[str]] = {}
        for usual, own in self.instead.items():
            replaced.setdefault(own, []).append(catalog.name("scene", usual).lower())
        for own, usuals in replaced.items():
            yield f"In place of {' or '.join(usuals)}: {describe_scene(catalog, own)}."
        if self.minions_share != "nothing":
            yield f"All its minions share {self.minions_share}."
        if self.one_major_foe:
            yield "It holds only one boss or weird monster."
        for curio in self.curios:
            refused = " Some merchants refuse them." * curio.occult
            yield f"In place of {curio.store}: curios, at {counted(curio.necros, 'necro')} for each.{refused}"
        for terrain in self.opens_into:
            yield f"The last room has a way into any neighbouring {catalog.name('terrain', terrain)}."
