"""Only the region where the party is lives in the world. The others rest as text."""

import json
from collections.abc import Callable

from attrs import define

from engine.ecs.components import Party
from engine.ecs.snapshot import ComponentTypes
from engine.ecs.world import RUN, World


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

    def swap_if_wanted(self, world: World) -> None:
        """The party and the run's own state go along. A region never visited starts empty."""
        place = world.find(RUN, Whereabouts)
        if place is None or place.wanted is None:
            return
        travellers = {RUN, *world.state(Party).members}
        staying = [entity for entity in world.entities() if entity not in travellers]
        self.unsaved[place.region] = json.dumps(self._components.dump(world, staying), separators=(",", ":"))
        for entity in staying:
            world.destroy(entity)
        place.region, place.wanted = place.wanted, None
        if resting := self.unsaved.pop(place.region, None) or self.read_saved(place.region):
            self._components.load(world, json.loads(resting))
