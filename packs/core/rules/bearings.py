"""What the party knows of the ways from where it stands."""

from collections.abc import Container

from engine.api import Area, Entity, Run, route
from packs.core.components.places import Chamber, Domain
from packs.core.rules.creatures import haunts, lurkers
from packs.core.rules.people import here


def is_guarded(run: Run, area: Entity) -> bool:
    return _is_unentered_lair(run, area, run.world.get(area, Chamber)) or bool(lurkers(run, area))


def _is_unentered_lair(run: Run, area: Entity, room: Chamber) -> bool:
    return room.lair and not run.world.get(area, Area).visited


class Bearings:
    """Taken once for a question, and good until anything happens."""

    def __init__(self, run: Run) -> None:
        self._world, self.here = run.world, here(run)
        self.notable = [
            (area, room)
            for area, room in run.world.each(Chamber)
            if room.lair or room.exit or room.way_back or room.merchant or room.throne
        ]
        self.guarded = set(haunts(run))
        self._held_lairs: set[Entity] = set()
        self._exits: set[Entity] = set()
        for area, room in self.notable:
            if _is_unentered_lair(run, area, room) or (room.lair and area in self.guarded):
                self._held_lairs.add(area)
            if room.exit and run.world.get(area, Area).visited:
                self._exits.add(area)
        self.guarded |= self._held_lairs
        self.to_the_unknown = route(run.world, self.here, avoiding=self.guarded)
        """The nearest unexplored way that is safe to reach. Empty if there is none."""

    def toward(self, areas: Container[Entity]) -> list[Entity]:
        """The way round danger if possible, and never through a lair that is held."""
        return route(self._world, self.here, areas, self.guarded) or self._past_foes(areas)

    def _past_foes(self, areas: Container[Entity] | None) -> list[Entity]:
        return route(self._world, self.here, areas, self._held_lairs)

    def onward(self, domain: Domain) -> str:
        """The plain way on: explore until the exit is found, or in a drawn Domain, until all is seen."""
        path = self.to_the_unknown
        if self._exits and not (domain.plan and path):
            if self.here in self._exits:
                return "descend"
            path = self.toward(self._exits) or path
        path = path or self._past_foes(None)
        return f"go:{path[0]}" if path else ""
