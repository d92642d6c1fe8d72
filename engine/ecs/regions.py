"""Only the region where the party is lives in the world. The others rest as text."""

import json
from collections.abc import Callable

from attrs import define

from engine.ecs.components import Party
from engine.ecs.snapshot import ComponentTypes, Proofread
from engine.ecs.world import RUN, Entity, World


@define
class Whereabouts:
    """A rule sets `wanted`, and the regions swap when its tick is over."""

    region: str = ""
    wanted: str | None = None


class Regions:
    def __init__(self, components: ComponentTypes) -> None:
        self._components = components
        self.unsaved: dict[str, str] = {}
        self.read_saved: Callable[[str], str | None] = lambda region: None
        self.proofread: Proofread | None = None
        self.will_be_saved = True
        """False in a simulation, whose regions rest as they are."""
        self._as_they_were: dict[str, dict[Entity, tuple[object, ...]]] = {}

    def swap_if_wanted(self, world: World) -> None:
        """The party and the run's own state go along. A region never visited starts empty."""
        place = world.find(RUN, Whereabouts)
        if place is None or place.wanted is None:
            return
        travellers = {RUN, *world.state(Party).members}
        self.put_away(
            world, place.region, [entity for entity in world.entities() if entity not in travellers]
        )
        place.region, place.wanted = place.wanted, None
        self.bring_out(world, place.region)

    def put_away(self, world: World, region: str, entities: list[Entity]) -> None:
        if self.will_be_saved:
            self.unsaved[region] = self._components.as_json(world, entities, self.proofread)
        else:
            self._as_they_were[region] = {entity: world.components(entity) for entity in entities}
        world.destroy(*entities)

    def bring_out(self, world: World, region: str) -> None:
        if held := self._as_they_were.pop(region, None):
            world.bring_back(held)
            for entity, components in held.items():
                world.put(entity, *components)
        elif resting := self.unsaved.pop(region, None) or self.read_saved(region):
            self._components.load(world, json.loads(resting))
